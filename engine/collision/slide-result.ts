import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';

/** The result of `moveAndSlide`. */
export interface Slide {
  /** How far the collider actually moved, in world units. That includes being carried or pushed. */
  readonly moved: Vector2;
  /** The solids that stopped or pushed the collider, in order, each with the normal out of its surface. */
  readonly hits: { readonly collider: Collider; readonly normal: Vector2 }[];
  /** Whether the collider met a floor, or rests on one. A floor faces up, to within `maxFloorAngle`. */
  readonly onFloor: boolean;
  /** A ceiling faces down, to within 45 degrees. */
  readonly onCeiling: boolean;
  /** A wall is any other surface. */
  readonly onWall: boolean;
  /** The floor and the normal out of it, when `onFloor` is true. */
  readonly floor?: { readonly collider: Collider; readonly normal: Vector2 };
  /** Whether a moving solid has squeezed the collider against another. */
  readonly crushed?: boolean;
}
