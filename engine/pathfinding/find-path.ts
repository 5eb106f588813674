import { checkKeys, throwInvalidNumber } from '../checks/checks.js';
import type { Vector2 } from '../math/vector.js';
import type { MapCell } from '../tilemap/grid.js';
import { type CostTable, NO_CELL } from './cost-table.js';
import { type CellOrPoint, cellOf, checkGrid, type PathGrid } from './path-grid.js';
import { Search } from './search.js';
import { smoothCells } from './smoothing.js';

/** A way across a grid. Its arrays are the caller's to keep or change. */
export interface Path {
  /** Every cell from the start to the goal, both included. A smoothed path has only its ends and its turns. */
  readonly cells: MapCell[];
  /** The centres of those cells, in the grid's space. */
  readonly points: Vector2[];
  /** The path's length inside each cell times that cell's cost, summed. A step across a cell's side has length 1. */
  readonly cost: number;
}

/** Options for `findPath`. */
export interface FindPathOptions {
  /** Whether to replace runs of steps by straight lines, where a line touches no wall and costs no more. */
  smooth?: boolean;
  /** How far those lines stay from walls, from 0 to 0.5 cells. Give the radius of what walks the path. 0 by default. */
  clearance?: number;
}

/** A* settles this many cells for each one that the search from the goal settles. */
const SPEED_RATIO = 64;

/** A table's two searches are kept for its next path, so that a short path never pays for the whole grid. */
const searches = /* @__PURE__ */ new WeakMap<CostTable, readonly [Search, Search]>();

/**
 * Finds the cheapest path by A*. The same grid and ends give the same path in every JavaScript engine.
 *
 * @returns Undefined if there is no way, or if either end is a wall or outside the grid.
 */
export function findPath(
  grid: PathGrid,
  from: CellOrPoint,
  to: CellOrPoint,
  options: FindPathOptions = {},
): Path | undefined {
  const table = checkGrid('findPath', grid)._currentTable();
  checkKeys('findPath', options, ['smooth', 'clearance']);
  const { smooth = false, clearance = 0 } = options;
  if (!(Number.isFinite(clearance) && clearance >= 0 && clearance <= 0.5))
    throwInvalidNumber('findPath: clearance', 'from 0 to 0.5 cells', clearance);
  if (clearance > 0 && !smooth) throw new TypeError('findPath: clearance is for straight lines. Add smooth: true.');
  const ends = [cellOf('findPath: from', grid, from), cellOf('findPath: to', grid, to)];
  const [start, goal] = ends.map(({ column, row }) => table.indexOf(column, row));
  const search = table.get(start) + table.get(goal) < Infinity ? searchBetween(table, start, goal) : undefined;
  if (!search) return undefined;

  const steps: MapCell[] = [];
  for (let cell = goal; cell !== NO_CELL; cell = search.parents[cell]) steps.push(table.cellOf(cell));
  steps.reverse();
  const { cells, cost } = smooth
    ? smoothCells(table, steps, clearance)
    : { cells: steps, cost: search.distances[goal] };
  return { cells, points: cells.map(({ column, row }) => grid.cellCenter(column, row)), cost };
}

/** Returns a search that has settled the goal, or undefined if none can. */
function searchBetween(table: CostTable, start: number, goal: number): Search | undefined {
  const pair = searches.get(table) ?? [new Search(table), new Search(table)];
  searches.set(table, pair);
  const [forward, backward] = pair;
  forward.begin([start], goal);
  // A slow search from the goal finds out early that the goal is walled in, where A* would try the rest of the grid.
  backward.begin([goal]);
  let haveMet = false;
  for (let count = 1; !forward.isSettled(goal); count++) {
    if (forward.settleNext() === NO_CELL) return undefined;
    if (haveMet || count % SPEED_RATIO !== 0) continue;
    const cell = backward.settleNext();
    if (cell === NO_CELL) return undefined;
    haveMet = forward.isReached(cell);
  }
  return forward;
}
