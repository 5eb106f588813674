import type { Vector2 } from '../index.js';
import type { Fixture } from './fixture.js';

/** The parts of this body and of the other with which a contact began. */
export interface ContactFixtures {
  /** The part of this body. */
  readonly fixture: Fixture;
  /** The part of the other body. */
  readonly otherFixture: Fixture;
}

/** How a contact between two bodies began. */
export interface BodyContact extends ContactFixtures {
  /** Where the two touch, in the world. For two faces it is the middle of where they meet. */
  readonly point: Vector2;
  /** A unit vector from this body toward the other. */
  readonly normal: Vector2;
  /** How hard they hit: the impulse along the normal in that step, in kilogram units a second. It is 0 for a sensor. */
  readonly impulse: number;
  /** Whether either fixture is a sensor. */
  readonly isSensor: boolean;
}
