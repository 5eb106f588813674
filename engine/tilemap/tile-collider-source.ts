import { Collider, type ColliderSettings } from '../collision/collider.js';
import type { ColliderSource, MoveArea } from '../collision/collider-source.js';
import { CollisionWorld } from '../collision/collision-world.js';
import type { Shape } from '../collision/shape.js';
import { empty } from '../math/arrays.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { collisionsOf } from '../scene/collisions.js';
import { Component } from '../scene/graph/component.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { CellBinding, LayerTransform, placedTiles } from './cell-binding.js';
import { type CellColliders, ColliderCache, NONE } from './collider-cache.js';
import { FloorFinder } from './floor-finder.js';
import type { Tile } from './tile.js';
import type { TileLayer } from './tile-layer.js';
import { shapeOverhangOf, shapesOf } from './tile-shapes.js';

/** A diagonal motion is searched in segments of about this many cells, rather than as one box. */
const MAX_SEGMENT_CELLS = 4;

/** Makes a layer's colliders only where the world asks for them, so that the size of the map does not matter. */
export class TileColliderSource extends Component implements ColliderSource {
  override persistent = true;
  override transient = true;
  readonly #cache = new ColliderCache();
  readonly #transform: LayerTransform;
  /** The shapes for each cell value, which is a gid with its flags. */
  readonly #shapes = new Map<number, readonly Shape[]>();
  readonly #overhang: number;
  readonly #canFindFloors: boolean;
  #floors: FloorFinder | undefined;
  /** The area of the present search in the layer's space, and what that search has found. */
  readonly #area = new Rect();
  #found: Collider[] = [];

  /** @param settingsOf Returns undefined for a tile that has no collider. */
  constructor(
    private readonly layer: TileLayer,
    private readonly settingsOf: (tile: Tile) => ColliderSettings | undefined,
  ) {
    super();
    this.#transform = new LayerTransform(layer);
    this.#overhang = shapeOverhangOf(layer._map);
    const { orientation, renderOrder } = layer._map.data;
    this.#canFindFloors = orientation === 'orthogonal' && renderOrder.startsWith('right') && this.#overhang === 0;
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.#transform.invalidate();
    this.layer._cellObservers.add(this);
    CollisionWorld.prototype.addSource.call(collisionsOf(scene), this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    CollisionWorld.prototype.removeSource.call(collisionsOf(scene), this);
    this.layer._cellObservers.delete(this);
    this.#cache.clear();
    this.#floors = undefined;
    this.#found = [];
  }

  onCellChanged(column: number, row: number): void {
    for (const collider of [this.#cache.get(column, row) ?? NONE].flat()) collider.remove();
    this.#cache.delete(column, row);
  }

  collidersNear(box: Readonly<Rect>, motion: Readonly<Vector2>): readonly Collider[] {
    const { _map: map, _cells: cells, _offset: offset } = this.layer;
    this.#transform.update();
    const { a, b, c, d, tx, ty } = this.#transform.toWorld;
    const determinant = a * d - b * c;
    // The box's corner, its two sides and the motion, in the layer's space.
    const acrossX = (d * box.width) / determinant;
    const acrossY = (-b * box.width) / determinant;
    const upX = (-c * box.height) / determinant;
    const upY = (a * box.height) / determinant;
    const x = (d * (box.x - tx) - c * (box.y - ty)) / determinant - offset.x;
    const y = (a * (box.y - ty) - b * (box.x - tx)) / determinant - offset.y;
    const stepX = (d * motion.x - c * motion.y) / determinant;
    const stepY = (a * motion.y - b * motion.x) / determinant;
    if (!Number.isFinite(x + y + stepX + stepY) || cells.range.firstRow > cells.range.lastRow) return NONE;

    const area = this.#area;
    area.x = x + Math.min(0, acrossX) + Math.min(0, upX) - this.#overhang;
    area.y = y + Math.min(0, acrossY) + Math.min(0, upY) - this.#overhang;
    area.width = Math.abs(acrossX) + Math.abs(upX) + 2 * this.#overhang;
    area.height = Math.abs(acrossY) + Math.abs(upY) + 2 * this.#overhang;
    empty(this.#found);
    if (stepX === 0 && stepY === 0) map.grid.visit(area, cells.range, this.#collect);
    else this.#search(new Rect(area.x, area.y, area.width, area.height), stepX, stepY);
    return this.#found;
  }

  floorsUnder(area: MoveArea): readonly Collider[] | undefined {
    return this.#floors?.floorsUnder(area);
  }

  /** A cell's colliders, which are made if need be. */
  at(column: number, row: number): CellColliders {
    return this.#cache.get(column, row) ?? this.#create(column, row);
  }

  /** The colliders in the world were asked for in this step, so the cache keeps them. */
  releaseUnused(): void {
    this.#cache.trim();
  }

  /** Collects the cells that an area crosses as it moves by (x, y). */
  #search(area: Rect, x: number, y: number, bounds?: Rect): void {
    const { grid } = this.layer._map;
    const { range } = this.layer._cells;
    const { width, height } = area;
    const swept = new Rect(area.x + Math.min(0, x), area.y + Math.min(0, y), width + Math.abs(x), height + Math.abs(y));
    if (Math.min(Math.abs(x) / grid.cellWidth, Math.abs(y) / grid.cellHeight) <= MAX_SEGMENT_CELLS)
      grid.visit(swept, range, this.#collect);
    else if (swept.intersects((bounds ??= grid.boundsOf(range)))) {
      this.#search(area, x / 2, y / 2, bounds);
      this.#search(new Rect(area.x + x / 2, area.y + y / 2, width, height), x / 2, y / 2, bounds);
    }
  }

  readonly #collect = (column: number, row: number): void => {
    const cell = this.at(column, row);
    if (cell === NONE) return;
    if (cell instanceof Collider) this.#found.push(cell);
    else for (const collider of cell) this.#found.push(collider);
  };

  #create(column: number, row: number): CellColliders {
    const value = this.layer._cells.get(column, row);
    const tile = value === 0 ? undefined : this.layer._map.tiles.get(value);
    // The function that chooses a tile's settings may itself make a query.
    const found = this.#found;
    if (tile) this.#found = [];
    const settings = tile && this.settingsOf(tile);
    this.#found = found;
    if (!tile || !settings) return this.#cache.set(column, row, NONE);
    const shapes = this.#shapes.get(value) ?? shapesOf(this.layer._map, tile, value);
    this.#shapes.set(value, shapes);
    const placed = { column, row, tile };
    const colliders = shapes.map(
      (shape) => new Collider({ ...settings, shape, binding: new CellBinding(this.#transform, placed) }),
    );
    if (this.#canFindFloors) this.#floors ??= new FloorFinder(this.#transform, this);
    for (const collider of colliders) {
      placedTiles.set(collider, placed);
      // Reading the position places the collider, as `floorsUnder` promises.
      // oxlint-disable-next-line typescript/no-meaningless-void-operator
      void collider.x;
    }
    return this.#cache.set(column, row, colliders.length === 1 ? colliders[0] : colliders);
  }
}
