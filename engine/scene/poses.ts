/** For each slot: x, y, the rotation narrowed for the GPU, and the rotation as written. */
export const POSE_WORDS = 4;

const NOWHERE = 0x3fffffff;

/** What changes most often about a scene's nodes, packed as it is uploaded. It also notices any change at all. */
export class Poses {
  values = new Float64Array(64 * POSE_WORDS);
  /** The first and last index written since `clearRange`. */
  low = NOWHERE;
  high = -1;
  /** Whether the version has moved on since it was last read, so that further changes need tell nobody. */
  private isTouched = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Differs from the last one read if anything's place or look has changed since. */
  readVersion(): number {
    this.isTouched = false;
    return this.changes;
  }

  write(at: number, value: number): void {
    const { values } = this;
    if (values[at] === value) return;
    values[at] = value;
    if (at < this.low) this.low = at;
    if (at > this.high) this.high = at;
    if (!this.isTouched) this.touch();
  }

  touch(): void {
    if (this.isTouched) return;
    this.isTouched = true;
    this.changes++;
    this.onChange();
  }

  /** Makes room for a slot, and counts it as written. */
  open(slot: number): void {
    const end = (slot + 1) * POSE_WORDS;
    if (end > this.values.length) {
      const values = new Float64Array(this.values.length * 2);
      values.set(this.values);
      this.values = values;
    }
    this.low = Math.min(this.low, end - POSE_WORDS);
    this.high = Math.max(this.high, end - 1);
  }

  clearRange(): void {
    this.low = NOWHERE;
    this.high = -1;
  }
}
