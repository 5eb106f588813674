import type { Collider } from '../collision/collider.js';

/** How many cells keep their colliders before those that are not in use are dropped. */
const MAX_CELLS = 4096;
/** A block that has not been read for this many steps is not in use. */
const IDLE_STEPS = 16;
/** Cells are kept in blocks of 16 x 16. */
const SHIFT = 4;
const MASK = 15;

interface Block {
  readonly cells: (readonly Collider[] | undefined)[];
  count: number;
  isInUse: boolean;
}

const blockKey = (column: number, row: number): number => (row >> SHIFT) * (1 << 22) + (column >> SHIFT);
const indexInBlock = (column: number, row: number): number => ((row & MASK) << SHIFT) | (column & MASK);

/** The colliders of the cells that have been asked for lately. */
export class ColliderCache {
  readonly #blocks = new Map<number, Block>();
  #count = 0;
  #steps = 0;
  /** Reads come in runs, so the last block is cached. */
  #lastKey: number | undefined;
  #lastBlock: Block | undefined;

  get(column: number, row: number): readonly Collider[] | undefined {
    return this.#blockAt(column, row)?.cells[indexInBlock(column, row)];
  }

  /** Undefined drops the cell's colliders. */
  set(column: number, row: number, colliders: readonly Collider[] | undefined): void {
    const change = Number(colliders !== undefined) - Number(this.get(column, row) !== undefined);
    if (!this.#lastBlock && !colliders) return;
    const block = (this.#lastBlock ??= { cells: Array(1 << (2 * SHIFT)).fill(undefined), count: 0, isInUse: true });
    this.#blocks.set(blockKey(column, row), block);
    block.cells[indexInBlock(column, row)] = colliders;
    block.count += change;
    this.#count += change;
  }

  /** Call it at each step. Now and then it drops the idle blocks, if there are too many cells. */
  trim(): void {
    if (++this.#steps % IDLE_STEPS !== 0 || this.#count <= MAX_CELLS) return;
    for (const [key, block] of this.#blocks) {
      if (!block.isInUse && this.#blocks.delete(key)) this.#count -= block.count;
      block.isInUse = false;
    }
    this.#lastKey = this.#lastBlock = undefined;
  }

  clear(): void {
    this.#blocks.clear();
    this.#count = 0;
    this.#lastKey = this.#lastBlock = undefined;
  }

  #blockAt(column: number, row: number): Block | undefined {
    const key = blockKey(column, row);
    if (key !== this.#lastKey) {
      this.#lastKey = key;
      this.#lastBlock = this.#blocks.get(key);
      if (this.#lastBlock) this.#lastBlock.isInUse = true;
    }
    return this.#lastBlock;
  }
}
