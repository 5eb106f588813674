import { withRoom } from './arrays.js';

/** How many numbers each slot has. */
export const STRIDE = 3;
/** Masking an index with this value does not change the index, but lets V8 skip its overflow checks. */
export const INDEX_MASK = 0xfffffff;

/** Once more than this share of the slots has changed, marking all slots dirty is cheaper than listing them. */
const ALL_DIRTY_SHARE = 1 / 4;
/** After a frame in which all slots were dirty, the next is likely to be the same, so listing stops at this share. */
const LIKELY_ALL_DIRTY_SHARE = 1 / 32;
/** One in this many such frames lists up to the full share again, to find out whether that still holds. */
const FRAMES_BETWEEN_CHECKS = 16;
/** The list of dirty slots may always grow to this length, because a short list costs almost nothing. */
const SHORT_LIST = 64;

/** Three numbers for each slot of a scene, with a list of the slots that have changed. */
export class TrackedArray {
  /** A plain array, because V8 reads and writes one in fewer instructions than a typed array. */
  values: number[] = [];
  /** True when every slot counts as dirty. `clearDirty` resets the flag. */
  allDirty = false;
  /** True when every slot is dirty, and the owner has been told and keeps no log, so setters can skip change tracking. */
  skipTracking = false;
  /** The first `dirtyCount` entries are the slots that have changed. */
  dirty: number[] = [];
  dirtyCount = 0;
  private isDirty = new Uint8Array(0);
  /** `allDirty` is set when `dirtyCount` exceeds this limit. */
  private maxDirty = SHORT_LIST;
  /** How many frames in a row have had all slots dirty. */
  private allDirtyFrames = 0;
  private readonly tellAndList = (slot: number): void => this.markDirty(slot);
  private readonly onlyList = (slot: number): void => this.list(slot);
  /**
   * One of the two functions above. V8 does not inline a call that has two targets, which leaves the inlining budget of
   * a user's loop to the setters. A setter that is not inlined boxes its number.
   */
  private markWritten = this.tellAndList;

  constructor(private readonly owner: { readonly log: unknown; markSlotChanged(slot: number): void }) {}

  /** Writes one value of a slot. The method is kept small so that V8 inlines it and does not box the number. */
  write(slot: number, offset: number, value: number): void {
    const at = slot * STRIDE + offset;
    if (!this.skipTracking && this.values[at] !== value) this.markWritten(slot);
    this.values[at] = value;
  }

  /** Writes all the values of a slot that has a new use. */
  fill(slot: number, first: number, second: number, third: number): void {
    this.values[slot * STRIDE] = first;
    this.values[slot * STRIDE + 1] = second;
    this.values[slot * STRIDE + 2] = third;
  }

  markDirty(slot: number): void {
    if (this.owner.log === undefined) this.markWritten = this.onlyList;
    this.owner.markSlotChanged(slot);
    this.list(slot);
  }

  /** The owner must be told of the next change. */
  resumeTracking(): void {
    this.skipTracking = false;
    this.markWritten = this.tellAndList;
  }

  clearDirty(): void {
    if (this.allDirty) this.isDirty.fill(0);
    else for (let index = 0; index < this.dirtyCount; index++) this.isDirty[this.dirty[index]] = 0;
    this.dirtyCount = 0;
    this.allDirtyFrames = this.allDirty ? this.allDirtyFrames + 1 : 0;
    this.setMaxDirty();
    this.allDirty = this.skipTracking = false;
  }

  addSlot(): void {
    // The placeholders are fractions, so that V8 stores the array as doubles from the start.
    const count = this.values.push(0.5, 0.5, 0.5) / STRIDE;
    this.isDirty = withRoom(this.isDirty, count);
    this.setMaxDirty();
  }

  /** Removes every slot and frees the memory. */
  reset(): void {
    this.clearDirty();
    this.values = [];
    this.dirty = [];
    this.isDirty = new Uint8Array(0);
  }

  private list(slot: number): void {
    if (this.allDirty) this.skipTracking = this.owner.log === undefined;
    else if (this.isDirty[slot] === 0) {
      this.isDirty[slot] = 1;
      this.dirty[this.dirtyCount++] = slot;
      this.allDirty = this.dirtyCount > this.maxDirty;
    }
  }

  private setMaxDirty(): void {
    const share = this.allDirtyFrames % FRAMES_BETWEEN_CHECKS > 1 ? LIKELY_ALL_DIRTY_SHARE : ALL_DIRTY_SHARE;
    this.maxDirty = SHORT_LIST + Math.floor((share * this.values.length) / STRIDE);
  }
}
