import { Mirror } from '../gl/mirror.js';
import { narrowAngle } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';

/** For each slot: x, y, rotation and a spare word. */
export const POSE_WORDS = 4;

/** What changes most often about a scene's nodes, packed as it is uploaded. It also notices any change at all. */
export class Poses {
  mirror = new Mirror();
  /** The mirror's own array. */
  floats = this.mirror.floats;
  /** Writes to the `span` words from `low` on have been announced already. That keeps a setter to one test. */
  low = 0;
  span = 0;
  private isTouched = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Differs from the last one read if anything's place or look has changed since. */
  readVersion(): number {
    this.isTouched = false;
    this.span = 0;
    return this.changes;
  }

  touch(): void {
    if (this.isTouched) return;
    this.isTouched = true;
    this.changes++;
    this.onChange();
  }

  /** Announces a write to a slot's words. The range at least doubles, so this runs a few times a frame at most. */
  announce(at: number): void {
    const { low, span } = this;
    const start = span === 0 ? at : at < low ? Math.max(0, Math.min(at, low - span)) : low;
    const end =
      span === 0 || at < low
        ? Math.max(at + POSE_WORDS, span && low + span)
        : Math.max(at + POSE_WORDS, low + 2 * span);
    this.low = start;
    this.span = Math.min(end, this.mirror.length) - start;
    this.mirror.open(start, start + this.span);
    this.touch();
  }

  /** Makes room for a slot, and fills it. */
  open(slot: number, { x, y, rotation }: Readonly<Vector2 & { rotation: number }>): void {
    const end = (slot + 1) * POSE_WORDS;
    this.mirror.open(end - POSE_WORDS, end);
    this.floats = this.mirror.floats;
    const at = slot * POSE_WORDS;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = narrowAngle(rotation);
  }

  /** Forgets every slot, and gives the memory back. */
  reset(): void {
    this.mirror.dispose();
    this.mirror = new Mirror();
    this.floats = this.mirror.floats;
    this.span = 0;
  }
}
