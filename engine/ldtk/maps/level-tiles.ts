import type { LdtkLayerData, LdtkTileRect } from '../../formats/ldtk/ldtk-data.js';
import { areaOfTile, tileIdAt } from '../../formats/ldtk/ldtk-tilesets.js';
import { GID_MASK } from '../../formats/tiled/tiled-cells.js';
import type { TiledMapData, TilesetData } from '../../formats/tiled/tiled-data.js';
import { Texture } from '../../gl/texture.js';
import type { Color } from '../../math/color.js';
import type { Vector2 } from '../../math/vector.js';
import { Tile } from '../../tilemap/tile.js';
import { TileCatalog } from '../../tilemap/tile-catalog.js';
import type { LevelTileset } from './level-tilesets.js';
import { clipToTexture } from './quads.js';

/** The tiles of one level's map, by gid: those of LDtk's tilesets, IntGrid values, and the pictures of entities. */
export class LevelTiles extends TileCatalog {
  readonly #tilesets: readonly LevelTileset[];
  readonly #tiles = new Map<number, Tile | undefined>();
  readonly #colors = new Map<Tile, Color>();
  /** The pictures of entities take their gids from the top of the range. */
  #nextEntityGid = GID_MASK;

  constructor(map: TiledMapData, textures: ReadonlyMap<string, Texture>, tilesets: readonly LevelTileset[]) {
    super(map, textures);
    this.#tilesets = tilesets;
  }

  override get(cell: number): Tile | undefined {
    const gid = cell & GID_MASK;
    if (!this.#tiles.has(gid)) {
      const tileset = this.#tilesets.findLast(({ set }) => set.firstGid <= gid);
      this.#tiles.set(gid, tileset && this.#create(tileset, gid - tileset.set.firstGid));
    }
    return this.#tiles.get(gid);
  }

  /** The colour of an IntGrid value. Other tiles have none. */
  colorOf(tile: Tile): Color | undefined {
    return this.#colors.get(tile);
  }

  /** The texture of the tileset with that name, if it is loaded. */
  sheetOf(name: string): Texture | undefined {
    const image = this.#named(name)?.set.image;
    return image ? this.textureOf(image) : undefined;
  }

  /** A tile that shows any part of a tileset. It has the id, type and properties of the tile at its top left. */
  tileOf(rect: LdtkTileRect, objectAlignment: Vector2 | null = null): Tile | undefined {
    const tileset = this.#named(rect.tileset);
    if (!tileset || 'intGrid' in tileset.source) return undefined;
    const id = tileIdAt(tileset.source, rect) ?? 0;
    const { gridSize } = tileset.source;
    if (objectAlignment) return this.#cut({ ...tileset.set, objectAlignment }, id, rect);
    const isOneTile = rect.width === gridSize && rect.height === gridSize;
    return isOneTile ? this.get(tileset.set.firstGid + id) : this.#cut(tileset.set, id, rect);
  }

  /** Returns the gid of an entity's picture, which is placed by `pivot`. It is 0 if the tileset has no image. */
  addEntityTile(rect: LdtkTileRect, pivot: Vector2): number {
    const tile = this.tileOf(rect, pivot);
    if (!tile) return 0;
    this.#tiles.set(this.#nextEntityGid, tile);
    return this.#nextEntityGid--;
  }

  override dispose(): void {
    for (const { texture } of this.#colors.keys()) texture.texture.dispose();
  }

  #named(name: string): LevelTileset | undefined {
    return this.#tilesets.find(({ set }) => set.name === name);
  }

  #create({ set, source }: LevelTileset, id: number): Tile | undefined {
    if ('intGrid' in source) return this.#createValue(set, source, id);
    return id < source.columns * source.rows ? this.#cut(set, id, areaOfTile(source, id)) : undefined;
  }

  #cut(set: TilesetData, id: number, area: Omit<LdtkTileRect, 'tileset'>): Tile | undefined {
    const texture = set.image && this.textureOf(set.image);
    const kept = texture && clipToTexture(texture, area);
    return texture && kept ? new Tile(set, id, texture, kept) : undefined;
  }

  /** A value's texture is a square of its colour. A layer draws plain quads, so only a user's sprite uploads it. */
  #createValue(set: TilesetData, { intGridValues, gridSize }: LdtkLayerData, value: number): Tile | undefined {
    const color = intGridValues.get(value)?.color;
    if (color === undefined) return undefined;
    const size = { width: gridSize, height: gridSize };
    const paint = (context: OffscreenCanvasRenderingContext2D): void => {
      context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
      context.fillRect(0, 0, gridSize, gridSize);
    };
    const tile = new Tile(set, value, new Texture({ ...size, paint }), { x: 0, y: 0, ...size });
    this.#colors.set(tile, color);
    return tile;
  }
}
