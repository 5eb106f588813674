import type { MapCell } from '../tilemap/grid.js';
import type { CostTable } from './cost-table.js';
import type { Axial } from './lattice.js';
import { lineCost } from './line-cost.js';

/** A line that costs the same as the steps it replaces may come out dearer by this factor, through rounding. */
const ROUNDING = 1 + 1e-12;

interface Waypoint {
  readonly at: Axial;
  /** The cost of the line from the waypoint before. */
  readonly cost: number;
}

/** Drops each cell of a path whose neighbours can be joined by a line that stays clear of walls and costs no more. */
export function smoothCells(
  table: CostTable,
  steps: readonly MapCell[],
  clearance: number,
): { cells: MapCell[]; cost: number } {
  const kept: Waypoint[] = [];
  for (const turn of turnsOf(table, steps)) {
    let { cost } = turn;
    while (kept.length >= 2) {
      const direct = lineCost(table, kept[kept.length - 2].at, turn.at, clearance);
      if (direct > (kept[kept.length - 1].cost + cost) * ROUNDING) break;
      kept.pop();
      cost = direct;
    }
    kept.push({ at: turn.at, cost });
  }
  return {
    cells: kept.map(({ at }) => table.lattice.cellAt(...at)),
    cost: kept.reduce((sum, { cost }) => sum + cost, 0),
  };
}

/** A path's ends, and the cells at which its direction changes. */
function turnsOf(table: CostTable, steps: readonly MapCell[]): Waypoint[] {
  const { lattice } = table;
  const places = steps.map(({ column, row }): Axial => [lattice.uOf(column, row), lattice.vOf(column, row)]);
  const costs = steps.map(({ column, row }) => table.get(table.indexOf(column, row)));
  const turns: Waypoint[] = [{ at: places[0], cost: 0 }];
  let cost = 0;
  for (let index = 1; index < places.length; index++) {
    const [[u, v], [lastU, lastV], next] = [places[index], places[index - 1], places.at(index + 1)];
    cost += (lattice.lengthOf(u - lastU, v - lastV) * (costs[index - 1] + costs[index])) / 2;
    if (next && next[0] - u === u - lastU && next[1] - v === v - lastV) continue;
    turns.push({ at: places[index], cost });
    cost = 0;
  }
  return turns;
}
