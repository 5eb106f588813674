import { exp } from '../../math/powers.js';
import { clamp } from '../../math/scalar.js';

/** The exponential decay rate of a fling's speed, per second. A fling travels its starting speed divided by this. */
const FRICTION = 3;
/** A fling stops below this speed, in units a second. */
export const RESTING_SPEED = 12;

/** A scroll view's offset and inertia along one axis. */
export class ScrollAxis {
  offset = 0;
  /** The largest offset. */
  limit = 0;
  /** The speed of the fling, in units a second. */
  velocity = 0;
  /** Counts the changes of the offset and the limit. */
  version = 0;

  setLimit(overflow: number): void {
    const limit = Math.max(0, overflow);
    if (limit !== this.limit) this.version++;
    this.limit = limit;
    this.offset = Math.min(this.offset, this.limit);
  }

  /** The length of the scroll bar's thumb, along a side of that length. */
  thumbLength(room: number): number {
    return Math.max(room / 10, (room * room) / (room + this.limit));
  }

  /** Whether the offset can move at all in the direction of `change`. */
  canMove(change: number): boolean {
    return change > 0 ? this.offset < this.limit : change < 0 && this.offset > 0;
  }

  /** Sets the offset and stops the inertia. Returns whether the offset changed. */
  moveTo(offset: number): boolean {
    const before = this.offset;
    this.velocity = 0;
    this.shiftTo(offset);
    return this.offset !== before;
  }

  /** Sets the offset, and lets a fling go on from there. */
  shiftTo(offset: number): void {
    const clamped = clamp(offset, 0, this.limit);
    if (clamped !== this.offset) this.version++;
    this.offset = clamped;
  }

  /** Scrolls by the least amount that shows a range of the content. If the range does not fit, its start is shown. */
  show(start: number, end: number, room: number): void {
    this.moveTo(Math.min(start, Math.max(this.offset, end - room)));
  }

  /** The result is exact for any `dt`, so that a fling goes equally far at every frame rate. */
  applyInertia(dt: number, restingSpeed: number): void {
    const { velocity } = this;
    const slower = velocity * exp(-FRICTION * dt);
    const wanted = this.offset + (velocity - slower) / FRICTION;
    this.moveTo(wanted);
    if (this.offset === wanted && Math.abs(slower) > restingSpeed) this.velocity = slower;
  }
}
