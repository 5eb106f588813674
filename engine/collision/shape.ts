import { checkFinite, checkNonNegative, describe } from '../checks/checks.js';
import { copyPath } from '../math/geometry.js';
import type { Vector2 } from '../math/vector.js';

/** A convex outline in a collider's own space. Make one with `boxShape`, `circleShape` or `polygonShape`. */
export class Shape {
  /** The corners, counter-clockwise. A circle has only its centre. */
  readonly points: readonly Readonly<Vector2>[];
  /** A circle's radius, and 0 for other shapes. */
  readonly radius: number;
  /** Whether the shape is a rectangle along the axes, as `boxShape` makes. */
  readonly isBox: boolean;

  /** @internal */
  constructor(points: readonly Readonly<Vector2>[], radius: number, isBox: boolean) {
    this.points = points;
    this.radius = radius;
    this.isBox = isBox;
  }
}

/** A rectangle with its centre at (x, y). */
export function boxShape(width: number, height: number, x = 0, y = 0): Shape {
  const across = checkNonNegative('boxShape: width', width) / 2;
  const up = checkNonNegative('boxShape: height', height) / 2;
  checkFinite('boxShape: x and y', x + y);
  const [left, right, bottom, top] = [x - across, x + across, y - up, y + up];
  return new Shape(
    [
      { x: left, y: bottom },
      { x: right, y: bottom },
      { x: right, y: top },
      { x: left, y: top },
    ],
    0,
    true,
  );
}

/** A circle with its centre at (x, y). Under an uneven scale it stays round, and uses the larger scale. */
export function circleShape(radius: number, x = 0, y = 0): Shape {
  return new Shape(copyPath('circleShape', [{ x, y }], 1), checkNonNegative('circleShape: radius', radius), false);
}

/** A convex polygon, wound either way. */
export function polygonShape(points: readonly Readonly<Vector2>[]): Shape {
  const path = copyPath('polygonShape', points, 3);
  // Convex means that every point lies on the same side of every edge.
  const sides = path.flatMap((to, index) => {
    const from = path.at(index - 1) as Vector2;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const areas = path.map(({ x, y }) => dx * (y - from.y) - dy * (x - from.x));
    return areas.filter((area) => Math.abs(area) > 1e-9 * (dx * dx + dy * dy)).map(Math.sign);
  });
  if (sides.length === 0)
    throw new RangeError('polygonShape: the points lie on one line. For a thin wall, use boxShape.');
  if (sides.includes(-sides[0]))
    throw new RangeError('polygonShape: the polygon is not convex. Split it into convex parts, with a collider each.');
  return new Shape(sides[0] > 0 ? path : path.reverse(), 0, false);
}

export function checkShape(call: string, shape: Shape): Shape {
  if (shape instanceof Shape) return shape;
  throw new TypeError(
    `${call}: expected a shape from boxShape, circleShape or polygonShape, but got ${describe(shape)}.`,
  );
}
