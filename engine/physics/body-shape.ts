import { checkBoolean, checkKeys, describe } from '../checks/checks.js';
import { circleShape, distance, type Shape, type Vector2 } from '../index.js';
import { checkRange, checkVector, MIN_THICKNESS } from './limits.js';

type Points = readonly Readonly<Vector2>[];

/** A box whose two shorter sides are half circles. Make one with `capsuleShape`. */
export class CapsuleShape {
  /** @internal */
  constructor(width: number, height: number, center: Vector2) {
    this.width = width;
    this.height = height;
    this.center = center;
  }

  /** The width of the box that the capsule fills, in the node's own units. */
  readonly width: number;
  /** The height of the box that the capsule fills, in the node's own units. */
  readonly height: number;
  /** The capsule's centre, in the node's own space. */
  readonly center: Readonly<Vector2>;
}

/** A line of segments with no inside and no mass. Make one with `chainShape`. */
export class ChainShape {
  /** The corners. A loop ends with its first point again. */
  readonly points: readonly Readonly<Vector2>[];

  /** @internal */
  constructor(points: Points) {
    this.points = points;
  }
}

/** The result of `boxShape`, `circleShape`, `polygonShape`, `capsuleShape` or `chainShape`. */
export type BodyShape = Shape | CapsuleShape | ChainShape;

/** A capsule that fills a box with its centre at (x, y). It stands upright if it is taller than it is wide. */
export function capsuleShape(width: number, height: number, x = 0, y = 0): CapsuleShape {
  return new CapsuleShape(
    checkRange('capsuleShape: width', width, MIN_THICKNESS),
    checkRange('capsuleShape: height', height, MIN_THICKNESS),
    checkVector('capsuleShape: the centre', { x, y }),
  );
}

/** A line through the points, which is solid from both sides, such as the surface of a hill. `loop` closes it. */
export function chainShape(points: readonly Readonly<Vector2>[], options: { loop?: boolean } = {}): ChainShape {
  checkKeys('chainShape', options, ['loop']);
  if (!Array.isArray(points))
    throw new TypeError(`chainShape: expected a list of points, but got ${describe(points)}.`);
  const path = points.map((point: Vector2, index) => checkVector(`chainShape: points[${index}]`, point));
  if (checkBoolean('chainShape: loop', options.loop ?? false) && path.length > 0) path.push(path[0]);
  const corners = cornersOf(path);
  if (corners.length < 2)
    throw new RangeError('chainShape: the line has no length. Give at least two different points.');
  return new ChainShape(corners);
}

/** Drops repeated points, and those on a straight stretch, where a sliding box would catch on the joint. */
export function cornersOf(path: Points): Vector2[] {
  const corners: Vector2[] = [];
  for (const point of path) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (last && distance(last, point) < MIN_THICKNESS) continue;
    if (before && last && isStraight(before, last, point)) corners.pop();
    corners.push(point);
  }
  return corners;
}

function isStraight(from: Vector2, via: Vector2, to: Vector2): boolean {
  const [inX, inY, outX, outY] = [via.x - from.x, via.y - from.y, to.x - via.x, to.y - via.y];
  return Math.abs(inX * outY - inY * outX) < 1e-6 * (inX * outX + inY * outY);
}

/** Whether a convex polygon has an area that 32-bit floats can hold. */
export function isThickEnough(points: Points): boolean {
  const [origin] = points;
  let [doubleArea, perimeter] = [0, 0];
  for (const [index, to] of points.entries()) {
    const from = points.at(index - 1) as Vector2;
    doubleArea += (from.x - origin.x) * (to.y - origin.y) - (from.y - origin.y) * (to.x - origin.x);
    perimeter += distance(from, to);
  }
  return Math.abs(doubleArea) / perimeter >= Math.max(MIN_THICKNESS / 2, perimeter * 1e-7);
}

export function hasSize({ points, radius }: Shape): boolean {
  return points.length === 1 ? radius >= MIN_THICKNESS : isThickEnough(points);
}

export const hasArea = (shape: BodyShape): boolean => !(shape instanceof ChainShape);

/** The engine exports `Shape` only as a type, so its class is taken from this instance. */
const SAMPLE = /* @__PURE__ */ circleShape(1);

export function isBodyShape(value: unknown): value is BodyShape {
  return value instanceof SAMPLE.constructor || value instanceof CapsuleShape || value instanceof ChainShape;
}

export function checkBodyShape(what: string, shape: BodyShape): BodyShape {
  if (!isBodyShape(shape)) {
    const makers = 'boxShape, circleShape, polygonShape, convexShapes, capsuleShape or chainShape';
    throw new TypeError(`${what} must come from ${makers}, but got ${describe(shape)}.`);
  }
  if (shape instanceof CapsuleShape || shape instanceof ChainShape) return shape;
  for (const point of shape.points) checkVector(`${what}: a point`, point);
  if (shape.points.length === 1) checkRange(`${what}: the radius`, shape.radius, MIN_THICKNESS);
  else if (!isThickEnough(shape.points))
    throw new RangeError(`${what} is too thin to have an area. Make it thicker, or use chainShape for a line.`);
  return shape;
}
