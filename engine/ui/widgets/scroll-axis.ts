import { exp } from '../../math/powers.js';
import { clamp } from '../../math/scalar.js';

/** A coast loses this share of its speed each second, as a rate: its reach is its speed over this. */
const FRICTION = 3;
/** Units a second. */
const RESTING_SPEED = 12;

/** How far a scroll view has scrolled one way, and its coasting. */
export class ScrollAxis {
  offset = 0;
  /** The largest offset. */
  limit = 0;
  /** Units a second. */
  velocity = 0;

  setLimit(overflow: number): void {
    this.limit = Math.max(0, overflow);
    this.offset = Math.min(this.offset, this.limit);
  }

  /** Where the scroll bar lies along a side of that length. It has no length when there is nothing to scroll. */
  thumb(room: number): { start: number; length: number } {
    if (this.limit === 0) return { start: 0, length: 0 };
    const length = Math.max(room / 10, (room * room) / (room + this.limit));
    return { start: ((room - length) * this.offset) / this.limit, length };
  }

  /** Whether a change of the offset by that much would move it at all. */
  canMove(change: number): boolean {
    return change > 0 ? this.offset < this.limit : change < 0 && this.offset > 0;
  }

  /** Stops a coast. Returns whether it moved. */
  moveTo(offset: number): boolean {
    const before = this.offset;
    this.velocity = 0;
    this.offset = clamp(offset, 0, this.limit);
    return this.offset !== before;
  }

  /** Moves as little as it must to show a stretch of the content. The start wins if the whole will not fit. */
  show(start: number, end: number, room: number): void {
    this.moveTo(Math.min(start, Math.max(this.offset, end - room)));
  }

  /** Exact for any `dt`, so that a fling goes as far at each frame rate. */
  coast(dt: number): void {
    const { velocity } = this;
    const slower = velocity * exp(-FRICTION * dt);
    const wanted = this.offset + (velocity - slower) / FRICTION;
    this.moveTo(wanted);
    if (this.offset === wanted && Math.abs(slower) > RESTING_SPEED) this.velocity = slower;
  }
}
