import type { Vector2 } from '../math/vector.js';

type Point = Readonly<Vector2>;

/** A corner that turns by less than this many radians counts as straight. */
const MIN_TURN = 1e-9;

/** 1 if the way from `from` through `at` to `to` turns left, -1 if it turns right, and 0 if the three lie on a line. */
export function turnAt(from: Point, at: Point, to: Point): number {
  const inX = at.x - from.x;
  const inY = at.y - from.y;
  const outX = to.x - at.x;
  const outY = to.y - at.y;
  const cross = inX * outY - inY * outX;
  const longest = Math.max(inX * inX + inY * inY, outX * outX + outY * outY);
  return Math.abs(cross) > MIN_TURN * longest ? Math.sign(cross) : 0;
}

/** The area inside an outline. It is negative if the outline runs clockwise. */
export function areaOf(outline: readonly Point[]): number {
  const { x, y } = outline[0];
  let doubled = 0;
  for (let at = 2; at < outline.length; at++)
    doubled += (outline[at - 1].x - x) * (outline[at].y - y) - (outline[at - 1].y - y) * (outline[at].x - x);
  return doubled / 2;
}

/** Drops the points that repeat or that lie in line with their neighbours. Fewer than three remain if there is no area. */
export function withoutStraightCorners(outline: readonly Point[]): Vector2[] {
  const kept: Point[] = [];
  for (const point of outline) {
    while (kept.length >= 2 && turnAt(kept[kept.length - 2], kept[kept.length - 1], point) === 0) kept.pop();
    kept.push(point);
  }
  // The two corners where the outline closes remain to be tested.
  while (kept.length >= 3) {
    if (turnAt(kept[kept.length - 2], kept[kept.length - 1], kept[0]) === 0) kept.pop();
    else if (turnAt(kept[kept.length - 1], kept[0], kept[1]) === 0) kept.shift();
    else break;
  }
  return kept;
}
