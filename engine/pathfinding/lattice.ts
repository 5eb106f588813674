import type { MapCell } from '../tilemap/grid.js';

/** A position or an offset along a lattice's two axes. */
export type Axial = readonly [u: number, v: number];

/** A move to a neighbouring cell. */
export interface Step {
  readonly columns: number;
  readonly rows: number;
  /** In cells: 1, or the root of 2 for a diagonal. */
  readonly length: number;
  /** A bit for each earlier step of the list that must be open too, so that a diagonal cuts no corner. */
  readonly needs: number;
}

/** How every other line of a staggered or hexagonal map is shifted by half a cell. */
export interface Stagger {
  /** Whether the lines are columns, rather than rows. */
  readonly shiftsColumns: boolean;
  readonly shiftsOdd: boolean;
  /** The length of a hexagon's straight side, over the distance between lines. It is 0 for diamonds. */
  readonly side: number;
}

const axials = (us: readonly number[], vs: readonly number[]): Axial[] => us.map((u, at) => [u, vs[at]]);

/**
 * Says which cells are neighbours and how far apart cells are. It gives each cell axial coordinates, u and v, in which
 * every cell has its neighbours at the same offsets. They are the column and row unless the grid is staggered.
 */
export class Lattice {
  readonly isHexagonal: boolean;
  /** The offsets of the cells that share a side with a cell. */
  readonly sides: readonly Axial[];
  /** The same, followed by the cells that share only a corner. */
  readonly surroundings: readonly Axial[];
  /** Half of a cell's corners, from its centre. The others lie opposite. */
  readonly corners: readonly Axial[];
  /** The steps from a cell on an even line, and from one on an odd line. Those across a side come first. */
  readonly #steps: readonly (readonly Step[])[];

  constructor(
    private readonly hasDiagonals: boolean,
    private readonly stagger?: Stagger,
  ) {
    const half = (stagger?.side ?? 0) / 4;
    this.isHexagonal = half > 0;
    this.sides = this.isHexagonal
      ? axials([1, 0, -1, 0, 1, -1], [0, 1, 0, -1, 1, -1])
      : axials([1, 0, -1, 0], [0, 1, 0, -1]);
    this.surroundings = this.isHexagonal ? this.sides : [...this.sides, ...axials([1, -1, -1, 1], [1, 1, -1, -1])];
    this.corners = axials([0.5 + half, 0.5 - half, 0.5 - half], [0.5 - half, 0.5 + half, half - 0.5]);
    this.#steps = [0, 1].map((line) =>
      (hasDiagonals ? this.surroundings : this.sides).map(([u, v], at) => {
        const { column, row } = this.cellAt(this.uOf(line, line) + u, this.vOf(line, line) + v);
        // Diagonal number n lies between sides n and n + 1.
        const needs = at < this.sides.length ? 0 : (1 << (at % 4)) | (1 << ((at + 1) % 4));
        return { columns: column - line, rows: row - line, length: this.lengthOf(u, v), needs };
      }),
    );
  }

  stepsFrom(column: number, row: number): readonly Step[] {
    return this.#steps[(this.stagger?.shiftsColumns ? column : row) & 1];
  }

  uOf(column: number, row: number): number {
    const { stagger } = this;
    if (!stagger) return column;
    const line = stagger.shiftsColumns ? column : row;
    return (stagger.shiftsColumns ? row : column) + ((stagger.shiftsOdd ? line + 1 : line) >> 1);
  }

  vOf(column: number, row: number): number {
    const { stagger } = this;
    return stagger ? this.uOf(column, row) - (stagger.shiftsColumns ? column : row) : row;
  }

  cellAt(u: number, v: number): MapCell {
    const { stagger } = this;
    if (!stagger) return { column: u, row: v };
    const line = u - v;
    const along = u - ((stagger.shiftsOdd ? line + 1 : line) >> 1);
    return stagger.shiftsColumns ? { column: line, row: along } : { column: along, row: line };
  }

  /** The dot product of two offsets. The axes of a hexagonal lattice are 120 degrees apart. */
  dot(u: number, v: number, otherU: number, otherV: number): number {
    return u * otherU + v * otherV - (this.isHexagonal ? (u * otherV + v * otherU) / 2 : 0);
  }

  /** The straight length of an offset, in cells. */
  lengthOf(u: number, v: number): number {
    return Math.sqrt(this.dot(u, v, u, v));
  }

  /** The length of the shortest chain of steps that covers an offset, in cells. */
  walkLengthOf(u: number, v: number): number {
    const longer = Math.max(Math.abs(u), Math.abs(v));
    const shorter = Math.min(Math.abs(u), Math.abs(v));
    if (this.isHexagonal) return Math.max(longer, Math.abs(u - v));
    return longer + shorter * (this.hasDiagonals ? Math.SQRT2 - 1 : 1);
  }
}
