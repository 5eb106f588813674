import { type CostTable, NO_CELL } from './cost-table.js';
import { MinHeap } from './min-heap.js';

/**
 * Open ground has very many equally cheap paths, and rounding would make A* try them all. Raising the estimate by one
 * part in a billion makes it finish one, which costs at most that share more than the best.
 */
const TIE_BREAK = 1 + 1e-9;

/**
 * A search outward from some cells, which its caller advances one cell at a time: A* when it has a target, and
 * Dijkstra's search otherwise. Cells are indices of the table. Beginning again takes constant time.
 */
export class Search {
  /** For each reached cell, the cost of the best way so far from a source. */
  readonly distances: Float64Array;
  /** For each reached cell, the cell before it on that way. A source has `NO_CELL`. */
  readonly parents: Int32Array;
  /** A reached cell holds `#mark`, and a settled one `#mark + 1`. Lower values are left from earlier searches. */
  readonly #marks: Uint32Array;
  readonly #open = new MinHeap();
  #mark = 0;
  #targetU = 0;
  #targetV = 0;
  /** The estimated cost of each cell's length on the way to the target, or 0 without a target. */
  #estimate = 0;

  constructor(readonly table: CostTable) {
    this.distances = new Float64Array(table.costs.length);
    this.parents = new Int32Array(table.costs.length);
    this.#marks = new Uint32Array(table.costs.length);
  }

  /** Sources that are walls or `NO_CELL` are left out. */
  begin(sources: readonly number[], target = NO_CELL): void {
    const { table } = this;
    if (this.#mark > 1e9) this.#marks.fill((this.#mark = 0));
    this.#mark += 2;
    this.#open.clear();
    this.#estimate = 0;
    if (target !== NO_CELL) {
      this.#estimate = table.lowestCost * TIE_BREAK;
      this.#targetU = table.lattice.uOf(table.columnOf(target), table.rowOf(target));
      this.#targetV = table.lattice.vOf(table.columnOf(target), table.rowOf(target));
    }
    for (const source of sources) {
      if (table.get(source) === Infinity) continue;
      this.#marks[source] = this.#mark;
      this.distances[source] = 0;
      this.parents[source] = NO_CELL;
      this.#open.push(source, 0);
    }
  }

  isReached(cell: number): boolean {
    return this.#marks[cell] >= this.#mark;
  }

  /** Whether the cell's distance and parent are final. */
  isSettled(cell: number): boolean {
    return this.#marks[cell] > this.#mark;
  }

  /** Settles the most promising cell and returns it, or returns `NO_CELL` if none is left. */
  settleNext(): number {
    while (!this.#open.isEmpty) {
      // A cell is queued again each time that a better way to it is found.
      const cell = this.#open.pop();
      if (this.isSettled(cell)) continue;
      this.#marks[cell] = this.#mark + 1;
      this.#reachNeighbours(cell);
      return cell;
    }
    return NO_CELL;
  }

  /** This is the hot loop, so it reads the table's arrays directly. */
  #reachNeighbours(cell: number): void {
    const { distances, parents } = this;
    const { costs, lattice, area } = this.table;
    const { columns, rows } = area;
    const marks = this.#marks;
    const reached = this.#mark;
    const down = (cell / columns) | 0;
    const across = cell - down * columns;
    const steps = lattice.stepsFrom(area.column + across, area.row + down);
    let openSteps = 0;
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      const nextAcross = across + step.columns;
      const nextDown = down + step.rows;
      if (nextAcross < 0 || nextAcross >= columns || nextDown < 0 || nextDown >= rows) continue;
      const next = nextDown * columns + nextAcross;
      if (costs[next] === Infinity || (openSteps & step.needs) !== step.needs) continue;
      openSteps |= 1 << at;
      if (marks[next] > reached) continue;
      const distance = distances[cell] + (step.length * (costs[cell] + costs[next])) / 2;
      if (marks[next] === reached && distances[next] <= distance) continue;
      marks[next] = reached;
      distances[next] = distance;
      parents[next] = cell;
      this.#open.push(next, distance + this.#estimateFrom(area.column + nextAcross, area.row + nextDown));
    }
  }

  #estimateFrom(column: number, row: number): number {
    if (this.#estimate === 0) return 0;
    const { lattice } = this.table;
    const u = lattice.uOf(column, row) - this.#targetU;
    return this.#estimate * lattice.walkLengthOf(u, lattice.vOf(column, row) - this.#targetV);
  }
}
