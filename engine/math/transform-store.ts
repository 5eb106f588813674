import { withRoom } from './arrays.js';

/** Where a slot's numbers lie among its words. */
export const X = 0;
export const Y = 1;
export const ROTATION = 2;
export const POSE_WORDS = 3;

/** Once more than this share of the slots have moved, taking them all as moved costs less than listing them. */
const FLOOD_SHARE = 1 / 4;
/** Short lists cost nothing to speak of. */
const SHORT_LIST = 64;

/**
 * The positions and rotations of a scene's nodes, by slot. They lie here and not on the nodes, so that setters, actions
 * and drawing need not follow objects through memory. It also notices any change at all.
 */
export class Poses {
  /** A plain array, which V8 reads and writes in fewer instructions than a typed one. */
  values: number[] = [];
  /** Whether every slot counts as moved, until `forgetMoves`. */
  isFlooded = false;
  /** Whether a write need tell nobody: there is a flood, and the version has changed already. */
  isMuted = false;
  /** The first `movedCount` are the slots that have moved. */
  moved: number[] = [];
  movedCount = 0;
  private isMoved = new Uint8Array(0);
  /** The longest that the list of moves may get before there is a flood. */
  private mostMoves = SHORT_LIST;
  private isTouched = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /** Small, so that it is inlined and boxes no number. */
  write(slot: number, word: number, value: number): void {
    const at = slot * POSE_WORDS + word;
    if (!this.isMuted && this.values[at] !== value) this.noteMove(slot);
    this.values[at] = value;
  }

  noteMove(slot: number): void {
    this.touch();
    if (this.isFlooded) this.isMuted = true;
    else if (this.isMoved[slot] === 0) {
      this.isMoved[slot] = 1;
      this.moved[this.movedCount++] = slot;
      this.isFlooded = this.movedCount > this.mostMoves;
    }
  }

  forgetMoves(): void {
    while (this.movedCount > 0) this.isMoved[this.moved[--this.movedCount]] = 0;
    this.isFlooded = this.isMuted = false;
  }

  /** Differs from the last one read if anything's place or look has changed since. */
  readVersion(): number {
    this.isTouched = this.isMuted = false;
    return this.changes;
  }

  touch(): void {
    if (this.isTouched) return;
    this.isTouched = true;
    this.changes++;
    this.onChange();
  }

  addSlot(): void {
    // Fractions, so that the array holds doubles from the first.
    this.values.push(0.5, 0.5, 0.5);
    const count = this.values.length / POSE_WORDS;
    this.isMoved = withRoom(this.isMoved, count);
    this.mostMoves = SHORT_LIST + Math.floor(FLOOD_SHARE * count);
  }

  /** Forgets every slot, and gives the memory back. */
  reset(): void {
    this.forgetMoves();
    this.values = [];
    this.moved = [];
    this.isMoved = new Uint8Array(0);
  }
}
