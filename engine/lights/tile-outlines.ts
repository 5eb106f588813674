import type { Shape } from '../collision/shape.js';
import type { MapCell } from '../tilemap/grid.js';
import { mergeShapes } from './merge-shapes.js';
import type { Outline } from './outline.js';

/** A chunk is this many cells wide and high. */
const CHUNK_CELLS = 8;
/** The cache looks for chunks to drop when it holds this many, or half as many again as it last kept. */
const MIN_CAPACITY = 1024;
/** A chunk may be dropped when it has not been asked for in this many rounds. */
const MAX_IDLE_ROUNDS = 100;

/** The column or row of the chunk that holds a cell's column or row. */
export const chunkOf = (index: number): number => Math.floor(index / CHUNK_CELLS);

const keyOf = (column: number, row: number): number => row * (1 << 26) + column;

interface Chunk {
  /** By the key of the cell that is left out. The key NaN stands for none. */
  readonly outlines: Map<number, Outline>;
  /** The last round in which the chunk was asked for. */
  lastRound: number;
}

/** The outlines of a layer's solid cells. They are made chunk by chunk, and only where a light asks for them. */
export class TileOutlines {
  readonly #chunks = new Map<number, Chunk>();
  #capacity = MIN_CAPACITY;
  #round = 0;

  /** @param shapesAt The shapes of a cell, in the layer's space. */
  constructor(private readonly shapesAt: (column: number, row: number) => readonly Shape[]) {}

  /** The outline of a chunk. It joins those of its neighbours. `without` is a cell to take as empty. */
  get(chunkColumn: number, chunkRow: number, without: MapCell | undefined): Outline {
    const key = keyOf(chunkColumn, chunkRow);
    const chunk = this.#chunks.get(key) ?? this.#add(key);
    chunk.lastRound = this.#round;
    const hole =
      without && borders(chunkColumn, without.column) && borders(chunkRow, without.row) ? without : undefined;
    const variant = hole ? keyOf(hole.column, hole.row) : Number.NaN;
    let outline = chunk.outlines.get(variant);
    if (!outline) chunk.outlines.set(variant, (outline = this.#build(chunkColumn, chunkRow, hole)));
    return outline;
  }

  /** Call it whenever a view looks for its occluders. */
  beginRound(): void {
    this.#round++;
  }

  /** Forgets the outlines that a cell has a part in. */
  invalidate(column: number, row: number): void {
    for (const chunkColumn of [chunkOf(column - 1), chunkOf(column + 1)])
      for (const chunkRow of [chunkOf(row - 1), chunkOf(row + 1)]) this.#chunks.delete(keyOf(chunkColumn, chunkRow));
  }

  clear(): void {
    this.#chunks.clear();
  }

  #add(key: number): Chunk {
    if (this.#chunks.size >= this.#capacity) this.#sweep();
    const chunk = { outlines: new Map(), lastRound: this.#round };
    this.#chunks.set(key, chunk);
    return chunk;
  }

  #sweep(): void {
    for (const [key, { lastRound }] of this.#chunks)
      if (lastRound < this.#round - MAX_IDLE_ROUNDS) this.#chunks.delete(key);
    this.#capacity = Math.max(MIN_CAPACITY, Math.ceil(1.5 * this.#chunks.size));
  }

  #build(chunkColumn: number, chunkRow: number, hole: MapCell | undefined): Outline {
    const own: Shape[] = [];
    const neighbours: Shape[] = [];
    for (let row = chunkRow * CHUNK_CELLS - 1; borders(chunkRow, row); row++) {
      for (let column = chunkColumn * CHUNK_CELLS - 1; borders(chunkColumn, column); column++) {
        if (column === hole?.column && row === hole.row) continue;
        const isOwn = chunkOf(column) === chunkColumn && chunkOf(row) === chunkRow;
        (isOwn ? own : neighbours).push(...this.shapesAt(column, row));
      }
    }
    return own.length > 0 ? mergeShapes(own, neighbours) : [];
  }
}

/** Whether a cell's column or row lies in a chunk's, or just beside them. */
function borders(chunk: number, index: number): boolean {
  return index >= chunk * CHUNK_CELLS - 1 && index <= (chunk + 1) * CHUNK_CELLS;
}
