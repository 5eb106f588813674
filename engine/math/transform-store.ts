import { withRoom } from './arrays.js';

/** Offsets of the values within a slot. */
export const X = 0;
export const Y = 1;
export const ROTATION = 2;
export const TRANSFORM_STRIDE = 3;

/** Once more than this share of the slots has moved, marking all slots dirty is cheaper than listing the moved ones. */
const ALL_DIRTY_SHARE = 1 / 4;
/** The list of moved slots may always grow to this length, because a short list costs almost nothing. */
const SHORT_LIST = 64;

/**
 * Stores the positions and rotations of a scene's nodes in one array, indexed by slot, so that setters, actions and
 * drawing need not chase pointers to the nodes. The store also keeps a version number that tracks any change to the
 * scene.
 */
export class TransformStore {
  /** A plain array, because V8 reads and writes one in fewer instructions than a typed array. */
  values: number[] = [];
  /** True when every slot counts as moved. `clearMoved` resets the flag. */
  allDirty = false;
  /** True when every slot is already dirty and the version has already changed, so setters can skip change tracking. */
  skipTracking = false;
  /** The first `movedCount` entries are the slots that have moved. */
  moved: number[] = [];
  movedCount = 0;
  private isMoved = new Uint8Array(0);
  /** `allDirty` is set when `movedCount` exceeds this limit. */
  private maxMoves = SHORT_LIST;
  private isChanged = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Writes one value of a slot. The method is kept small so that V8 inlines it and does not box the number. */
  write(slot: number, offset: number, value: number): void {
    const at = slot * TRANSFORM_STRIDE + offset;
    if (!this.skipTracking && this.values[at] !== value) this.markMoved(slot);
    this.values[at] = value;
  }

  markMoved(slot: number): void {
    this.markChanged();
    if (this.allDirty) this.skipTracking = true;
    else if (this.isMoved[slot] === 0) {
      this.isMoved[slot] = 1;
      this.moved[this.movedCount++] = slot;
      this.allDirty = this.movedCount > this.maxMoves;
    }
  }

  clearMoved(): void {
    while (this.movedCount > 0) this.isMoved[this.moved[--this.movedCount]] = 0;
    this.allDirty = this.skipTracking = false;
  }

  /**
   * Returns the version and resumes tracking. The version changes if any transform or appearance did since the last
   * call.
   */
  consumeVersion(): number {
    this.isChanged = this.skipTracking = false;
    return this.changes;
  }

  markChanged(): void {
    if (this.isChanged) return;
    this.isChanged = true;
    this.changes++;
    this.onChange();
  }

  addSlot(): void {
    // The placeholders are fractions, so that V8 stores the array as doubles from the start.
    this.values.push(0.5, 0.5, 0.5);
    const count = this.values.length / TRANSFORM_STRIDE;
    this.isMoved = withRoom(this.isMoved, count);
    this.maxMoves = SHORT_LIST + Math.floor(ALL_DIRTY_SHARE * count);
  }

  /** Removes every slot and frees the memory. */
  reset(): void {
    this.clearMoved();
    this.values = [];
    this.moved = [];
    this.isMoved = new Uint8Array(0);
  }
}
