import type { Collider } from '../collision/collider.js';
import type { ColliderBinding } from '../collision/collider-binding.js';
import { Affine } from '../math/affine.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import type { PlacedTile, TileLayer } from './tile-layer.js';

/** The cell that each tile collider stands for. */
export const placedTiles = /* @__PURE__ */ new WeakMap<Collider, PlacedTile>();

const transform = /* @__PURE__ */ new Affine();

/** Keeps the colliders of one cell at that cell, wherever its layer moves. */
export class CellBinding implements ColliderBinding {
  /** The bottom left of the cell's box, in the layer's space. */
  readonly #left: number;
  readonly #bottom: number;

  constructor(
    readonly node: TileLayer,
    column: number,
    row: number,
  ) {
    this.#left = node._map.grid.leftOf(column, row) + node._offset.x;
    this.#bottom = node._map.grid.bottomOf(column, row) + node._offset.y;
  }

  getTransform(): Affine {
    const { a, b, c, d, tx, ty } = copyWorldTransform(this.node, transform);
    transform.tx = a * this.#left + c * this.#bottom + tx;
    transform.ty = b * this.#left + d * this.#bottom + ty;
    return transform;
  }

  /** A tile stays in its cell, even if its collider is passed to `moveAndSlide`. */
  moveBy(): void {}
}
