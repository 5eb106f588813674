import { throwInvalidNumber } from '../checks/checks.js';
import type { MapCell } from '../tilemap/grid.js';
import type { Lattice } from './lattice.js';

/** A rectangle of cells, from the cell at its top left. */
export interface CellArea extends MapCell {
  /** The width, in cells. */
  readonly columns: number;
  /** The height, in cells. */
  readonly rows: number;
}

/** The index of a cell that is outside the table. */
export const NO_CELL = -1;

const MAX_CELLS = 4096 * 4096;
const MAX_COST = 1e12;
/** The lowest cost is kept for each block of this many cells, so that a change never needs a scan of them all. */
const BLOCK_SIZE = 1024;

/** The costs of a rectangle of cells. A cell's index counts row by row from the top left. */
export class CostTable {
  readonly area: CellArea;
  readonly costs: Float64Array;
  /** Rises with each change. */
  version = 0;
  readonly #lowestInBlock: Float64Array;
  readonly #changedBlocks = new Set<number>();
  #lowest = Infinity;

  /** @param costOf Gives each cell's cost, which it has checked. Without it every cell costs 1. */
  constructor(
    readonly lattice: Lattice,
    { column, row, columns, rows }: CellArea,
    costOf?: (column: number, row: number) => number,
  ) {
    this.area = Object.freeze({ column, row, columns, rows });
    this.costs = new Float64Array(columns * rows).fill(1);
    for (let index = 0; costOf && index < this.costs.length; index++)
      this.costs[index] = costOf(this.columnOf(index), this.rowOf(index));
    this.#lowestInBlock = new Float64Array(Math.ceil(this.costs.length / BLOCK_SIZE));
    for (const block of this.#lowestInBlock.keys()) this.#changedBlocks.add(block);
  }

  /** The cost of the cheapest cell. */
  get lowestCost(): number {
    if (this.#changedBlocks.size === 0) return this.#lowest;
    let hasChanged = false;
    for (const block of this.#changedBlocks) {
      const lowest = lowestOf(this.costs.subarray(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE));
      hasChanged ||= lowest !== this.#lowestInBlock[block];
      this.#lowestInBlock[block] = lowest;
    }
    this.#changedBlocks.clear();
    if (hasChanged) this.#lowest = lowestOf(this.#lowestInBlock);
    return this.#lowest;
  }

  indexOf(column: number, row: number): number {
    const { area } = this;
    const across = column - area.column;
    const down = row - area.row;
    return across >= 0 && across < area.columns && down >= 0 && down < area.rows
      ? down * area.columns + across
      : NO_CELL;
  }

  columnOf(index: number): number {
    return this.area.column + (index % this.area.columns);
  }

  rowOf(index: number): number {
    return this.area.row + ((index / this.area.columns) | 0);
  }

  cellOf(index: number): MapCell {
    return { column: this.columnOf(index), row: this.rowOf(index) };
  }

  /** Infinity for `NO_CELL`. */
  get(index: number): number {
    return index === NO_CELL ? Infinity : this.costs[index];
  }

  set(index: number, cost: number): void {
    if (cost === this.costs[index]) return;
    this.costs[index] = cost;
    this.#changedBlocks.add(Math.floor(index / BLOCK_SIZE));
    this.version++;
  }
}

function lowestOf(costs: Float64Array): number {
  let lowest = Infinity;
  for (let at = 0; at < costs.length; at++) if (costs[at] < lowest) lowest = costs[at];
  return lowest;
}

export function checkCost(call: string, column: number, row: number, cost: number): number {
  if (cost === Infinity || (typeof cost === 'number' && cost > 0 && cost <= MAX_COST)) return cost;
  const expected = 'a number above 0 and at most 1e12, or Infinity for a wall';
  return throwInvalidNumber(`${call}: the cost of cell (${column}, ${row})`, expected, cost);
}

export function checkSize(call: string, area: CellArea, remedy: string): CellArea {
  if (area.columns * area.rows <= MAX_CELLS) return area;
  throw new RangeError(
    `${call}: ${area.columns}x${area.rows} cells are more than the limit of ${MAX_CELLS}. ${remedy}`,
  );
}
