import type { Size, Vector2 } from './vector.js';

/** The fields of a rectangle: its bottom-left corner and its size. */
export interface RectLike extends Vector2, Size {}

/** An axis-aligned rectangle, positioned by its bottom-left corner. The edges count as inside. */
export class Rect implements RectLike {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  get right(): number {
    return this.x + this.width;
  }

  get top(): number {
    return this.y + this.height;
  }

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
  left: number;
  right: number;
  top: number;
  bottom: number;
}
