import type { ChangeLog } from './change-log.js';
import { TrackedArray } from './tracked-array.js';

/** Offsets of the values within a slot of `positions`. */
export const X = 0;
export const Y = 1;
export const ROTATION = 2;
/** Offsets of the values within a slot of `scales`. */
export const SCALE_X = 0;
export const SCALE_Y = 1;
export const OPACITY = 2;

/**
 * Stores the properties of a scene's nodes that change often, indexed by slot, so that setters, actions and drawing need
 * not chase pointers to the nodes. The store also keeps a version number that tracks any change to the scene.
 */
export class TransformStore {
  /** Each node's position and rotation. */
  readonly positions = new TrackedArray(this);
  /** Each node's scale and opacity. They are apart from the positions, so that a node that only moves costs less. */
  readonly scales = new TrackedArray(this);
  /** Set by whoever wants to know which slots change. The store drops the log when it is full. */
  log: ChangeLog | undefined = undefined;
  /** How many of the versions came only from `translateInWorld` on a node with no children, which moves no other node. */
  leafMoves = 0;
  private isChanged = false;
  private changes = 0;

  constructor(private readonly onChange: () => void) {}

  /**
   * Returns the version and resumes tracking. The version changes if any transform or appearance did since the last
   * call.
   */
  consumeVersion(): number {
    if (this.isChanged) {
      this.isChanged = false;
      this.positions.resumeTracking();
      this.scales.resumeTracking();
    }
    return this.changes;
  }

  /** As `markChanged`, for a change to one slot's transform or appearance. */
  markSlotChanged(slot: number): void {
    this.markChanged();
    if (this.log !== undefined && !this.log.add(slot, this.changes)) this.log = undefined;
  }

  markChanged(): void {
    if (this.isChanged) return;
    this.isChanged = true;
    this.changes++;
    this.onChange();
  }
}
