import { Collider, type ColliderSettings } from '../collision/collider.js';
import type { ColliderSource } from '../collision/collider-source.js';
import { CollisionWorld } from '../collision/collision-world.js';
import type { Shape } from '../collision/shape.js';
import { Affine } from '../math/affine.js';
import { boundsOf, grow } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { collisionsOf } from '../scene/collisions.js';
import { Component } from '../scene/graph/component.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { CellBinding, placedTiles } from './cell-binding.js';
import { cornersOf } from './grid.js';
import type { Tile } from './tile.js';
import type { PlacedTile, TileLayer } from './tile-layer.js';
import { shapeOverhangOf, shapesOf } from './tile-shapes.js';

/** How many cells keep their colliders before those that are not in use are dropped. */
const MAX_CACHED_CELLS = 4096;
/** A diagonal motion is searched in segments of about this many cells, rather than as one box. */
const MAX_SEGMENT_CELLS = 4;

const keyOf = (column: number, row: number): number => row * (1 << 26) + column;
const layerToWorld = /* @__PURE__ */ new Affine();

/** Makes a layer's colliders only where the world asks for them, so that the size of the map does not matter. */
export class TileColliderSource extends Component implements ColliderSource {
  override persistent = true;
  /** Each cell's colliders, by `keyOf`. */
  readonly #cells = new Map<number, readonly Collider[]>();
  /** The shapes for each cell value, which is a gid with its flags. */
  readonly #shapes = new Map<number, readonly Shape[]>();
  readonly #overhang: number;
  #cacheLimit = MAX_CACHED_CELLS;

  /** @param settingsOf Returns undefined for a tile that has no collider. */
  constructor(
    private readonly layer: TileLayer,
    private readonly settingsOf: (tile: Tile) => ColliderSettings | undefined,
  ) {
    super();
    this.#overhang = shapeOverhangOf(layer._map);
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.layer._cellObservers.add(this);
    CollisionWorld.prototype.addSource.call(collisionsOf(scene), this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    CollisionWorld.prototype.removeSource.call(collisionsOf(scene), this);
    this.layer._cellObservers.delete(this);
    this.#cells.clear();
  }

  onCellChanged(column: number, row: number): void {
    const key = keyOf(column, row);
    for (const collider of this.#cells.get(key) ?? []) collider.remove();
    this.#cells.delete(key);
  }

  collidersNear(box: Readonly<Rect>, motion: Readonly<Vector2>): Collider[] {
    const { _map: map, _cells: cells, _offset: offset } = this.layer;
    const { grid } = map;
    const toWorld = copyWorldTransform(this.layer, layerToWorld);
    const area = boundsOf(cornersOf(box.x, box.y, box.width, box.height).map((corner) => toWorld.applyInverse(corner)));
    area.x -= offset.x;
    area.y -= offset.y;
    const step = toWorld.applyInverse({ x: toWorld.tx + motion.x, y: toWorld.ty + motion.y });
    const found: Collider[] = [];
    if (!Number.isFinite(area.x + area.y + step.x + step.y) || cells.range.firstRow > cells.range.lastRow) return found;
    grow(area, this.#overhang);

    let bounds: Rect | undefined;
    const search = (x: number, y: number, dx: number, dy: number): void => {
      const swept = new Rect(
        x + Math.min(0, dx),
        y + Math.min(0, dy),
        area.width + Math.abs(dx),
        area.height + Math.abs(dy),
      );
      if (Math.min(Math.abs(dx) / grid.cellWidth, Math.abs(dy) / grid.cellHeight) <= MAX_SEGMENT_CELLS)
        grid.visit(swept, cells.range, (column, row) => this.#collect(column, row, found));
      else if (swept.intersects((bounds ??= grid.boundsOf(cells.range)))) {
        search(x, y, dx / 2, dy / 2);
        search(x + dx / 2, y + dy / 2, dx / 2, dy / 2);
      }
    };
    search(area.x, area.y, step.x, step.y);
    return found;
  }

  releaseUnused(inUse: ReadonlySet<Collider>): void {
    if (this.#cells.size <= this.#cacheLimit) return;
    for (const [key, colliders] of this.#cells) if (!colliders.some((each) => inUse.has(each))) this.#cells.delete(key);
    this.#cacheLimit = MAX_CACHED_CELLS + this.#cells.size;
  }

  #collect(column: number, row: number, found: Collider[]): void {
    const value = this.layer._cells.get(column, row);
    const tile = this.layer._map.tiles.get(value);
    if (!tile) return;
    const key = keyOf(column, row);
    let colliders = this.#cells.get(key);
    if (!colliders) this.#cells.set(key, (colliders = this.#create({ column, row, tile }, value)));
    for (const collider of colliders) found.push(collider);
  }

  #create(placed: PlacedTile, value: number): Collider[] {
    const settings = this.settingsOf(placed.tile);
    if (!settings) return [];
    const shapes = this.#shapes.get(value) ?? shapesOf(this.layer._map, placed.tile, value);
    this.#shapes.set(value, shapes);
    const binding = new CellBinding(this.layer, placed.column, placed.row);
    const colliders = shapes.map((shape) => new Collider({ ...settings, shape, binding }));
    for (const collider of colliders) placedTiles.set(collider, placed);
    return colliders;
  }
}
