import { Collider, type ColliderBinding, type ColliderSettings } from '../collision/collider.js';
import type { ColliderSource, CollisionWorld } from '../collision/collision-world.js';
import type { Shape } from '../collision/shape.js';
import { boundsOf } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { collisionsOf } from '../scene/collisions.js';
import type { Attachment, SceneContext } from '../scene/graph/node-data.js';
import { worldTransformOf } from '../scene/graph/world-transform.js';
import { cornersOf } from './grid.js';
import { grow } from './map-layer.js';
import type { Tile } from './tile.js';
import type { PlacedTile, TileLayer } from './tile-layer.js';
import { shapeOverhangOf, shapesOf } from './tile-shapes.js';

/** How many cells keep their colliders before those that are not in use are dropped. */
const MAX_KEPT = 4096;
/** A slanting way is searched in pieces of about this many cells, not as one box. */
const MAX_PIECE = 4;
const CELLS_ACROSS = 1 << 26;

/** The colliders of one cell. They follow the layer. */
export class CellColliders implements ColliderBinding {
  colliders: Collider[] = [];

  constructor(
    readonly node: TileLayer,
    readonly placed: PlacedTile,
  ) {}

  syncFromNode(): void {
    const { _map, _offset, _data } = this.node;
    const { column, row } = this.placed;
    const placement = worldTransformOf(_data);
    const { x, y } = placement.apply({
      x: _map.grid.leftOf(column, row) + _offset.x,
      y: _map.grid.bottomOf(column, row) + _offset.y,
    });
    for (const collider of this.colliders) {
      collider._hull.x = x;
      collider._hull.y = y;
      collider._orient(placement);
    }
  }

  moveBy(): void {}

  release(): void {}
}

/** Makes a layer's colliders where something asks for them, so that the size of the map does not matter. */
export class LazyTileColliders implements ColliderSource, Attachment {
  readonly #cells = new Map<number, CellColliders>();
  readonly #shapes = new Map<number, readonly Shape[]>();
  /** Those that are in the world, since something that listens for contacts is near. */
  #active = new Set<Collider>();
  #world: CollisionWorld | undefined;
  #limit = MAX_KEPT;
  readonly #overhang: number;

  /** @param settingsOf Undefined for a tile that has no collider. */
  constructor(
    private readonly layer: TileLayer,
    private readonly settingsOf: (tile: Tile) => ColliderSettings | undefined,
  ) {
    this.#overhang = shapeOverhangOf(layer._map);
  }

  near(left: number, bottom: number, right: number, top: number, way: Readonly<Vector2>): Collider[] {
    const found = new Set<Collider>();
    this.#gather(new Rect(left, bottom, right - left, top - bottom), way, found);
    return [...found].filter((collider) => !collider._owner);
  }

  beforeStep(): void {
    const wanted = new Set<Collider>();
    for (const mover of this.#world?._present() ?? []) {
      if (!mover.onBegan && !mover.onEnded) continue;
      const from = (mover.swept && mover._from) || mover;
      const near = new Set<Collider>();
      this.#gather(grow(mover.bounds, 1), { x: from.x - mover.x, y: from.y - mover.y }, near);
      for (const tile of near) if (tile.group & mover.mask && tile.mask & mover.group) wanted.add(tile);
    }
    this.#activate(wanted);
  }

  /** Drops the colliders of a cell that has changed. */
  forget(column: number, row: number): void {
    const key = row * CELLS_ACROSS + column;
    for (const collider of this.#cells.get(key)?.colliders ?? []) collider.remove();
    this.#cells.delete(key);
  }

  _enter({ scene }: SceneContext): void {
    this.layer._watchers.add(this);
    this.#world = collisionsOf(scene);
    this.#world._sources.push(this);
  }

  _leave(): void {
    this.#activate(new Set());
    this.#cells.clear();
    this.layer._watchers.delete(this);
    this.#world?._sources.splice(this.#world._sources.indexOf(this), 1);
    this.#world = undefined;
  }

  _destroy(): void {
    this._leave();
  }

  #activate(wanted: Set<Collider>): void {
    for (const collider of this.#active) if (!wanted.has(collider)) collider._owner?._remove(collider);
    for (const collider of wanted) if (!collider._owner) this.#world?.add(collider);
    this.#active = wanted;
    if (this.#cells.size <= this.#limit) return;
    for (const [key, { colliders }] of this.#cells)
      if (!colliders.some(({ _owner }) => _owner)) this.#cells.delete(key);
    this.#limit = MAX_KEPT + this.#cells.size;
  }

  /** `box` and `way` are in the world. */
  #gather(box: Rect, way: Readonly<Vector2>, found: Set<Collider>): void {
    const { _map: map, _cells: cells, _offset: offset, _data: data } = this.layer;
    const placement = worldTransformOf(data);
    const area = boundsOf(
      cornersOf(box.x, box.y, box.width, box.height).map((corner) => placement.applyInverse(corner)),
    );
    area.x -= offset.x;
    area.y -= offset.y;
    const step = placement.applyInverse({ x: placement.tx + way.x, y: placement.ty + way.y });
    if (!Number.isFinite(area.x + area.y + step.x + step.y) || cells.range.firstRow > cells.range.lastRow) return;
    grow(area, this.#overhang);

    let bounds: Rect | undefined;
    const search = (x: number, y: number, across: number, up: number): void => {
      const swept = new Rect(
        x + Math.min(0, across),
        y + Math.min(0, up),
        area.width + Math.abs(across),
        area.height + Math.abs(up),
      );
      if (Math.min(Math.abs(across) / map.grid.cellWidth, Math.abs(up) / map.grid.cellHeight) <= MAX_PIECE)
        map.grid.visit(swept, cells.range, (column, row) => this.#collect(column, row, found));
      else if (swept.intersects((bounds ??= map.grid.boundsOf(cells.range)))) {
        search(x, y, across / 2, up / 2);
        search(x + across / 2, y + up / 2, across / 2, up / 2);
      }
    };
    search(area.x, area.y, step.x, step.y);
  }

  #collect(column: number, row: number, found: Set<Collider>): void {
    const value = this.layer._cells.get(column, row);
    const tile = this.layer._map.tiles.get(value);
    if (!tile) return;
    const key = row * CELLS_ACROSS + column;
    let cell = this.#cells.get(key);
    if (!cell) {
      cell = this.#create(new CellColliders(this.layer, { column, row, tile }), value);
      this.#cells.set(key, cell);
    }
    for (const collider of cell.colliders) found.add(collider);
  }

  #create(cell: CellColliders, value: number): CellColliders {
    const { placed } = cell;
    const settings = this.settingsOf(placed.tile);
    if (!settings) return cell;
    const shapes = this.#shapes.get(value) ?? shapesOf(this.layer._map, placed.tile, value);
    this.#shapes.set(value, shapes);
    cell.colliders = shapes.map((shape) => Object.assign(new Collider({ ...settings, shape }), { _binding: cell }));
    return cell;
  }
}
