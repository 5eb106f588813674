import { throwInvalidNumber } from '../checks/checks.js';
import type { TiledMapData } from '../formats/tiled/tiled-data.js';
import { boundsOf } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { CellRange } from './cell-store.js';

/** A cell as Tiled numbers it: columns run to the right and rows down. An infinite map has negative ones too. */
export interface MapCell {
  /** The cell's number from the left, starting at 0. */
  readonly column: number;
  /** The cell's number from the top, starting at 0. */
  readonly row: number;
}

export type CellVisitor = (column: number, row: number) => void;

/** Columns and rows lie nearer to 0 than this. */
export const MAX_CELL = 1 << 25;

export function checkCell(what: string, index: number): number {
  return Number.isInteger(index) && Math.abs(index) < MAX_CELL
    ? index
    : throwInvalidNumber(what, `a whole number within ±${MAX_CELL} (cellAt gives the cell of a point)`, index);
}

/** Where cells lie in a map's own space: y up, from the bottom left of its declared size. */
export abstract class Grid {
  /** The size of one cell's bounding box. */
  cellWidth: number;
  cellHeight: number;
  abstract readonly width: number;
  abstract readonly height: number;
  /** A cell's corners, from the bottom left of its box. */
  abstract readonly outline: readonly Vector2[];

  constructor(protected readonly map: TiledMapData) {
    this.cellWidth = map.tileWidth;
    this.cellHeight = map.tileHeight;
  }

  /** The edges of a cell's box. */
  abstract leftOf(column: number, row: number): number;
  abstract bottomOf(column: number, row: number): number;

  /** Visits, back to front, the cells of `range` whose boxes may meet `area`. Other cells cost nothing. */
  abstract visit(area: Rect, range: CellRange, visitor: CellVisitor): void;

  /** Converts an object's position from Tiled's coordinates to the map's space. */
  fromTiled(x: number, y: number): Vector2 {
    return { x, y: this.height - y };
  }

  centerOf(column: number, row: number): Vector2 {
    return { x: this.leftOf(column, row) + this.cellWidth / 2, y: this.bottomOf(column, row) + this.cellHeight / 2 };
  }

  /** The cell that a point lies deepest in. A point on an edge gives the cell that is drawn later. */
  cellAt({ x, y }: Readonly<Vector2>): MapCell {
    const all = { firstColumn: -Infinity, lastColumn: Infinity, firstRow: -Infinity, lastRow: Infinity };
    let best = { column: 0, row: 0 };
    let deepest = -Infinity;
    this.visit(new Rect(x, y, 0, 0), all, (column, row) => {
      const depth = depthIn(this.outline, x - this.leftOf(column, row), y - this.bottomOf(column, row));
      if (depth < deepest) return;
      deepest = depth;
      best = { column: column + 0, row: row + 0 };
    });
    return best;
  }

  /** The bounding box of a range of cells that is not empty. */
  boundsOf({ firstColumn, lastColumn, firstRow, lastRow }: CellRange): Rect {
    // On a staggered grid, the cell beside a corner may stick out further than the corner does.
    const ends = (first: number, last: number): number[] => [first, Math.min(first + 1, last), last];
    const cells = ends(firstColumn, lastColumn).flatMap((column) =>
      ends(firstRow, lastRow).map((row) => [column, row]),
    );
    const bounds = boundsOf(
      cells.map(([column, row]) => ({ x: this.leftOf(column, row), y: this.bottomOf(column, row) })),
    );
    bounds.width += this.cellWidth;
    bounds.height += this.cellHeight;
    return bounds;
  }
}

/** A rectangle's corners, counter-clockwise. */
export function cornersOf(left: number, bottom: number, width: number, height: number): Vector2[] {
  return [
    { x: left, y: bottom },
    { x: left + width, y: bottom },
    { x: left + width, y: bottom + height },
    { x: left, y: bottom + height },
  ];
}

/** Returns a positive number for a point inside a counter-clockwise outline, and a negative number outside. */
function depthIn(outline: readonly Vector2[], x: number, y: number): number {
  return outline.reduce((least, to, index) => {
    const from = outline.at(index - 1) as Vector2;
    return Math.min(least, (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  }, Infinity);
}
