import type { Affine } from '../math/affine.js';

/** A `SceneNode`, under the name that the collision module knows it by. */
export interface ColliderNode {}

/** Makes a collider follow something else, such as a node, a bone or a cell. Pass it as the `binding` option. */
export interface ColliderBinding {
  /** The value of `collider.node`. */
  readonly node?: ColliderNode;
  /**
   * A promise that the transform changes only with `node` and its ancestors, or where you call `collider.reportMove()`.
   * Queries and moves far from the collider can then skip it. Without this, each of them calls `getTransform`.
   */
  readonly isTracked?: boolean;
  /**
   * Returns the transform from the shape's space to the world, or undefined if it is the same as at the last call.
   * It is called whenever the collider's position is needed. The collider copies the result, so one object can be reused.
   */
  getTransform(): Readonly<Affine> | undefined;
  /** Moves what the collider follows, in world units. Only `moveAndSlide` needs it. */
  moveBy?(x: number, y: number): void;
  /** The collider's `remove()` has been called. */
  onRemoved?(): void;
}
