import { checkFinite, describe } from '../checks/checks.js';
import { Rect } from './rect.js';
import { clamp } from './scalar.js';
import { magnitude, type Vector2 } from './vector.js';

type Point = Readonly<Vector2>;

/** Validates and copies a list of at least `minCount` points. */
export function copyPath(call: string, points: readonly Point[], minCount: number): Vector2[] {
  if (!Array.isArray(points) || points.length < minCount) {
    const got = Array.isArray(points) ? points.length : describe(points);
    throw new RangeError(`${call}: expected a list of at least ${minCount} points, but got ${got}.`);
  }
  return points.map((point: Point) => ({
    x: checkFinite(`${call}: a point's x`, point?.x),
    y: checkFinite(`${call}: a point's y`, point.y),
  }));
}

/** Returns the bounding rectangle of the points, grown by `margin`. */
export function boundsOf(points: readonly Point[], margin = 0): Rect {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x);
    top = Math.max(top, y);
  }
  return new Rect(left - margin, bottom - margin, right - left + 2 * margin, top - bottom + 2 * margin);
}

/** Tests a point against a polygon by the even-odd rule. A point on an edge may count as inside or outside. */
export function isInPolygon({ x, y }: Point, polygon: readonly Point[]): boolean {
  let isInside = false;
  polygon.forEach((to, index) => {
    const from = polygon.at(index - 1) as Point;
    if (from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      isInside = !isInside;
  });
  return isInside;
}

export function distanceToSegment({ x, y }: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return magnitude(from.x + dx * along - x, from.y + dy * along - y);
}

/** Grows a rectangle by `margin` on every side, in place, and returns it. */
export function grow(rect: Rect, margin: number): Rect {
  rect.x -= margin;
  rect.y -= margin;
  rect.width += 2 * margin;
  rect.height += 2 * margin;
  return rect;
}
