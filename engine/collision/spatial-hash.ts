import type { Vector2 } from '../math/vector.js';
import type { Box } from './hull.js';
import type { SweptBox } from './swept-box.js';

/** Cell numbers wrap at this power of two, so that a column and a row fit in one small integer. */
const WRAP = 1 << 15;
/** Cells are 1 world unit across, or this many times that, and so on. */
const CELL_GROWTH = 4;

/** The cells of one width and height. Only those that hold something exist. */
interface Level<Item> {
  readonly width: number;
  readonly height: number;
  readonly cells: Map<number, Set<Item>>;
}

/**
 * A spatial hash in which one item can be moved or deleted in constant time. Each item lives in the cell of its
 * bottom-left corner, in a level whose cells are larger than the item, so it reaches only into the neighbouring cells.
 */
export class SpatialHash<Item> {
  readonly #levels: Level<Item>[] = [];
  readonly #places = new Map<Item, { readonly level: Level<Item>; readonly key: number }>();

  /** Adds an item with a box that is relative to (x, y), or moves it there. */
  set(item: Item, { x, y, left, bottom, right, top }: Box & Vector2): void {
    const level = this.#levelOf(cellSizeFor(x + right - (x + left)), cellSizeFor(y + top - (y + bottom)));
    const key = keyOf(Math.floor((x + left) / level.width), Math.floor((y + bottom) / level.height));
    const place = this.#places.get(item);
    if (place?.level === level && place.key === key) return;
    if (place) leaveCell(place.level, place.key, item);
    this.#places.set(item, { level, key });
    level.cells.set(key, (level.cells.get(key) ?? new Set<Item>()).add(item));
  }

  delete(item: Item): void {
    const place = this.#places.get(item);
    if (place) leaveCell(place.level, place.key, item);
    this.#places.delete(item);
  }

  /** Visits, once each, the items that the box touches on its way, and some that are only near it. */
  forEachNear(box: SweptBox, visit: (item: Item) => void): void {
    for (const { width, height, cells } of this.#levels) {
      const firstRow = Math.floor(box.bottom / height) - 1;
      const rows = Math.floor(box.top / height) - firstRow + 1;
      const columns = (box.right - box.left) / width + 3;
      const visits = rows * Math.min(columns, box.area.width / width + 3) + columns * (box.area.height / height + 2);
      // A path that covers more cells than exist is quicker to answer from all of them. So is an endless one.
      if (!(Math.min(visits, rows * columns) < cells.size && Math.max(rows, columns) < WRAP)) {
        for (const cell of cells.values()) cell.forEach(visit);
        continue;
      }
      for (let row = 0; row < rows; row++) {
        // The items of a row reach into the row above it.
        const bottom = (firstRow + row) * height;
        const firstColumn = Math.floor(box.leftBetween(bottom, bottom + 2 * height) / width) - 1;
        const count = Math.floor(box.rightBetween(bottom, bottom + 2 * height) / width) - firstColumn + 1;
        for (let column = 0; column < count; column++)
          cells.get(keyOf((firstColumn | 0) + column, (firstRow | 0) + row))?.forEach(visit);
      }
    }
  }

  #levelOf(width: number, height: number): Level<Item> {
    for (const level of this.#levels) if (level.width === width && level.height === height) return level;
    const level = { width, height, cells: new Map() };
    this.#levels.push(level);
    return level;
  }
}

function cellSizeFor(size: number): number {
  let cellSize = 1;
  while (cellSize <= size && cellSize < Infinity) cellSize *= CELL_GROWTH;
  return cellSize;
}

const keyOf = (column: number, row: number): number => (column & (WRAP - 1)) + (row & (WRAP - 1)) * WRAP;

function leaveCell<Item>({ cells }: Level<Item>, key: number, item: Item): void {
  const cell = cells.get(key);
  if (cell?.delete(item) && cell.size === 0) cells.delete(key);
}
