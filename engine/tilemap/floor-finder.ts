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

/** Answers `floorUnder` for an orthogonal layer whose shapes stay inside their cells. It reads cells, and no hulls. */
export class FloorFinder {
  #revision = -1;
  /** False while the layer is turned, skewed or flipped. */
  #isUpright = false;
  /** The world position of the map's top left corner, and the size of a cell in the world. */
  #left = 0.5;
  #top = 0.5;
  #cellHeight = 0.5;
  #columnsPerUnit = 0.5;
  #rowsPerUnit = 0.5;
  #lastLevel: Shape | null = null;

  constructor(
    private readonly transform: LayerTransform,
    private readonly cells: { at(column: number, row: number): CellColliders },
  ) {}

  floorUnder(area: MoveArea): Collider | null | undefined {
    if (this.transform.update() !== this.#revision) this.#readTransform();
    const left = Math.floor((area.left - MARGIN - this.#left) * this.#columnsPerUnit);
    const right = Math.floor((area.right + MARGIN - this.#left) * this.#columnsPerUnit);
    const top = Math.floor((this.#top - area.top - MARGIN) * this.#rowsPerUnit);
    const bottom = Math.floor((this.#top - area.bottom + MARGIN) * this.#rowsPerUnit);
    const isNear = (right - left + 1) * (bottom - top + 1) <= MAX_CELLS && Math.abs(left) + Math.abs(top) < MAX_CELL;
    if (!this.#isUpright || !isNear) return undefined;

    let floor: Collider | null = null;
    if (Math.abs(this.#top - bottom * this.#cellHeight - area.bottom) <= RESTING) {
      const cell = this.cells.at(Math.floor((area.footX - this.#left) * this.#columnsPerUnit) | 0, bottom | 0);
      if (this.#isLevel((cell as Collider).shape)) floor = cell as Collider;
    }
    return this.#isEmpty(left | 0, right | 0, top | 0, (floor ? bottom - 1 : bottom) | 0) ? floor : undefined;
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

  #readTransform(): void {
    const { layer, toWorld } = this.transform;
    const { a, b, c, d, tx, ty } = toWorld;
    const { cellWidth, cellHeight, height } = layer._map.grid;
    this.#revision = this.transform.update();
    this.#isUpright = a > 0 && d > 0 && b === 0 && c === 0;
    this.#left = tx + a * layer._offset.x;
    this.#top = ty + d * (layer._offset.y + height);
    this.#cellHeight = d * cellHeight;
    this.#columnsPerUnit = 1 / (a * cellWidth);
    this.#rowsPerUnit = 1 / this.#cellHeight;
  }
}
