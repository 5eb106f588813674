/** A point or direction. Any object with `x` and `y` will do. */
export interface Vector2 {
  /** The distance to the right. */
  x: number;
  /** The distance upwards. */
  y: number;
}

/** A width and a height. */
export interface Size {
  /** The extent along x. */
  width: number;
  /** The extent along y. */
  height: number;
}

/** The length of (x, y). Unlike `Math.hypot`, it gives the same bits in every JavaScript engine. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The distance between two points. */
export function distance(from: Readonly<Vector2>, to: Readonly<Vector2>): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

/** The vector of length 1 that points from `from` to `to`, or (0, 0) when they coincide. */
export function directionBetween(from: Readonly<Vector2>, to: Readonly<Vector2>): Vector2 {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
