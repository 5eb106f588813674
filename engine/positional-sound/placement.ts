import { checkNonNegative, checkPositive } from '../checks/checks.js';
import { clamp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import type { OrthographicCamera } from '../renderer/orthographic-camera.js';

/** How far a sound carries, in world units. */
export interface SoundRange {
  /** Within this distance a sound has its full volume. By default it is a quarter of `maxDistance`. */
  minDistance?: number;
  /** From this distance on a sound is silent. By default it is the width of the world that `scene.camera` shows. */
  maxDistance?: number;
}

/** How a sound at some point is heard. */
export interface Placement {
  gain: number;
  pan: number;
}

export function checkRange(call: string, { minDistance, maxDistance }: SoundRange): void {
  if (minDistance !== undefined) checkNonNegative(`${call}: minDistance`, minDistance);
  if (maxDistance !== undefined) checkPositive(`${call}: maxDistance`, maxDistance);
}

/** Writes into `out` how the nearest of the listeners hears a point of the world. */
export function place(
  point: Readonly<Vector2>,
  range: SoundRange,
  listeners: readonly Readonly<Vector2>[],
  camera: OrthographicCamera,
  out: Placement,
): void {
  let nearest = listeners[0];
  let distance = Infinity;
  for (const listener of listeners) {
    const each = magnitude(point.x - listener.x, point.y - listener.y);
    if (each < distance) [nearest, distance] = [listener, each];
  }
  const shownWidth = camera.view.width / camera.zoom;
  const { maxDistance = shownWidth, minDistance = maxDistance / 4 } = range;
  const share =
    distance >= maxDistance ? 0 : distance <= minDistance ? 1 : (maxDistance - distance) / (maxDistance - minDistance);
  // Squaring makes a sound fade in gently at the edge of its range.
  out.gain = share * share;
  if (share === 0) return;
  const toTheRight = (point.x - nearest.x) * cos(camera.rotation) + (point.y - nearest.y) * sin(camera.rotation);
  out.pan = clamp((2 * toTheRight) / shownWidth, -1, 1) || 0;
}
