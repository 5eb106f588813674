import type { LdtkLayerData } from '../../formats/ldtk/ldtk-data.js';
import type { TiledLayerData } from '../../formats/tiled/tiled-data.js';
import { grow } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { MapContext } from '../../tilemap/map-context.js';
import { gridOf } from '../../tilemap/orientations.js';
import { TileLayer } from '../../tilemap/tile-layer.js';
import { drawPose, FLIP_X, FLIP_Y, poseInCell } from '../../tilemap/tile-pose.js';
import type { LevelTiles } from './level-tiles.js';
import { type Box, overlapOf } from './quads.js';
import { boxOfTile, TileIndex } from './tile-index.js';

/**
 * A Tiles, AutoLayer or IntGrid layer. A cell that holds what the file gave it shows the file's tiles, however many
 * they are and wherever they lie. Any other cell shows just what it holds.
 */
export class LdtkTileLayer extends TileLayer {
  readonly #source: LdtkLayerData;
  readonly #tiles: LevelTiles;
  readonly #level: Box;
  readonly #fileCells: Uint32Array;
  /** The drawing is scaled by this much about the level's top left. */
  readonly #scale: number;
  /** It is made by the first drawing, so a headless map never pays for it. */
  #index: TileIndex | undefined;
  #hasEdits = false;

  constructor(map: MapContext, data: TiledLayerData & { kind: 'tile' }, source: LdtkLayerData, tiles: LevelTiles) {
    const { width, height } = map.grid;
    super(contextOf(map, source, { width, height }), data, undefined);
    this.#source = source;
    this.#tiles = tiles;
    this.#level = { x: 0, y: 0, width, height };
    this.#fileCells = data.chunks[0].gids;
    this.#scale = source.parallaxScaling ? Math.max(0.01, 1 - source.parallax.x) : 1;
    this._cellObservers.add({ onCellChanged: () => (this.#hasEdits = true) });
  }

  override _drawTiles(graphics: Graphics, view: Rect): void {
    const scale = this.#scale;
    const [x, y] = [(view.x + this._offset.x) / scale, (this.#level.height - view.top - this._offset.y) / scale];
    const area = { x, y, width: view.width / scale, height: view.height / scale };
    this.#index ??= new TileIndex(this.#source, this.#tiles, this.#level);
    this.#index.visit(area, ({ texture, box, tile, cell }) => {
      if (this.#hasEdits && cell >= 0 && this.#isEdited(cell)) return;
      const [width, height] = [box.width * (tile.flipX ? -scale : scale), box.height * (tile.flipY ? -scale : scale)];
      graphics.drawTexture(texture, this.#centerX(box), this.#centerY(box), width, height, 0xffffff, tile.opacity);
    });

    // LDtk shows an IntGrid layer's colours if the layer has no automatic tiles.
    const showsValues = this.#source.type === 'IntGrid' && !this.#source.tileset;
    if (!showsValues && !this.#hasEdits) return;
    const bottom = this.#level.height - area.y - area.height;
    const unscaled = new Rect(area.x - this._offset.x, bottom - this._offset.y, area.width, area.height);
    this._map.grid.visit(grow(unscaled, this.#overhang()), this._cells.range, (column, row) => {
      if (showsValues || this.#isEdited(row * this.#source.columns + column)) this.#drawCell(graphics, column, row);
    });
  }

  #drawCell(graphics: Graphics, column: number, row: number): void {
    const cell = this._cells.get(column, row);
    const tile = cell === 0 ? undefined : this.#tiles.get(cell);
    if (!tile) return;
    const { gridSize } = this.#source;
    const place = {
      x: column * gridSize,
      y: row * gridSize,
      flipX: (cell & FLIP_X) !== 0,
      flipY: (cell & FLIP_Y) !== 0,
    };
    const box = boxOfTile(this.#source, tile._set.tileWidth, place);
    const color = this.#tiles.colorOf(tile);
    const scale = this.#scale;
    if (color === undefined) {
      const pose = poseInCell(this._map, tile, cell);
      const scaled = { ...pose, width: pose.width * scale, height: pose.height * scale };
      return drawPose(graphics, scaled, this.#centerX(box), this.#centerY(box));
    }
    const shown = overlapOf(box, this.#level);
    if (shown)
      graphics.drawQuad(this.#centerX(shown), this.#centerY(shown), shown.width * scale, shown.height * scale, color);
  }

  #isEdited(index: number): boolean {
    const { columns } = this.#source;
    return this._cells.get(index % columns, Math.floor(index / columns)) !== (this.#fileCells[index] | 0);
  }

  /** The farthest that any of the map's tiles reaches past a cell of this layer, in pixels. */
  #overhang(): number {
    return this._map.data.tilesets.reduce(
      (most, { tileWidth }) => Math.max(most, tileWidth - this.#source.gridSize),
      0,
    );
  }

  #centerX({ x, width }: Box): number {
    return (x + width / 2) * this.#scale - this._offset.x;
  }

  #centerY({ y, height }: Box): number {
    return this.#level.height - (y + height / 2) * this.#scale - this._offset.y;
  }
}

/** Each of LDtk's layers has a grid of its own. */
function contextOf(
  map: MapContext,
  { columns, rows, gridSize, parallaxScaling }: LdtkLayerData,
  level: Size,
): MapContext {
  // Parallax moves a scaled layer from the level's top left, and any other from its centre. The origin is measured from
  // the top of the layer's grid.
  const top = level.height - rows * gridSize;
  const parallaxOrigin = parallaxScaling ? { x: 0, y: top } : { x: -level.width / 2, y: top - level.height / 2 };
  const data = { ...map.data, columns, rows, tileWidth: gridSize, tileHeight: gridSize, parallaxOrigin };
  return { ...map, data, grid: gridOf(data) };
}
