import { withRoom } from '../math/arrays.js';

/** Where a slot's numbers lie among its words. */
export const X = 0;
export const Y = 1;
export const ROTATION = 2;
export const POSE_WORDS = 3;

/**
 * The positions and rotations of a scene's nodes, by slot. They lie here and not on the nodes, so that setters, actions
 * and drawing need not follow objects through memory. It also notices any change at all.
 */
export class Poses {
  values = new Float64Array(0);
  /** 1 for each slot whose pose has changed since the marks were last taken. */
  marks = new Uint8Array(0);
  /** Whether a move has been announced since the version was read. That keeps a write to one test. */
  private isAnnounced = false;
  private hasMarks = false;
  private isTouched = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Small, so that it is inlined and boxes no number. */
  write(slot: number, word: number, value: number): void {
    const { values } = this;
    const at = slot * POSE_WORDS + word;
    const isNew = values[at] !== value;
    values[at] = value;
    if (!isNew) return;
    this.marks[slot] = 1;
    if (!this.isAnnounced) this.announce();
  }

  /** Call it after setting marks. */
  announce(): void {
    this.isAnnounced = this.hasMarks = true;
    this.touch();
  }

  /** Whether any slot may be marked. The caller clears the marks. */
  takeMarks(): boolean {
    const { hasMarks } = this;
    this.isAnnounced = this.hasMarks = false;
    return hasMarks;
  }

  /** Differs from the last one read if anything's place or look has changed since. */
  readVersion(): number {
    this.isTouched = this.isAnnounced = false;
    return this.changes;
  }

  touch(): void {
    if (this.isTouched) return;
    this.isTouched = true;
    this.changes++;
    this.onChange();
  }

  reserve(slots: number): void {
    if (slots <= this.marks.length) return;
    this.marks = withRoom(this.marks, slots);
    const values = new Float64Array(this.marks.length * POSE_WORDS);
    values.set(this.values);
    this.values = values;
  }

  /** Forgets every slot, and gives the memory back. */
  reset(): void {
    this.values = new Float64Array(0);
    this.marks = new Uint8Array(0);
  }
}
