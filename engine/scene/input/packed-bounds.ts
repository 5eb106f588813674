import { withRoom } from '../../math/arrays.js';
import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { NodeData } from '../graph/node-data.js';
import { worldBoundsOf } from '../graph/world-transform.js';

/** The grid repeats after this many columns, and as many rows. It is a power of two. */
const CELLS = 32;
/** Filling the grid costs about as much as this many scans without it, so a scene that keeps changing never fills it. */
const SEARCHES_BEFORE_GRID = 16;

const scratch = /* @__PURE__ */ new Rect();

/** A little over half of a size. A box that is too large is harmless, because the exact test follows. */
const halfOf = (size: number): number => size * 0.5001 + 0.001;

/** Gives the answer of `pack` and then `find`, but visits only the items from `start` to the one that it finds. */
export function findUnpacked<Item>(
  items: readonly Item[],
  nodeOf: (item: Item) => NodeData | undefined,
  point: Readonly<Vector2>,
  start: number,
): number {
  for (let index = start; index < items.length; index++) {
    const data = nodeOf(items[index]);
    if (!data) return index;
    const { x, y, width, height } = worldBoundsOf(data, scratch);
    if (Math.abs(x + width / 2 - point.x) <= halfOf(width) && Math.abs(y + height / 2 - point.y) <= halfOf(height))
      return index;
  }
  return -1;
}

/** World bounds for a list of nodes, packed so that a scan of thousands takes microseconds. */
export class PackedBounds {
  /** Four numbers for each entry: the centre and the half size. */
  #boxes = new Float64Array(0);
  #count = 0;
  /** How many searches have begun since the last `pack`. */
  #searches = 0;
  /** For each column and then each row of a repeating grid, a bit for each entry that touches it. */
  #grid = new Int32Array(0);
  #cellSize = 0.5;

  /** An entry with no node contains every point. */
  pack<Item>(items: readonly Item[], nodeOf: (item: Item) => NodeData | undefined): void {
    this.#count = items.length;
    this.#searches = 0;
    if (this.#boxes.length < items.length * 4) this.#boxes = new Float64Array(items.length * 8);
    const boxes = this.#boxes;
    for (let index = 0; index < items.length; index++) {
      const data = nodeOf(items[index]);
      const { x, y, width, height } = data ? worldBoundsOf(data, scratch) : scratch;
      const at = index * 4;
      boxes[at] = data ? x + width / 2 : 0;
      boxes[at + 1] = data ? y + height / 2 : 0;
      boxes[at + 2] = data ? halfOf(width) : Infinity;
      boxes[at + 3] = data ? halfOf(height) : Infinity;
    }
  }

  /** The first entry from `start` on that may hold the point, or -1. */
  find({ x, y }: Readonly<Vector2>, start: number): number {
    if (start === 0 && ++this.#searches === SEARCHES_BEFORE_GRID) this.#fillGrid();
    const hasGrid = this.#searches >= SEARCHES_BEFORE_GRID;
    const boxes = this.#boxes;
    const grid = this.#grid;
    const count = this.#count;
    const words = (count + 31) >> 5;
    const column = (Math.floor(x / this.#cellSize) & (CELLS - 1)) * words;
    const row = ((Math.floor(y / this.#cellSize) & (CELLS - 1)) + CELLS) * words;
    for (let index = start; index < count; index++) {
      if (hasGrid) {
        const candidates = (grid[column + (index >> 5)] & grid[row + (index >> 5)]) >>> (index & 31);
        // Skip to the next candidate, or to the end of these 32 entries.
        index = candidates === 0 ? index | 31 : index + 31 - Math.clz32(candidates & -candidates);
        if (candidates === 0) continue;
      }
      const at = index * 4;
      if (Math.abs(boxes[at] - x) <= boxes[at + 2] && Math.abs(boxes[at + 1] - y) <= boxes[at + 3]) return index;
    }
    return -1;
  }

  #fillGrid(): void {
    const boxes = this.#boxes;
    const words = (this.#count + 31) >> 5;
    const grid = (this.#grid = withRoom(this.#grid, 2 * CELLS * words).fill(0));
    // Any size gives right answers. That of an entry from the middle of the list is likely to be typical.
    const size = (this.#cellSize = 2 * boxes[(this.#count >> 1) * 4 + 2]);
    for (let index = 0; index < this.#count; index++) {
      for (let axis = 0; axis < 2; axis++) {
        const at = index * 4 + axis;
        const first = Math.floor((boxes[at] - boxes[at + 2]) / size);
        const last = Math.floor((boxes[at] + boxes[at + 2]) / size);
        // An endless box gives infinities or NaN, and then touches every cell.
        for (let step = 0; step < CELLS && !(step > last - first); step++)
          grid[((((first | 0) + step) & (CELLS - 1)) + axis * CELLS) * words + (index >> 5)] |= 1 << index;
      }
    }
  }
}
