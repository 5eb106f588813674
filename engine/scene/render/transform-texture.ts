// Texel 0 is a header, and then each slot has one texel: x, y, rotation, and the quad's radius, which only culling reads.
// A large tree's texture goes on with a 16-bit number for each slot, and then the patches. The header has the first
// texels of those two parts, or zeros. A slot with the number n is placed by patch n - 1. `scene.vert.glsl` reads this.

import { ROW_WORDS } from '../../gl/data-texture.js';
import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { withRoom } from '../../math/arrays.js';
import { narrowAngle } from '../../math/scalar.js';
import { STRIDE, type TrackedArray } from '../../math/tracked-array.js';
import { ROTATION, X, Y } from '../../math/transform-store.js';
import type { ChangedSlots } from './changed-slots.js';

export const TRANSFORM_WORDS = 4;
/** Where a slot's x, y and radius lie, counted from the slot times `TRANSFORM_WORDS`. */
export const POSITION = 4;
export const RADIUS = 7;

/** A smaller tree costs little to upload whole. */
const MIN_PATCHED_SLOTS = 16_384;
const MAX_PATCHES = 8192;
/** More moves than this in a frame, or than this share of the slots, would use up the patches too soon to pay. */
const MAX_PATCHED_MOVES = 2048;
const MAX_PATCHED_SHARE = 1 / 32;

const toWholeRows = (words: number): number => Math.ceil(words / ROW_WORDS) * ROW_WORDS;

/**
 * The positions and rotations of a tree's slots. A few moves that are scattered over a large tree would have every row
 * uploaded, so they go to the GPU as patches, which lie together.
 */
export class TransformTexture extends DirtyDataTexture {
  #slotCount = 0;
  /** The first words of the slots' numbers and of the patches. They are 0 while there are no patches. */
  #numbersStart = 0;
  #patchesStart = 0;
  /** By patch, its slot. */
  #patched = new Int32Array(0);
  #patchCount = 0;

  constructor(private readonly positions: TrackedArray) {
    super();
  }

  setSlotCount(count: number): void {
    const length = POSITION + count * TRANSFORM_WORDS;
    if (length > this.#numbersStart) this.#dropPatches();
    this.#slotCount = count;
    this.grow(length);
  }

  update({ all, items, length }: ChangedSlots): void {
    const count = this.#slotCount;
    if (!all && count >= MIN_PATCHED_SLOTS && length <= Math.min(MAX_PATCHED_MOVES, count * MAX_PATCHED_SHARE))
      return length > 0 ? this.#patch(items, length) : undefined;
    this.#dropPatches();
    if (all) {
      this.#copy(0, count);
      this.markRangeDirty(0, POSITION + count * TRANSFORM_WORDS);
    }
    for (let index = 0; index < length; index++) {
      this.#copy(items[index], items[index] + 1);
      this.markWordDirty(POSITION + items[index] * TRANSFORM_WORDS);
    }
  }

  #copy(start: number, end: number): void {
    const { values } = this.positions;
    const { floats } = this;
    for (let slot = start; slot < end; slot++) {
      const x = values[slot * STRIDE + X];
      const y = values[slot * STRIDE + Y];
      const rotation = narrowAngle(values[slot * STRIDE + ROTATION]);
      floats[slot * TRANSFORM_WORDS + POSITION] = x;
      floats[slot * TRANSFORM_WORDS + POSITION + 1] = y;
      floats[slot * TRANSFORM_WORDS + POSITION + 2] = rotation;
    }
  }

  /** The slots' own texels are written too, for culling, but are not uploaded until the patches are dropped. */
  #patch(slots: Int32Array, count: number): void {
    if (this.#patchCount + count > MAX_PATCHES) this.#dropPatches();
    if (this.#numbersStart === 0) this.#startPatches();
    const { floats, ints } = this;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      const word = this.#numbersStart + (slot >> 1);
      const shift = (slot & 1) << 4;
      let number = (ints[word] >> shift) & 0xffff;
      if (number === 0) {
        this.#patched[this.#patchCount] = slot;
        number = ++this.#patchCount;
        ints[word] |= number << shift;
        this.markWordDirty(word);
      }
      const from = POSITION + slot * TRANSFORM_WORDS;
      const to = this.#patchesStart + (number - 1) * TRANSFORM_WORDS;
      this.#copy(slot, slot + 1);
      floats[to] = floats[from];
      floats[to + 1] = floats[from + 1];
      floats[to + 2] = floats[from + 2];
      this.markWordDirty(to);
    }
  }

  #startPatches(): void {
    const numbersStart = toWholeRows(POSITION + this.#slotCount * TRANSFORM_WORDS);
    // Each slot that can be added before the numbers must move has a number already.
    const patchesStart = numbersStart + numbersStart / TRANSFORM_WORDS / 2;
    this.grow(patchesStart + MAX_PATCHES * TRANSFORM_WORDS);
    this.#patched = withRoom(this.#patched, MAX_PATCHES);
    this.ints.fill(0, numbersStart, patchesStart);
    this.markRangeDirty(numbersStart, patchesStart);
    this.#writeHeader(numbersStart, patchesStart);
  }

  #dropPatches(): void {
    if (this.#numbersStart === 0) return;
    while (this.#patchCount > 0) this.markWordDirty(POSITION + this.#patched[--this.#patchCount] * TRANSFORM_WORDS);
    this.#writeHeader(0, 0);
  }

  #writeHeader(numbersStart: number, patchesStart: number): void {
    this.ints[0] = (this.#numbersStart = numbersStart) / 4;
    this.ints[1] = (this.#patchesStart = patchesStart) / 4;
    this.markWordDirty(0);
  }
}
