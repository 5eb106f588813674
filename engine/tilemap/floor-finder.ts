import type { Collider } from '../collision/collider.js';
import type { MoveArea } from '../collision/collider-source.js';
import type { Shape } from '../collision/shape.js';
import type { LayerTransform } from './cell-binding.js';
import { type CellColliders, NONE } from './collider-cache.js';
import { MAX_CELL } from './grid.js';

/** World units. A cell this close to an area counts as touching it. */
const MARGIN = 1e-3;
/** World units. An area whose bottom is this close to the top of a cell rests on it. */
const RESTING = 5e-7;
/** A longer move is left to the general search. */
const MAX_CELLS = 64;

/**
 * Answers `floorsUnder` for an orthogonal layer that renders rightward, and whose shapes stay inside their cells. It is
 * made with the layer's first collider, and stops answering once the layer moves, since the colliders are then out of date.
 */
export class FloorFinder {
  /** The revision of the layer's transform that the fields below are for. It is -1 if the layer is turned or flipped. */
  readonly #revision: number;
  /** The world position of the map's top left corner, and the size of a cell in the world. */
  readonly #left: number = 0.5;
  readonly #top: number = 0.5;
  readonly #cellHeight: number = 0.5;
  readonly #columnsPerUnit: number = 0.5;
  readonly #rowsPerUnit: number = 0.5;
  readonly #floors: Collider[] = [];
  #lastLevel: Shape | null = null;

  constructor(
    private readonly transform: LayerTransform,
    private readonly cells: { at(column: number, row: number): CellColliders },
  ) {
    const revision = transform.update();
    const { a, b, c, d, tx, ty } = transform.toWorld;
    const { _map: map, _offset: offset } = transform.layer;
    this.#revision = a > 0 && d > 0 && b === 0 && c === 0 ? revision : -1;
    this.#left = tx + a * offset.x;
    this.#top = ty + d * (offset.y + map.grid.height);
    this.#cellHeight = d * map.grid.cellHeight;
    this.#columnsPerUnit = 1 / (a * map.grid.cellWidth);
    this.#rowsPerUnit = 1 / this.#cellHeight;
  }

  floorsUnder(area: MoveArea): readonly Collider[] | undefined {
    if (this.transform.update() !== this.#revision) return undefined;
    const left = Math.floor((area.left - MARGIN - this.#left) * this.#columnsPerUnit);
    const right = Math.floor((area.right + MARGIN - this.#left) * this.#columnsPerUnit);
    const top = Math.floor((this.#top - area.top - MARGIN) * this.#rowsPerUnit);
    const bottom = Math.floor((this.#top - area.bottom + MARGIN) * this.#rowsPerUnit);
    const isNear = (right - left + 1) * (bottom - top + 1) <= MAX_CELLS && Math.abs(left) + Math.abs(top) < MAX_CELL;
    if (!isNear) return undefined;

    const isResting = Math.abs(this.#top - bottom * this.#cellHeight - area.bottom) <= RESTING;
    if (!this.#isEmpty(left | 0, right | 0, top | 0, (isResting ? bottom - 1 : bottom) | 0)) return undefined;
    return isResting ? this.#floorsIn(bottom | 0, left | 0, right | 0, area) : NONE;
  }

  #floorsIn(row: number, left: number, right: number, { startX, endX }: MoveArea): Collider[] | undefined {
    // Every tile underfoot needs its collider by now, or it could not tell later that the layer has moved.
    for (let column = left; column <= right; column++) this.cells.at(column, row);
    const floors = this.#floors;
    floors[0] = this.cells.at(Math.floor((startX - this.#left) * this.#columnsPerUnit) | 0, row) as Collider;
    // A middle that is exactly on a seam stands on the left tile, as in a search.
    floors[1] = this.cells.at((Math.ceil((endX - this.#left) * this.#columnsPerUnit) - 1) | 0, row) as Collider;
    return this.#isLevel(floors[0].shape) && this.#isLevel(floors[1].shape) ? floors : undefined;
  }

  /** Whether a shape is a box that reaches along the whole top of its cell. A list of colliders has no shape. */
  #isLevel(shape: Shape | undefined): boolean {
    if (shape === this.#lastLevel) return true;
    if (!shape?.isBox) return false;
    const { cellWidth, cellHeight } = this.transform.layer._map.grid;
    const [, , topRight, topLeft] = shape.points;
    if (topLeft.x !== 0 || topRight.x !== cellWidth || topRight.y !== cellHeight) return false;
    this.#lastLevel = shape;
    return true;
  }

  #isEmpty(left: number, right: number, top: number, bottom: number): boolean {
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) if (this.cells.at(column, row) !== NONE) return false;
    return true;
  }
}
