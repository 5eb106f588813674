import { checkFunction, checkKeys, describe } from '../checks/checks.js';
import type { Shape } from '../collision/shape.js';
import { Affine } from '../math/affine.js';
import { boundsOf } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { noteUnsaved } from '../scene/graph/unsaved.js';
import type { LightMapView } from '../scene/lighting/light-map.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { MapCell } from '../tilemap/grid.js';
import type { Tile } from '../tilemap/tile.js';
import { onTileChanged, type TileLayer } from '../tilemap/tile-layer.js';
import { tileShapesAt } from '../tilemap/tile-shapes.js';
import type { EdgeList } from './edge-list.js';
import { assignOptions } from './lighting-component.js';
import { mergeShapes } from './merge-shapes.js';
import { OCCLUDER_KEYS, OccluderBase, type OccluderSettings } from './occluder-base.js';
import { encloses, touches } from './outline.js';
import { chunkOf, TileOutlines } from './tile-outlines.js';

/** Options for `addTileOccluder`. */
export interface TileOccluderOptions extends OccluderSettings {
  /** Whether a kind of tile casts shadows. It is called once for each kind. By default all do. */
  filter?: (tile: Tile) => unknown;
}

/** How many cells a tile's shape may reach beyond its own, and still be found. */
const OVERHANG_CELLS = 4;

/**
 * Makes a layer's tiles cast shadows, and returns the component that it adds to the layer. A tile has the shapes from
 * Tiled's collision editor, or else fills its cell. The shadows follow `setTile`.
 */
export function addTileOccluder(layer: TileLayer, options: TileOccluderOptions = {}): TileOccluder {
  const call = 'addTileOccluder';
  if (!(layer instanceof SceneNode) || layer.kind !== 'tile')
    throw new TypeError(`${call}: expected a layer from map.tileLayer(), but got ${describe(layer)}.`);
  checkKeys(call, options, OCCLUDER_KEYS.concat('filter'));
  const { filter = () => true, ...settings } = options;
  const occluder = new TileOccluder(layer, checkFunction(`${call}: filter`, filter));
  assignOptions(call, occluder, settings, OCCLUDER_KEYS);
  SceneNode.prototype.addComponent.call(layer, occluder);
  noteUnsaved(occluder, call, 'TileMapOccluder');
  return occluder;
}

/** The component that makes a tile layer cast shadows. Get one from `addTileOccluder`. */
export class TileOccluder extends OccluderBase {
  override persistent = true;
  override transient = true;
  readonly #layer: TileLayer;
  readonly #filter: (tile: Tile) => unknown;
  readonly #isSolid = new Map<Tile, boolean>();
  readonly #outlines = new TileOutlines((column, row) => this.#shapesAt(column, row));
  readonly #toWorld = new Affine();
  /** The bounds of the layer's cells in its own space, as of this frame. */
  #bounds: Rect | undefined;
  #stopListening: (() => void) | undefined;

  /** @internal */
  constructor(layer: TileLayer, filter: (tile: Tile) => unknown) {
    super();
    this.#layer = layer;
    this.#filter = filter;
  }

  override onAddedToScene(scene: SceneLayer): void {
    super.onAddedToScene(scene);
    this.#stopListening = onTileChanged(this.#layer, (column, row) => this.#outlines.invalidate(column, row));
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    super.onRemovedFromScene(scene);
    this.#stopListening?.();
    this.#outlines.clear();
  }

  /** @internal */
  _placeNear(view: LightMapView): boolean {
    const { a, b, c, d } = view.copyShownTransform(this.#layer, this.#toWorld);
    this.#outlines.beginRound();
    this.#bounds = this.#layer.bounds;
    return this.#bounds !== undefined && a * d !== b * c;
  }

  /** @internal */
  _collectEdges(edges: EdgeList): void {
    const { x, y, right, top } = edges.area;
    const corners = [
      { x, y },
      { x: right, y },
      { x, y: top },
      { x: right, y: top },
    ];
    const local = boundsOf(corners.map((corner) => this.#toWorld.applyInverse(corner)));
    // The cells of a box's corners span the columns and rows of the whole box, on every kind of grid.
    const cells = [local.x, local.right].flatMap((x) => [local.y, local.top].map((y) => this.#nearestCell({ x, y })));
    const range = boundsOf(
      cells.map(({ column, row }) => ({ x: column, y: row })),
      OVERHANG_CELLS,
    );
    const hole = edges.lightNode && this.#cellAroundLight(edges);
    for (let row = chunkOf(range.y); row <= chunkOf(range.top); row++)
      for (let column = chunkOf(range.x); column <= chunkOf(range.right); column++)
        edges.add(this.#outlines.get(column, row, hole), this.#toWorld, this.litDepth);
  }

  /** The cell at a point, after moving the point into the layer's bounds. */
  #nearestCell({ x, y }: Readonly<Vector2>): MapCell {
    const bounds = this.#bounds as Rect;
    return this.#layer.cellAt({ x: clamp(x, bounds.x, bounds.right), y: clamp(y, bounds.y, bounds.top) });
  }

  /** The cell whose shapes hold the light, unless the light only touches the surface of the solid tiles. */
  #cellAroundLight(edges: EdgeList): MapCell | undefined {
    const point = this.#toWorld.applyInverse(edges.origin);
    const cell = this.#nearestCell(point);
    const shapes = this.#shapesAt(cell.column, cell.row);
    if (shapes.length === 0) return undefined;
    const tolerance = edges.toleranceIn(this.#toWorld);
    if (touches(this.#outlines.get(chunkOf(cell.column), chunkOf(cell.row), undefined), point, tolerance))
      return undefined;
    const outline = mergeShapes(shapes);
    return encloses(outline, point) || touches(outline, point, tolerance) ? cell : undefined;
  }

  #shapesAt(column: number, row: number): readonly Shape[] {
    const tile = this.#layer.getTile(column, row);
    if (!tile) return [];
    if (!this.#isSolid.has(tile)) this.#isSolid.set(tile, !!this.#filter(tile));
    return this.#isSolid.get(tile) ? tileShapesAt(this.#layer, column, row) : [];
  }
}
