import type { Collider } from '../collision/collider.js';

/** A cell's colliders. The usual single one is not put in a list, which saves a read of memory in each search. */
export type CellColliders = Collider | readonly Collider[];

export const NONE: readonly Collider[] = [];

/** How many blocks are kept before those that are not in use are dropped. */
const MAX_BLOCKS = 32;
/** A block that has not been read for this many steps is not in use. */
const IDLE_STEPS = 16;
/** Cells are kept in blocks of 16 x 16. */
const SHIFT = 4;
const MASK = 15;

interface Block {
  /** The block's place, counted in blocks. */
  readonly column: number;
  readonly row: number;
  readonly cells: (CellColliders | undefined)[];
  isInUse: boolean;
}

const blockKey = (column: number, row: number): number => (row >> SHIFT) * (1 << 22) + (column >> SHIFT);
const indexInBlock = (column: number, row: number): number => ((row & MASK) << SHIFT) | (column & MASK);

/** The colliders of the cells that have been asked for lately. */
export class ColliderCache {
  readonly #blocks = new Map<number, Block>();
  #steps = 0;
  /** The last block that was read at each place of a 16 x 16 pattern of blocks. Reading this is quicker than the map. */
  readonly #recent = Array<Block | undefined>(1 << (2 * SHIFT)).fill(undefined);

  get(column: number, row: number): CellColliders | undefined {
    return this.#blockAt(column, row)?.cells[indexInBlock(column, row)];
  }

  /** Keeps and returns the colliders of a cell that `get` does not know. An empty region gets no block. */
  set(column: number, row: number, colliders: CellColliders): CellColliders {
    let block = this.#blockAt(column, row);
    if (!block) {
      if (colliders === NONE) return NONE;
      const cells = Array(1 << (2 * SHIFT)).fill(undefined);
      block = { column: column >> SHIFT, row: row >> SHIFT, cells, isInUse: true };
      this.#blocks.set(blockKey(column, row), block);
    }
    return (block.cells[indexInBlock(column, row)] = colliders);
  }

  delete(column: number, row: number): void {
    const block = this.#blockAt(column, row);
    if (block) block.cells[indexInBlock(column, row)] = undefined;
  }

  /** Call it at each step. Now and then it drops the idle blocks, if there are too many. */
  trim(): void {
    if (++this.#steps % IDLE_STEPS !== 0 || this.#blocks.size <= MAX_BLOCKS) return;
    for (const [key, block] of this.#blocks) {
      if (!block.isInUse) this.#blocks.delete(key);
      block.isInUse = false;
    }
    this.#recent.fill(undefined);
  }

  clear(): void {
    this.#blocks.clear();
    this.#recent.fill(undefined);
  }

  #blockAt(column: number, row: number): Block | undefined {
    const place = indexInBlock(column >> SHIFT, row >> SHIFT);
    const recent = this.#recent[place];
    if (recent !== undefined && recent.column === column >> SHIFT && recent.row === row >> SHIFT) return recent;
    const block = this.#blocks.get(blockKey(column, row));
    if (block) block.isInUse = true;
    return block && (this.#recent[place] = block);
  }
}
