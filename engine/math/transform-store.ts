import { withRoom } from './arrays.js';

/** Where a slot's numbers lie among its words. */
export const X = 0;
export const Y = 1;
export const ROTATION = 2;
export const TRANSFORM_STRIDE = 3;

/** Once more than this share of the slots have moved, taking them all as moved costs less than listing them. */
const ALL_DIRTY_SHARE = 1 / 4;
/** Short lists cost nothing to speak of. */
const SHORT_LIST = 64;

/**
 * The positions and rotations of a scene's nodes, by slot. They lie here and not on the nodes, so that setters, actions
 * and drawing need not follow objects through memory. It also notices any change at all.
 */
export class TransformStore {
  /** A plain array, which V8 reads and writes in fewer instructions than a typed one. */
  values: number[] = [];
  /** Whether every slot counts as moved, until `forgetMoves`. */
  allDirty = false;
  /** Whether a write need tell nobody: there is a flood, and the version has changed already. */
  skipTracking = false;
  /** The first `movedCount` are the slots that have moved. */
  moved: number[] = [];
  movedCount = 0;
  private isMoved = new Uint8Array(0);
  /** The longest that the list of moves may get before there is a flood. */
  private maxMoves = SHORT_LIST;
  private isChanged = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Small, so that it is inlined and boxes no number. */
  write(slot: number, word: number, value: number): void {
    const at = slot * TRANSFORM_STRIDE + word;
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

  /** Differs from the last one read if anything's place or look has changed since. */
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
    // Fractions, so that the array holds doubles from the first.
    this.values.push(0.5, 0.5, 0.5);
    const count = this.values.length / TRANSFORM_STRIDE;
    this.isMoved = withRoom(this.isMoved, count);
    this.maxMoves = SHORT_LIST + Math.floor(ALL_DIRTY_SHARE * count);
  }

  /** Forgets every slot, and gives the memory back. */
  reset(): void {
    this.clearMoved();
    this.values = [];
    this.moved = [];
    this.isMoved = new Uint8Array(0);
  }
}
