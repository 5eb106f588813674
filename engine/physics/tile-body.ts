import { describe } from '../checks/checks.js';
import {
  type MapCell,
  onTileChanged,
  type SceneLayer,
  SceneNode,
  type Tile,
  type TileLayer,
  tileShapesAt,
  type Vector2,
} from '../index.js';
import { isInPolygon } from '../math/geometry.js';
import { noteUnsaved } from '../scene/graph/unsaved.js';
import { hasSize } from './body-shape.js';
import type { Fixture, FixtureSettings } from './fixture.js';
import { RigidBody } from './rigid-body.js';
import { checkMaterial, isOutlined, type TileKind, TileKinds, type TileSettings } from './tile-kinds.js';
import { TileOutline } from './tile-outline.js';
import { worlds } from './worlds.js';

/** Metres. A bevel must end deeper than Rapier looks ahead for contacts, which is 0.02. */
const BEVEL_DEPTH = 0.025;

const keyOf = (column: number, row: number): number => row * (1 << 26) + column;

/**
 * Makes a tile layer fixed ground, and returns its body. A tile has the shapes from Tiled's collision editor, or else
 * fills its cell. Neighbouring tiles join into one outline, so nothing catches on their seams. It follows `setTile`.
 *
 * @param settings The settings of every tile, or a function that is called once for each kind of tile. A result of
 * false leaves that kind out.
 */
export function addTileBody(
  layer: TileLayer,
  settings: FixtureSettings | ((tile: Tile) => FixtureSettings | boolean | undefined) = {},
): RigidBody {
  if (typeof layer?.findTiles !== 'function')
    throw new TypeError(`addTileBody: expected a layer from map.tileLayer(), but got ${describe(layer)}.`);
  if (typeof settings !== 'function') checkMaterial(settings);
  const body = new TileBody(layer, typeof settings === 'function' ? settings : () => settings);
  SceneNode.prototype.addComponent.call(layer, body);
  noteUnsaved(body, 'addTileBody', 'TileMapBody');
  return body;
}

class TileBody extends RigidBody {
  override persistent = true;
  override transient = true;
  override _isGround = true;
  readonly #outline = new TileOutline(this);
  readonly #kinds: TileKinds;
  /** By `keyOf`: each cell's kind, the fixtures of those that have their own, and the cells whose shapes overhang. */
  readonly #cells = new Map<number, TileKind>();
  readonly #ownFixtures = new Map<number, Fixture>();
  readonly #overhanging = new Map<number, MapCell>();
  readonly #unsubscribe: () => void;

  constructor(
    private readonly layer: TileLayer,
    settingsOf: TileSettings,
  ) {
    super({ type: 'fixed', shape: [] });
    this.#kinds = new TileKinds(layer, this.#outline, settingsOf);
    for (const { column, row } of layer.findTiles()) this.#readCell(column, row);
    this.#unsubscribe = onTileChanged(layer, (column, row) => {
      this.#readCell(column, row);
      // A line of the outline is worked out whole, so the changes of a frame are taken together.
      this._link?.runtime.defer(this.#followChanges);
    });
  }

  override get fixtures(): Fixture[] {
    this.#followChanges();
    return super.fixtures;
  }

  override onDestroy(): void {
    super.onDestroy();
    this.#unsubscribe();
  }

  override _join(scene: SceneLayer): void {
    const world = worlds.get(scene);
    if (world) this.#updateOutline(world.unitsPerMeter);
    super._join(scene);
    this._link?.runtime.outlined.set(this._link, (point, mask) => this.#contains(this.layer.worldToLocal(point), mask));
  }

  readonly #followChanges = (): void => {
    if (this._link) this.#updateOutline(this._link.runtime.simulation.settings.unitsPerMeter);
  };

  #updateOutline(unitsPerMeter: number): void {
    const { a, b } = this.layer.worldTransform;
    this.#outline.update(Math.max(0.01, (BEVEL_DEPTH * unitsPerMeter) / (Math.sqrt(a * a + b * b) || 1)));
  }

  #readCell(column: number, row: number): void {
    const key = keyOf(column, row);
    const center = this.layer.cellCenter(column, row);
    const [old, kind] = [this.#cells.get(key), this.#kinds.at(column, row)];
    if (old) {
      this.#outline.count(old.edges, center, old.material, -1);
      if (this.#ownFixtures.has(key)) this.removeFixture(this.#ownFixtures.get(key) as Fixture);
      for (const cells of [this.#cells, this.#ownFixtures, this.#overhanging]) cells.delete(key);
    }
    if (!kind) return;
    this.#cells.set(key, kind);
    this.#outline.count(kind.edges, center, kind.material, 1);
    if (kind.overhangs) this.#overhanging.set(key, { column, row });
    if (!kind.hasFixtures) return;
    const shape = tileShapesAt(this.layer, column, row).filter(
      (each) => !isOutlined(each, kind.material) && hasSize(each),
    );
    if (shape.length > 0) this.#ownFixtures.set(key, this.addFixture({ ...kind.material, shape }));
  }

  /** Whether a point of the layer's space lies inside the outline. */
  #contains(point: Vector2, mask: number): boolean {
    const { bounds } = this.layer;
    const cells = [...(bounds?.containsPoint(point) ? [this.layer.cellAt(point)] : []), ...this.#overhanging.values()];
    return cells.some(({ column, row }) => {
      const kind = this.#cells.get(keyOf(column, row));
      if (!kind || ((kind.material.group ?? this.group) & mask) === 0) return false;
      const { x, y } = this.layer.cellCenter(column, row);
      return kind.polygons.some((polygon) => isInPolygon({ x: point.x - x, y: point.y - y }, polygon));
    });
  }
}
