import { checkFinite, checkFunction, checkKeys, describe, throwInvalidNumber } from '../checks/checks.js';
import { GID_MASK } from '../formats/tiled/tiled-cells.js';
import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import { grow } from '../math/geometry.js';
import { hashNumbers } from '../math/hash.js';
import { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Graphics } from '../renderer/graphics.js';
import { callGuarded, setChecksumValues } from '../scene/graph/node-access.js';
import type { ChecksumValues } from '../scene/graph/node-data.js';
import { CellStore } from './cell-store.js';
import { type CellVisitor, checkCell, MAX_CELL, type MapCell } from './grid.js';
import type { MapContext } from './map-context.js';
import { MapLayer, parallaxOf } from './map-layer.js';
import { Tile } from './tile.js';
import { DIAGONAL, drawPose, FLIP_X, FLIP_Y, poseInCell, TURN_120 } from './tile-pose.js';

/** How a cell shows its tile. */
export interface TileFlips {
  flipX?: boolean;
  flipY?: boolean;
  /** Swaps x and y, before the flips. On a hexagonal map it rotates the tile 60 degrees clockwise instead. */
  diagonal?: boolean;
  /** On a hexagonal map, rotates the tile 120 degrees clockwise. */
  turn120?: boolean;
}

/** A cell and the tile that it holds. */
export interface PlacedTile extends MapCell {
  readonly tile: Tile;
}

const FLAGS = { flipX: FLIP_X, flipY: FLIP_Y, diagonal: DIAGONAL, turn120: TURN_120 };

/** A layer of cells. It draws only the cells in view, so neither a frame nor a change costs more on a larger map. */
export class TileLayer extends MapLayer {
  /** @internal */
  readonly _cells: CellStore;
  /** @internal Notified of each cell that changes. */
  readonly _cellObservers = new Set<{ onCellChanged(column: number, row: number): void }>();
  /** @internal The listeners of `onTileChanged`. They run after the observers, so they find the colliders up to date. */
  readonly _tileListeners = new Set<CellVisitor>();
  /** Set only while the layer is being drawn, so that the layer keeps no view alive. */
  #graphics: Graphics | undefined;
  /** @internal A hash of how the cells differ from the file's. It does not depend on the order of the edits. */
  _editsHash = 0;

  /** @internal */
  constructor(map: MapContext, layer: TiledLayerData & { kind: 'tile' }, group: MapLayer | undefined) {
    super(map, layer, group);
    setChecksumValues(this, TileLayer.#checksumValues);
    this._cells = new CellStore(layer.chunks);
    this._drawWith((graphics, view) => this._drawTiles(graphics, view));
  }

  /** The bounding box, in the layer's space, of the cells that have ever held a tile. Undefined if none has. */
  get bounds(): Rect | undefined {
    const { range } = this._cells;
    if (range.firstRow > range.lastRow) return undefined;
    const { x, y, width, height } = this._map.grid.boundsOf(range);
    return new Rect(x + this._offset.x, y + this._offset.y, width, height);
  }

  /** A cell's tile. It is undefined for an empty cell, and outside the map. */
  getTile(column: number, row: number): Tile | undefined {
    return this._map.tiles.get(this.#read('getTile', column, row));
  }

  /** How a cell shows its tile. */
  getFlips(column: number, row: number): Required<TileFlips> {
    const cell = this.#read('getFlips', column, row);
    const has = (flag: number): boolean => (cell & flag) !== 0;
    return { flipX: has(FLIP_X), flipY: has(FLIP_Y), diagonal: has(DIAGONAL), turn120: has(TURN_120) };
  }

  /** Puts a tile, or the tile with that gid, in a cell. Undefined or 0 empties the cell. Colliders follow at once. */
  setTile(column: number, row: number, tile: Tile | number | undefined, flips: TileFlips = {}): void {
    const before = this.#read('setTile', column, row);
    checkKeys('setTile', flips, Object.keys(FLAGS));
    const { data, tiles } = this._map;
    if (!data.infinite && (column < 0 || row < 0 || column >= data.columns || row >= data.rows)) {
      throw new RangeError(
        `setTile: cell (${column}, ${row}) is outside the ${data.columns}x${data.rows} map. Only an infinite map grows.`,
      );
    }
    const gid = tile instanceof Tile ? tile.gid : (tile ?? 0);
    const found = gid === (gid & GID_MASK) ? tiles.get(gid) : undefined;
    if (gid !== 0 && (!found || (tile instanceof Tile && found.tileset !== tile.tileset))) {
      const shown = tile instanceof Tile ? `tile ${tile.id} of "${tile.tileset}"` : describe(tile);
      throw new RangeError(`setTile: ${shown} is not a tile of this map. Get one from map.tile().`);
    }
    let cell = gid;
    for (const [name, flag] of Object.entries(FLAGS)) if (gid !== 0 && flips[name as keyof TileFlips]) cell |= flag;
    if (cell === before) return;
    this._cells.set(column, row, cell);
    this._editsHash ^= hashNumbers(0, [column, row, before | 0]) ^ hashNumbers(0, [column, row, cell | 0]);
    for (const observer of this._cellObservers) observer.onCellChanged(column, row);
    this._invalidate();
    for (const listener of Array.from(this._tileListeners)) listener(column, row);
  }

  /** The cell at a point in the layer's space, even outside the map. Convert a world point with `worldToLocal` first. */
  cellAt({ x, y }: Readonly<Vector2>): MapCell {
    const point = { x: checkFinite('cellAt: x', x) - this._offset.x, y: checkFinite('cellAt: y', y) - this._offset.y };
    if (Math.abs(x) + Math.abs(y) > 1e14)
      throwInvalidNumber('cellAt: the point', 'nearer than 1e14', Math.abs(x) + Math.abs(y));
    return this._map.grid.cellAt(point);
  }

  /** The tile at a point in the layer's space. */
  tileAt(point: Readonly<Vector2>): Tile | undefined {
    const { column, row } = this.cellAt(point);
    return Math.max(Math.abs(column), Math.abs(row)) < MAX_CELL ? this.getTile(column, row) : undefined;
  }

  /** The centre of a cell, in the layer's space. */
  cellCenter(column: number, row: number): Vector2 {
    this.#read('cellCenter', column, row);
    const { x, y } = this._map.grid.centerOf(column, row);
    return { x: x + this._offset.x, y: y + this._offset.y };
  }

  /** The cells whose tile passes a test, or all that have a tile, from the top row down. It reads the whole layer. */
  findTiles(test: (tile: Tile) => unknown = () => true): PlacedTile[] {
    return this._cells.filled().flatMap(([column, row, cell]) => {
      const tile = this._map.tiles.get(cell);
      return tile && test(tile) ? { column, row, tile } : [];
    });
  }

  /** @internal Draws the tiles in `view`. Both are without the layer's offset. */
  _drawTiles(graphics: Graphics, view: Rect): void {
    const { grid, tiles } = this._map;
    this.#graphics = graphics;
    grid.visit(grow(view, tiles.overhang), this._cells.range, this.#drawCell);
    this.#graphics = undefined;
  }

  static #checksumValues(this: void, node: TileLayer): ChecksumValues {
    return [...parallaxOf(node), node._editsHash];
  }

  #read(call: string, column: number, row: number): number {
    return this._cells.get(checkCell(`${call}: column`, column), checkCell(`${call}: row`, row));
  }

  readonly #drawCell = (column: number, row: number): void => {
    const cell = this._cells.get(column, row);
    if (cell === 0) return;
    const map = this._map;
    const tile = map.tiles.get(cell);
    if (!tile) return;
    const pose = poseInCell(map, this._currentFrameOf(tile), cell);
    // With an odd tile size, every other isometric cell lies on a half pixel, which would blur it.
    const x = Math.ceil(map.grid.leftOf(column, row)) + pose.x;
    const y = Math.floor(map.grid.bottomOf(column, row)) + pose.y;
    if (this.#graphics) drawPose(this.#graphics, pose, x, y);
  };
}

/**
 * Calls a listener after each `setTile` that changes a cell of the layer.
 *
 * @returns A function that removes the listener.
 */
export function onTileChanged(layer: TileLayer, listener: (column: number, row: number) => void): () => void {
  const listeners = checkTileLayer('onTileChanged', layer)._tileListeners;
  checkFunction('onTileChanged: the listener', listener);
  const notify: CellVisitor = (column, row) => {
    if (!listeners.has(notify)) return;
    if (layer.scene) callGuarded(layer.scene, () => listener(column, row));
    else listener(column, row);
  };
  listeners.add(notify);
  return () => void listeners.delete(notify);
}

export function checkTileLayer(call: string, layer: TileLayer): TileLayer {
  if (layer instanceof TileLayer) return layer;
  throw new TypeError(`${call}: expected a layer from map.tileLayer(), but got ${describe(layer)}.`);
}
