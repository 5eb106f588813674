import type { TiledMapData } from '../formats/tiled/tiled-data.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { CellRange } from './cell-store.js';
import { type CellVisitor, cornersOf, Grid, type MapCell } from './grid.js';

export function gridOf(map: TiledMapData): Grid {
  if (map.orientation === 'orthogonal') return new OrthogonalGrid(map);
  return map.orientation === 'isometric' ? new IsometricGrid(map) : new StaggeredGrid(map);
}

class OrthogonalGrid extends Grid {
  readonly width = this.map.columns * this.cellWidth;
  readonly height = this.map.rows * this.cellHeight;
  readonly outline = cornersOf(0, 0, this.cellWidth, this.cellHeight);
  readonly #isLeftward = this.map.renderOrder.startsWith('left');
  readonly #isUpward = this.map.renderOrder.endsWith('up');

  leftOf(column: number): number {
    return column * this.cellWidth;
  }

  bottomOf(_column: number, row: number): number {
    return this.height - (row + 1) * this.cellHeight;
  }

  /** A cell owns its left and bottom edges. */
  override cellAt({ x, y }: Readonly<Vector2>): MapCell {
    return { column: Math.floor(x / this.cellWidth) + 0, row: this.map.rows - 1 - Math.floor(y / this.cellHeight) };
  }

  visit(area: Rect, range: CellRange, visitor: CellVisitor): void {
    const left = Math.max(range.firstColumn, Math.ceil(area.x / this.cellWidth) - 1);
    const right = Math.min(range.lastColumn, Math.floor(area.right / this.cellWidth));
    const top = Math.max(range.firstRow, Math.ceil((this.height - area.top) / this.cellHeight) - 1);
    const bottom = Math.min(range.lastRow, Math.floor((this.height - area.y) / this.cellHeight));
    const isLeftward = this.#isLeftward;
    const isUpward = this.#isUpward;
    for (let down = 0; down <= bottom - top; down++) {
      const row = isUpward ? bottom - down : top + down;
      for (let across = 0; across <= right - left; across++) visitor(isLeftward ? right - across : left + across, row);
    }
  }
}

class IsometricGrid extends Grid {
  readonly width = Math.floor(((this.map.columns + this.map.rows) * this.cellWidth) / 2);
  readonly height = Math.floor(((this.map.columns + this.map.rows) * this.cellHeight) / 2);
  readonly outline = hexagonOf(this.cellWidth, this.cellHeight, 0, 0);

  leftOf(column: number, row: number): number {
    return ((column - row + this.map.rows - 1) * this.cellWidth) / 2;
  }

  bottomOf(column: number, row: number): number {
    return this.height - ((column + row + 2) * this.cellHeight) / 2;
  }

  /** Objects are measured along the two slanting axes, in units of the cell's height. */
  override fromTiled(x: number, y: number): Vector2 {
    return { x: (((x - y) / this.cellHeight + this.map.rows) * this.cellWidth) / 2, y: this.height - (x + y) / 2 };
  }

  /** Cells at the same height share `column + row`, and `column - row` tells how far right they are. */
  visit(area: Rect, { firstColumn, lastColumn, firstRow, lastRow }: CellRange, visitor: CellVisitor): void {
    const leftmost = (2 * area.x) / this.cellWidth - this.map.rows - 1;
    const rightmost = (2 * area.right) / this.cellWidth - this.map.rows + 1;
    const top = Math.max(firstColumn + firstRow, Math.ceil((2 * (this.height - area.top)) / this.cellHeight) - 2);
    const bottom = Math.min(lastColumn + lastRow, Math.floor((2 * (this.height - area.y)) / this.cellHeight));
    for (let level = top; level <= bottom; level++) {
      const first = Math.max(firstColumn, level - lastRow, Math.ceil((level + leftmost) / 2));
      const last = Math.min(lastColumn, level - firstRow, Math.floor((level + rightmost) / 2));
      for (let column = first; column <= last; column++) visitor(column, level - column);
    }
  }
}

/** Hexagons, and the diamonds of a staggered map, which are hexagons whose straight sides have no length. */
class StaggeredGrid extends Grid {
  readonly width: number;
  readonly height: number;
  readonly outline: Vector2[];
  /** Whether columns are shifted down, rather than rows to the right. */
  readonly #shiftsColumns = this.map.staggerAxis === 'x';
  readonly #shiftedParity = this.map.staggerIndex === 'odd' ? 1 : 0;
  readonly #shift: number;
  readonly #stepX: number;
  readonly #stepY: number;

  constructor(map: TiledMapData) {
    super(map);
    // Tiled rounds the size down to even, so that cells lie on whole pixels.
    const width = (this.cellWidth = Math.max(2, map.tileWidth & ~1));
    const height = (this.cellHeight = Math.max(2, map.tileHeight & ~1));
    const side = map.orientation === 'hexagonal' ? map.hexSideLength : 0;
    const [sideX, sideY] = this.#shiftsColumns ? [side, 0] : [0, side];
    const slopeX = Math.trunc((width - sideX) / 2);
    const slopeY = Math.trunc((height - sideY) / 2);
    this.#shift = this.#shiftsColumns ? slopeY : slopeX;
    this.#stepX = this.#shiftsColumns ? slopeX + sideX : width;
    this.#stepY = this.#shiftsColumns ? height : slopeY + sideY;
    this.width = map.columns * this.#stepX + (this.#shiftsColumns || map.rows > 1 ? slopeX : 0);
    this.height = map.rows * this.#stepY + (!this.#shiftsColumns || map.columns > 1 ? slopeY : 0);
    this.outline = hexagonOf(width, height, Math.min(sideX, width), Math.min(sideY, height));
  }

  leftOf(column: number, row: number): number {
    return column * this.#stepX + (!this.#shiftsColumns && (row & 1) === this.#shiftedParity ? this.#shift : 0);
  }

  bottomOf(column: number, row: number): number {
    const shift = this.#shiftsColumns && (column & 1) === this.#shiftedParity ? this.#shift : 0;
    return this.height - row * this.#stepY - shift - this.cellHeight;
  }

  visit(area: Rect, range: CellRange, visitor: CellVisitor): void {
    const reachX = this.cellWidth + this.#shift;
    const reachY = this.cellHeight + this.#shift;
    const left = Math.max(range.firstColumn, Math.ceil((area.x - reachX) / this.#stepX));
    const right = Math.min(range.lastColumn, Math.floor(area.right / this.#stepX));
    const top = Math.max(range.firstRow, Math.ceil((this.height - area.top - reachY) / this.#stepY));
    const bottom = Math.min(range.lastRow, Math.floor((this.height - area.y) / this.#stepY));
    // The higher columns of a row lie behind the lower ones.
    const lead = (left & 1) === this.#shiftedParity ? 1 : 0;
    for (let row = top; row <= bottom; row++) {
      if (this.#shiftsColumns) {
        for (let column = left + lead; column <= right; column += 2) visitor(column, row);
        for (let column = left + 1 - lead; column <= right; column += 2) visitor(column, row);
      } else for (let column = left; column <= right; column++) visitor(column, row);
    }
  }
}

/** A hexagon, counter-clockwise, with horizontal sides of `sideX` or vertical sides of `sideY`. Both 0 give a diamond. */
function hexagonOf(width: number, height: number, sideX: number, sideY: number): Vector2[] {
  const [left, right] = [(width - sideX) / 2, (width + sideX) / 2];
  const [bottom, top] = [(height - sideY) / 2, (height + sideY) / 2];
  const xs = [left, right, width, width, right, left, 0, 0];
  const ys = [0, 0, bottom, top, height, height, top, bottom];
  return xs.map((x, at) => ({ x, y: ys[at] })).filter(({ x, y }, at) => x !== xs.at(at - 1) || y !== ys.at(at - 1));
}
