import { checkFinite, checkFunction, checkInteger, checkKeys, checkPositive, describe } from '../checks/checks.js';
import type { Vector2 } from '../math/vector.js';
import { checkCell, type MapCell } from '../tilemap/grid.js';
import { type CellArea, CostTable, checkCost, checkSize, NO_CELL } from './cost-table.js';
import { Lattice } from './lattice.js';

/** A cell, or a point in the grid's space, which stands for the cell that it lies in. */
export type CellOrPoint = MapCell | Readonly<Vector2>;

/** Options for `new PathGrid`. */
export interface PathGridOptions {
  /** The width, in cells. */
  columns: number;
  /** The height, in cells. */
  rows: number;
  /** The width and height of a cell in the grid's space. 1 by default. */
  cellSize?: number;
  /** Whether a path may step diagonally, where both cells beside the step are open. True by default. */
  diagonals?: boolean;
  /** Gives each cell's first cost. Without it every cell costs 1. */
  cost?: (column: number, row: number) => number;
}

/**
 * The cells that `findPath` and a `FlowField` search, up to 16,777,216 of them. Each has a cost for crossing it, which
 * is Infinity for a wall. As on a tile map, row 0 is at the top, and points have y up from the bottom left corner.
 */
export class PathGrid {
  /** @internal */
  _table: CostTable;
  readonly #cellSize: number;

  constructor(options: PathGridOptions) {
    checkKeys('PathGrid', options, ['columns', 'rows', 'cellSize', 'diagonals', 'cost']);
    const { cellSize = 1, diagonals = true, cost } = options;
    const columns = checkInteger('PathGrid: columns', options.columns, 1);
    const rows = checkInteger('PathGrid: rows', options.rows, 1);
    this.#cellSize = checkPositive('PathGrid: cellSize', cellSize);
    if (cost !== undefined) checkFunction('PathGrid: cost', cost);
    this._table = new CostTable(
      new Lattice(diagonals),
      checkSize('PathGrid', { column: 0, row: 0, columns, rows }, 'Use larger cells.'),
      cost && ((column, row) => checkCost('PathGrid', column, row, cost(column, row))),
    );
  }

  /** The grid's cells. Every other cell counts as a wall. */
  get area(): CellArea {
    return this._currentTable().area;
  }

  /** A cell's cost. It is Infinity for a wall, and outside the grid. */
  getCost(column: number, row: number): number {
    const table = this._currentTable();
    return table.get(table.indexOf(checkCell('getCost: column', column), checkCell('getCost: row', row)));
  }

  /** Sets a cell's cost: a number above 0, or Infinity for a wall. Flow fields follow the change. */
  setCost(column: number, row: number, cost: number): void {
    const table = this._currentTable();
    const index = table.indexOf(checkCell('setCost: column', column), checkCell('setCost: row', row));
    if (index === NO_CELL)
      throw new RangeError(`setCost: cell (${column}, ${row}) is outside the grid. See grid.area.`);
    table.set(index, checkCost('setCost', column, row, cost));
  }

  /** The cell at a point, even outside the grid. */
  cellAt({ x, y }: Readonly<Vector2>): MapCell {
    return {
      column: Math.floor(checkFinite('cellAt: x', x) / this.#cellSize) + 0,
      row: this._table.area.rows - 1 - Math.floor(checkFinite('cellAt: y', y) / this.#cellSize),
    };
  }

  /** The point at the centre of a cell. */
  cellCenter(column: number, row: number): Vector2 {
    return {
      x: (checkCell('cellCenter: column', column) + 0.5) * this.#cellSize,
      y: (this._table.area.rows - checkCell('cellCenter: row', row) - 0.5) * this.#cellSize,
    };
  }

  /** @internal The table, brought up to date. A grid that grows gets a new one. */
  _currentTable(): CostTable {
    return this._table;
  }
}

export function checkGrid(call: string, grid: PathGrid): PathGrid {
  if (grid instanceof PathGrid) return grid;
  throw new TypeError(`${call}: expected a grid from new PathGrid or pathGridOf, but got ${describe(grid)}.`);
}

export const isCell = (place: CellOrPoint): place is MapCell => 'column' in place;

/** The cell that a cell or a point stands for. `what` names the call and the argument. */
export function cellOf(what: string, grid: PathGrid, place: CellOrPoint): MapCell {
  if (typeof place !== 'object' || place === null || !('x' in place || 'column' in place))
    throw new TypeError(`${what} must be a cell { column, row } or a point { x, y }, but got ${describe(place)}.`);
  if (isCell(place) && Number.isInteger(place.column) && Number.isInteger(place.row)) return place;
  if (!isCell(place) && Number.isFinite(place.x) && Number.isFinite(place.y)) return grid.cellAt(place);
  const got = (isCell(place) ? [place.column, place.row] : [place.x, place.y]).map(describe).join(', ');
  throw new RangeError(`${what} must have a whole column and row, or a finite x and y, but got (${got}).`);
}
