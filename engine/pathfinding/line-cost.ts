import type { CostTable } from './cost-table.js';
import type { Axial } from './lattice.js';

/** In cells. A line that passes this close to a wall touches it. */
const TOUCH = 1e-9;
/** The area of a hexagon whose neighbours are 1 away. */
const HEXAGON_AREA = 0.8660254037844386;

/**
 * The cost of the straight line between the centres of two different cells: its length in each cell times that cell's
 * cost. It is Infinity if the line touches a wall, or comes nearer to one than `clearance` cells.
 */
export function lineCost(table: CostTable, [fromU, fromV]: Axial, [toU, toV]: Axial, clearance: number): number {
  const { lattice } = table;
  const [lineU, lineV] = [toU - fromU, toV - fromV];
  const length = lattice.lengthOf(lineU, lineV);
  // From here on, positions are relative to the line's start.
  const costAt = (u: number, v: number): number => {
    const { column, row } = lattice.cellAt(fromU + u, fromV + v);
    return table.get(table.indexOf(column, row));
  };
  const along = (u: number, v: number): number => lattice.dot(u, v, lineU, lineV);
  const aside = (u: number, v: number): number =>
    (Math.abs(u * lineV - v * lineU) * (lattice.isHexagonal ? HEXAGON_AREA : 1)) / length;
  const reach = Math.max(...lattice.corners.map(([u, v]) => aside(u, v))) + Math.max(TOUCH, clearance - TOUCH);
  // A wall whose centre lies beyond either end is at least half a cell from the line.
  const isInTheWay = (u: number, v: number): boolean =>
    aside(u, v) < reach && along(u, v) > 0 && along(u, v) < along(lineU, lineV) && costAt(u, v) === Infinity;
  const exits = lattice.sides.filter(([u, v]) => along(u, v) > 0);

  let [u, v, entered, total] = [0, 0, 0, 0];
  for (;;) {
    const cost = costAt(u, v);
    if (cost === Infinity) return Infinity;
    for (const offset of lattice.surroundings) if (isInTheWay(u + offset[0], v + offset[1])) return Infinity;
    // The line leaves a cell where it first comes as near to a neighbour's centre as to the cell's own.
    let left = 1;
    let exit: Axial | undefined;
    for (const side of exits) {
      const share = (lattice.dot(u, v, side[0], side[1]) + 0.5) / along(side[0], side[1]);
      if (share >= left) continue;
      left = share;
      exit = side;
    }
    total += (left - entered) * cost;
    if (!exit) return total * length;
    entered = left;
    u += exit[0];
    v += exit[1];
  }
}
