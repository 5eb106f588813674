import type { Collider } from '../collision/collider.js';
import type { ColliderBinding } from '../collision/collider-binding.js';
import { Affine } from '../math/affine.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import { transformVersionOf } from '../scene/graph/translate.js';
import type { PlacedTile, TileLayer } from './tile-layer.js';

/** The cell that each tile collider stands for. */
export const placedTiles = /* @__PURE__ */ new WeakMap<Collider, PlacedTile>();

const transform = /* @__PURE__ */ new Affine();

/** A layer's world transform, worked out once for all of its cells. */
export class LayerTransform {
  readonly toWorld = new Affine();
  /** Counts the changes of `toWorld`. */
  #revision = 0;
  #version = -1;

  constructor(readonly layer: TileLayer) {}

  /** Brings `toWorld` up to date, and returns a number that changes whenever it does. */
  update(): number {
    const version = transformVersionOf(this.layer);
    if (version < 0 || version !== this.#version) this.#read();
    this.#version = version;
    return this.#revision;
  }

  /** The layer has a new scene, whose versions say nothing of the last one's. */
  invalidate(): void {
    this.#version = -1;
  }

  #read(): void {
    const { a, b, c, d, tx, ty } = copyWorldTransform(this.layer, transform);
    const known = this.toWorld;
    if (a === known.a && b === known.b && c === known.c && d === known.d && tx === known.tx && ty === known.ty) return;
    known.set(a, b, c, d, tx, ty);
    this.#revision++;
  }
}

/** Keeps one collider at its cell, wherever its layer moves. */
export class CellBinding implements ColliderBinding {
  #revision = -1;

  constructor(
    private readonly layerTransform: LayerTransform,
    private readonly cell: PlacedTile,
  ) {}

  get node(): TileLayer {
    return this.layerTransform.layer;
  }

  getTransform(): Affine | undefined {
    const revision = this.layerTransform.update();
    if (revision === this.#revision) return undefined;
    this.#revision = revision;
    return this.#place();
  }

  /** A tile stays in its cell, even if its collider is passed to `moveAndSlide`. */
  moveBy(): void {}

  #place(): Affine {
    const { _map: map, _offset: offset } = this.node;
    const { a, b, c, d, tx, ty } = this.layerTransform.toWorld;
    const left = map.grid.leftOf(this.cell.column, this.cell.row) + offset.x;
    const bottom = map.grid.bottomOf(this.cell.column, this.cell.row) + offset.y;
    return transform.set(a, b, c, d, a * left + c * bottom + tx, b * left + d * bottom + ty);
  }
}
