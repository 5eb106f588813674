import { directionBetween, type Vector2 } from '../math/vector.js';
import type { MapCell } from '../tilemap/grid.js';
import { NO_CELL } from './cost-table.js';
import { type CellOrPoint, cellOf, checkGrid, isCell, type PathGrid } from './path-grid.js';
import { Search } from './search.js';

/**
 * The cheapest way from every cell of a grid to the nearest goal, for any number of agents to share. It follows changes
 * to the grid, and searches only as far as it is asked. Each answer is undefined where no goal can be reached, in a
 * wall, and outside the grid.
 */
export class FlowField {
  readonly #grid: PathGrid;
  #goals: readonly MapCell[] = [];
  #search: Search;
  /** The table's version when the search began, or undefined if it must begin again. */
  #version: number | undefined;

  /** @param goals One goal or several. Those in a wall or outside the grid are ignored while that is so. */
  constructor(grid: PathGrid, goals: CellOrPoint | readonly CellOrPoint[]) {
    this.#grid = checkGrid('FlowField', grid);
    this.#goals = cellsOf('FlowField: a goal', grid, goals);
    this.#search = new Search(grid._currentTable());
  }

  /** The goals' cells. */
  get goals(): readonly MapCell[] {
    return this.#goals;
  }

  /** Replaces the goals. It costs nothing if their cells stay the same, so it can be called on every frame. */
  setGoals(goals: CellOrPoint | readonly CellOrPoint[]): void {
    const [cells, old] = [cellsOf('setGoals: a goal', this.#grid, goals), this.#goals];
    const isSame = ({ column, row }: MapCell, at: number): boolean => column === old[at].column && row === old[at].row;
    if (cells.length === old.length && cells.every(isSame)) return;
    this.#goals = cells;
    this.#version = undefined;
  }

  /** The cost of the way from a cell to the nearest goal, as `path.cost` counts it. It is 0 at a goal. */
  distanceAt(place: CellOrPoint): number | undefined {
    const cell = this.#settle('distanceAt: the place', place);
    return cell === NO_CELL ? undefined : this.#search.distances[cell];
  }

  /** The neighbour to step to. At a goal it is the goal's own cell. */
  nextCell(place: CellOrPoint): MapCell | undefined {
    const cell = this.#settle('nextCell: the place', place);
    if (cell === NO_CELL) return undefined;
    const { table, parents } = this.#search;
    return table.cellOf(parents[cell] === NO_CELL ? cell : parents[cell]);
  }

  /** A unit vector in the grid's space, from a point or a cell's centre to the next cell's centre. It is (0, 0) at a goal. */
  directionAt(place: CellOrPoint): Vector2 | undefined {
    const cell = this.#settle('directionAt: the place', place);
    if (cell === NO_CELL) return undefined;
    const next = this.#search.parents[cell];
    if (next === NO_CELL) return { x: 0, y: 0 };
    return directionBetween(isCell(place) ? this.#centerOf(cell) : place, this.#centerOf(next));
  }

  #centerOf(cell: number): Vector2 {
    const { table } = this.#search;
    return this.#grid.cellCenter(table.columnOf(cell), table.rowOf(cell));
  }

  /** Searches until the way from a place is known. Returns the place's index, or `NO_CELL` if there is no way. */
  #settle(what: string, place: CellOrPoint): number {
    const { column, row } = cellOf(what, this.#grid, place);
    const search = this.#currentSearch();
    const cell = search.table.indexOf(column, row);
    if (search.table.get(cell) === Infinity) return NO_CELL;
    while (!search.isSettled(cell)) if (search.settleNext() === NO_CELL) return NO_CELL;
    return cell;
  }

  #currentSearch(): Search {
    const table = this.#grid._currentTable();
    if (table !== this.#search.table) this.#search = new Search(table);
    else if (table.version === this.#version) return this.#search;
    this.#search.begin(this.#goals.map(({ column, row }) => table.indexOf(column, row)));
    this.#version = table.version;
    return this.#search;
  }
}

function cellsOf(what: string, grid: PathGrid, places: CellOrPoint | readonly CellOrPoint[]): MapCell[] {
  return [places].flat().map((place) => {
    const { column, row } = cellOf(what, grid, place);
    return { column, row };
  });
}
