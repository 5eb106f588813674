import type { TiledChunkData } from '../formats/tiled/tiled-data.js';

/** A range of cells, both ends included. It is empty when a first index is greater than the last. */
export interface CellRange {
  firstColumn: number;
  lastColumn: number;
  firstRow: number;
  lastRow: number;
}

export const emptyRange = (): CellRange => ({
  firstColumn: Infinity,
  lastColumn: -Infinity,
  firstRow: Infinity,
  lastRow: -Infinity,
});

/** Cells are kept in blocks of 32 x 32. */
const SHIFT = 5;
const MASK = 31;
const BLOCKS_ACROSS = 1 << 22;

const blockKey = (column: number, row: number): number => (row >> SHIFT) * BLOCKS_ACROSS + (column >> SHIFT);
const indexInBlock = (column: number, row: number): number => ((row & MASK) << SHIFT) | (column & MASK);

/** A layer's gids with their flags. Empty regions take no memory, so the store also suits an infinite map. */
export class CellStore {
  /** The range around every cell that has ever held a tile. */
  readonly range = emptyRange();
  readonly #blocks = new Map<number, Int32Array>();
  /** Reads come in runs, so the last block is cached. */
  #lastKey = 0.5;
  #lastBlock: Int32Array | undefined;

  /** The chunks are copied, so that maps made from one file never share a change. */
  constructor(chunks: readonly TiledChunkData[]) {
    for (const { x, y, width, gids } of chunks) {
      for (let at = 0; at < gids.length; at++) {
        if (gids[at] !== 0) this.set(x + (at % width), y + Math.floor(at / width), gids[at]);
      }
    }
  }

  get(column: number, row: number): number {
    const block = this.#blockAt(column, row);
    return block ? block[indexInBlock(column, row)] : 0;
  }

  set(column: number, row: number, cell: number): void {
    let block = this.#blockAt(column, row);
    if (!block) {
      if (cell === 0) return;
      block = this.#lastBlock = new Int32Array(1 << (2 * SHIFT));
      this.#blocks.set(this.#lastKey, block);
    }
    block[indexInBlock(column, row)] = cell;
    if (cell === 0) return;
    const { range } = this;
    range.firstColumn = Math.min(range.firstColumn, column);
    range.lastColumn = Math.max(range.lastColumn, column);
    range.firstRow = Math.min(range.firstRow, row);
    range.lastRow = Math.max(range.lastRow, row);
  }

  /** The cells that are not empty, as column, row and value, from the top row down. */
  filled(): [column: number, row: number, cell: number][] {
    const found: [number, number, number][] = [];
    for (const [key, block] of this.#blocks) {
      const blockRow = Math.round(key / BLOCKS_ACROSS);
      const [left, top] = [(key - blockRow * BLOCKS_ACROSS) << SHIFT, blockRow << SHIFT];
      for (let at = 0; at < block.length; at++) {
        if (block[at] !== 0) found.push([left + (at & MASK), top + (at >> SHIFT), block[at]]);
      }
    }
    return found.sort((first, second) => first[1] - second[1] || first[0] - second[0]);
  }

  #blockAt(column: number, row: number): Int32Array | undefined {
    const key = blockKey(column, row);
    if (key !== this.#lastKey) {
      this.#lastKey = key;
      this.#lastBlock = this.#blocks.get(key);
    }
    return this.#lastBlock;
  }
}
