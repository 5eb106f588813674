import { withRoom } from '../../math/arrays.js';
import type { TrackedArray } from '../../math/tracked-array.js';

/** The slots of a `TrackedArray` that one refresh found dirty, kept for the views to read. */
export class ChangedSlots {
  /** Only the first `length` count, and none if `all` is true. */
  items = new Int32Array(0);
  length = 0;
  all = false;

  /** Copies the array's list, and clears it. */
  take(source: TrackedArray): void {
    const { dirty } = source;
    this.all = source.allDirty;
    this.length = this.all ? 0 : source.dirtyCount;
    const items = (this.items = withRoom(this.items, this.length));
    for (let index = 0; index < this.length; index++) items[index] = dirty[index];
    source.clearDirty();
  }
}
