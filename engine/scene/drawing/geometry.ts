import type { Texture } from '../../gl/texture.js';
import type { Affine } from '../../math/affine.js';
import { DRAWINGS } from '../../renderer/quad-program.js';
import type { RecordRange } from '../render/view-state.js';
import { CODE, EMPTY, KIND, nextCapacity, RECORD_WORDS, type RecordBuffer, TRIANGLE } from './record-buffer.js';

/** A drawing that gets shorter keeps this many empty records listed, and half its count more. */
const MIN_SPARE = 24;

/** What one drawing built in one view: its range of records, its bounds, and what the build depended on. */
export class Geometry implements RecordRange {
  start = 0;
  capacity = 0;
  count = 0;
  listed = 0;
  flags = DRAWINGS;
  isCulled = false;
  /** Whether the drawing is in view, has no offset, and depends on nothing of the view but `scale`. */
  isSettled = false;
  /** Set when the render list must be rebuilt: the range, a record's texture or the flags have changed. */
  isLayoutChanged = false;
  /** The drawing's `_version` when it was built. */
  version = -1;

  #isMeasured = false;
  // The bounds of the records in the drawing's space, as last measured, and the offset that is added to them.
  left = 0.5;
  bottom = 0.5;
  right = 0.5;
  top = 0.5;
  offsetX = 0;
  offsetY = 0;

  /** The `pixelsPerUnit` that the build read. It is 0 if the build read none, and negative once out of date. */
  scale = 0.5;
  /** Whether the build read `isScaling` as true, and so must run once more. */
  isProvisional = false;
  /** The `visibleRect` that the build read, if any. */
  visibleRect: Float64Array | undefined = undefined;

  /** @param drawingId Tells a new drawing from the one that last had this group. */
  constructor(
    readonly records: RecordBuffer,
    readonly drawingId: number,
  ) {
    this.scale = 0;
  }

  begin(): void {
    // A range that has become far too large is given back, and grows again from nothing.
    if (this.capacity > 64 && this.count < this.capacity / 8) this.release();
    this.count = 0;
    this.#isMeasured = false;
  }

  /** Makes room for `count` more records. The range may move, and the buffer's arrays may be replaced. */
  reserve(count: number): void {
    if (this.count + count > this.capacity) this.#grow(this.count + count);
  }

  /** Adds a record, and returns the index of its first word. The buffer's arrays may be replaced by this call. */
  append(texture: Texture | undefined): number {
    this.reserve(1);
    const record = this.start + this.count++;
    const { textures } = this.records;
    if (textures[record] !== texture) {
      textures[record] = texture;
      this.isLayoutChanged = true;
    }
    return record * RECORD_WORDS;
  }

  /** Settles how many records are listed. Spare ones let the count vary without a new render list. */
  finish(flags: number): void {
    const { count, start, records } = this;
    const last = count > 0 ? records.textures[start + count - 1] : undefined;
    let { listed } = this;
    if (count > listed) listed = listed === 0 ? count : Math.min(this.capacity, count + (count >> 2));
    else if (count === 0 || listed - count > MIN_SPARE + (count >> 1)) listed = count;
    this.isLayoutChanged ||= listed !== this.listed || flags !== this.flags;
    for (let record = start + count; record < start + listed; record++) {
      records.ints[record * RECORD_WORDS + CODE] = EMPTY;
      // A spare record keeps its texture bound, so that texture must be one that is still in use.
      this.isLayoutChanged ||= records.textures[record] !== last;
      records.textures[record] = last;
    }
    if (listed < this.listed)
      records.textures.fill(undefined, start + listed, start + Math.min(this.listed, this.capacity));
    this.listed = listed;
    this.flags = flags;
    if (listed > 0) records.markRangeDirty(start * RECORD_WORDS, (start + listed) * RECORD_WORDS);
  }

  /** Whether the bounds, under a transform, lie outside a rectangle given by its centre and half size. NaN counts as inside. */
  isOutside(cullRect: Float64Array, { a, b, c, d, tx, ty }: Readonly<Affine>): boolean {
    if (this.visibleRect || this.count === 0) return false;
    this.measure();
    const x = (this.left + this.right) / 2 + this.offsetX;
    const y = (this.bottom + this.top) / 2 + this.offsetY;
    const across = (this.right - this.left) / 2;
    const up = (this.top - this.bottom) / 2;
    return (
      Math.abs(a * x + c * y + tx - cullRect[0]) - Math.abs(a) * across - Math.abs(c) * up > cullRect[2] ||
      Math.abs(b * x + d * y + ty - cullRect[1]) - Math.abs(b) * across - Math.abs(d) * up > cullRect[3]
    );
  }

  /** Brings the bounds up to date. A build leaves that undone, because a drawing that stays in view needs none. */
  measure(): void {
    if (this.#isMeasured) return;
    this.#isMeasured = true;
    const { floats, ints } = this.records;
    let left = Infinity;
    let bottom = Infinity;
    let right = -Infinity;
    let top = -Infinity;
    for (let at = this.start * RECORD_WORDS, end = at + this.count * RECORD_WORDS; at < end; at += RECORD_WORDS) {
      const kind = ints[at + CODE] & KIND;
      if (kind === EMPTY) continue;
      // A triangle is three points. A box is one point with a reach, which is generous if the box is turned.
      const isBox = kind < TRIANGLE;
      let across = isBox ? Math.abs(floats[at + 2]) / 2 : 0;
      let up = isBox ? Math.abs(floats[at + 3]) / 2 : 0;
      if (floats[at + 4] !== 0) across = up = across + up;
      for (let point = at; point < at + (isBox ? 2 : 6); point += 2) {
        if (floats[point] - across < left) left = floats[point] - across;
        if (floats[point] + across > right) right = floats[point] + across;
        if (floats[point + 1] - up < bottom) bottom = floats[point + 1] - up;
        if (floats[point + 1] + up > top) top = floats[point + 1] + up;
      }
    }
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  release(): void {
    this.records.release(this.start, this.capacity);
    this.capacity = this.count = this.listed = 0;
    this.isLayoutChanged = true;
  }

  #grow(needed: number): void {
    const { records, start, capacity } = this;
    while (this.capacity < needed) this.capacity = nextCapacity(this.capacity);
    this.start = records.allocate(this.capacity);
    records.ints.copyWithin(this.start * RECORD_WORDS, start * RECORD_WORDS, (start + capacity) * RECORD_WORDS);
    records.textures.copyWithin(this.start, start, start + capacity);
    records.release(start, capacity);
    this.isLayoutChanged = true;
  }
}
