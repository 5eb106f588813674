import { tan } from '../math/trigonometry.js';
import type { Size } from '../math/vector.js';
import { cross, normalize, perpendicularTo, subtract, type Vector3 } from '../math/vector3.js';

/** Where a 3D camera is and what it looks at. */
export interface Viewpoint {
  readonly position: Readonly<Vector3>;
  readonly target: Readonly<Vector3>;
  readonly up: Readonly<Vector3>;
}

/** A camera's own axes in the world, each of length 1. The camera looks against `back`. */
export interface CameraAxes {
  readonly right: Vector3;
  readonly up: Vector3;
  readonly back: Vector3;
}

/** Returns `up` at length 1, or the y axis if `up` has no length. */
export const worldUpOf = ({ up }: Viewpoint): Vector3 => normalize(up) ?? [0, 1, 0];

/** A camera that looks along `up` has the x axis to its right. One that sits on its target looks level. */
export function axesOf(camera: Viewpoint): CameraAxes {
  const worldUp = worldUpOf(camera);
  const back = normalize(subtract(camera.position, camera.target)) ?? cross(perpendicularTo(worldUp), worldUp);
  // The threshold keeps rounding noise, as in cos(π / 2), from choosing the direction.
  const right = normalize(cross(worldUp, back), 1e-12) ?? perpendicularTo(back);
  return { right, up: cross(back, right), back };
}

/** Returns how many view units one world unit spans, at a depth of 1. */
export function focalLengthOf({ view, fieldOfView }: { view: Readonly<Size>; fieldOfView: number }): number {
  // A hidden canvas has no height, and its camera must still give finite answers.
  return (view.height || 1) / 2 / tan(fieldOfView / 2);
}
