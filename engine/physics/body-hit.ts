import type { Vector2 } from '../index.js';
import type { RigidBody } from './rigid-body.js';

/** Where a ray or a moving shape first hits a body, or one of its sensors. */
export interface BodyHit {
  /** The body that was hit. */
  readonly body: RigidBody;
  /** The fraction of the path covered, from 0 to 1. It is 0 when the start is inside the body. */
  readonly time: number;
  /** Where the ray's tip, or the shape's position, is at that moment. */
  readonly point: Vector2;
  /** A unit vector out of the body's surface. A ray that starts inside gets the way that it came from. */
  readonly normal: Vector2;
  /** Whether the fixture that was hit is a sensor. */
  readonly isSensor: boolean;
}
