import { Rect } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import type { Box, Hull } from './hull.js';

/** A rectangle that moves along a line. Its four edges are those of the box around the whole path. */
export class SweptBox implements Box {
  /** The rectangle at the start. */
  readonly area = new Rect();
  readonly motion: Vector2 = { x: 0.5, y: 0.5 };
  left = 0.5;
  bottom = 0.5;
  right = 0.5;
  top = 0.5;

  /** Starts from a hull's bounding box, grown by `margin` on each side. */
  set(hull: Hull, motion: Readonly<Vector2>, margin: number): this {
    const { area } = this;
    area.x = hull.x + hull.left - margin;
    area.y = hull.y + hull.bottom - margin;
    this.right = hull.x + hull.right + margin;
    this.top = hull.y + hull.top + margin;
    return this.#sweep(motion);
  }

  setArea({ x, y, right, top }: Readonly<Rect>, motion: Readonly<Vector2>): this {
    this.area.x = x;
    this.area.y = y;
    this.right = right;
    this.top = top;
    return this.#sweep(motion);
  }

  /** Becomes a still rectangle that covers the whole path. */
  fill(): void {
    const { area, motion } = this;
    area.x = this.left;
    area.y = this.bottom;
    area.width = this.right - this.left;
    area.height = this.top - this.bottom;
    motion.x = motion.y = 0;
  }

  /** How far left the rectangle gets while it is between two heights. */
  leftBetween(low: number, high: number): number {
    const { x, y } = this.motion;
    return y === 0 ? this.left : this.area.x + x * this.#timeAt(x * y < 0, low, high);
  }

  /** How far right the rectangle gets while it is between two heights. */
  rightBetween(low: number, high: number): number {
    const { x, y } = this.motion;
    return y === 0 ? this.right : this.area.right + x * this.#timeAt(x * y > 0, low, high);
  }

  /** Fills in the rest from the area's corner, and from `right` and `top` at the start. */
  #sweep({ x, y }: Readonly<Vector2>): this {
    const { area, motion } = this;
    area.width = this.right - area.x;
    area.height = this.top - area.y;
    motion.x = x;
    motion.y = y;
    this.left = x < 0 ? area.x + x : area.x;
    this.bottom = y < 0 ? area.y + y : area.y;
    if (x > 0) this.right += x;
    if (y > 0) this.top += y;
    return this;
  }

  /** The fraction of the motion at which the rectangle is at its highest, or lowest, while it touches a band. */
  #timeAt(isHighest: boolean, low: number, high: number): number {
    return clamp((isHighest ? high - this.area.y : low - this.area.top) / this.motion.y, 0, 1);
  }
}
