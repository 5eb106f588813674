import { boundsOf } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import { magnitude, type Vector2 } from '../math/vector.js';

/** Edges of four numbers each, from (x0, y0) to (x1, y1). The solid side of an edge is on its left. */
export type Outline = readonly number[];

export function boundsOfOutline(outline: Outline): Rect {
  return boundsOf(
    Array.from({ length: outline.length / 2 }, (_, at) => ({ x: outline[2 * at], y: outline[2 * at + 1] })),
  );
}

/** Whether a point lies inside a closed outline, by its winding number. */
export function encloses(outline: Outline, { x, y }: Readonly<Vector2>): boolean {
  let winding = 0;
  for (let at = 0; at < outline.length; at += 4) {
    const y0 = outline[at + 1] - y;
    const y1 = outline[at + 3] - y;
    const isOnLeft = (outline[at] - x) * y1 > (outline[at + 2] - x) * y0;
    if (y0 <= 0 && y1 > 0 && isOnLeft) winding++;
    else if (y1 <= 0 && y0 > 0 && !isOnLeft) winding--;
  }
  return winding !== 0;
}

/** Whether a point is nearer than `tolerance` to an edge. */
export function touches(outline: Outline, { x, y }: Readonly<Vector2>, tolerance: number): boolean {
  for (let at = 0; at < outline.length; at += 4) if (distanceToEdge(outline, at, x, y) < tolerance) return true;
  return false;
}

/** The distance from a point to the edge whose four numbers start at `at`. */
export function distanceToEdge(numbers: ArrayLike<number>, at: number, x: number, y: number): number {
  const fromX = numbers[at] - x;
  const fromY = numbers[at + 1] - y;
  const dx = numbers[at + 2] - numbers[at];
  const dy = numbers[at + 3] - numbers[at + 1];
  const along = clamp(-(fromX * dx + fromY * dy) / (dx * dx + dy * dy), 0, 1);
  return magnitude(fromX + dx * along, fromY + dy * along);
}
