import type { Size, Vector2 } from './vector.js';

/** The fields of a rectangle: its bottom-left corner and its size. */
export interface RectLike extends Vector2, Size {}

/** An axis-aligned rectangle, positioned by its bottom-left corner. The edges count as inside. */
export class Rect implements RectLike {
  /** The left edge. */
  x = 0;
  /** The bottom edge. */
  y = 0;
  /** The distance from the left edge to the right. */
  width = 0;
  /** The distance from the bottom edge to the top. */
  height = 0;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** The right edge. */
  get right(): number {
    return this.x + this.width;
  }

  /** The top edge. */
  get top(): number {
    return this.y + this.height;
  }

  /** A new point at the middle. */
  get center(): Vector2 {
    return { x: this.x + this.width / 2, y: this.y + this.height / 2 };
  }

  /** Whether the point lies inside or on an edge. */
  containsPoint(point: Readonly<Vector2>): boolean;
  containsPoint(x: number, y: number): boolean;
  containsPoint(point: Readonly<Vector2> | number, y = Number.NaN): boolean {
    if (typeof point !== 'number') return this.containsPoint(point.x, point.y);
    return point >= this.x && point <= this.right && y >= this.y && y <= this.top;
  }

  /** Whether the two rectangles overlap or touch. */
  intersects(other: Readonly<RectLike>): boolean {
    return (
      other.x <= this.right &&
      this.x <= other.x + other.width &&
      other.y <= this.top &&
      this.y <= other.y + other.height
    );
  }
}

/** Distances inward from the four edges of a rectangle. */
export interface Insets {
  /** The distance inward from the left edge. */
  left: number;
  /** The distance inward from the right edge. */
  right: number;
  /** The distance inward from the top edge. */
  top: number;
  /** The distance inward from the bottom edge. */
  bottom: number;
}
