import { withColorKey } from '../assets/color-key.js';
import { GID_MASK } from '../formats/tiled/tiled-cells.js';
import type { TiledImageData, TiledMapData, TilesetData } from '../formats/tiled/tiled-data.js';
import { Texture } from '../gl/texture.js';
import { Tile } from './tile.js';

/** A tile's id in its tileset, and the name of its class. */
interface TileClass {
  readonly id: number;
  readonly name: string;
}

/** A map's tiles by gid, each made when it is first asked for, and the textures behind them. */
export class TileCatalog {
  /** The farthest that any tile's image extends past its cell's box, in pixels. */
  readonly overhang: number = 0;
  readonly isAnimated: boolean = false;
  readonly #tiles = new Map<number, Tile | null>();
  readonly #classes = new Map<TilesetData, readonly TileClass[]>();
  readonly #keyed = new Map<string, Texture>();

  constructor(
    private readonly map: TiledMapData,
    private readonly textures: ReadonlyMap<string, Texture>,
  ) {
    const missing = map.images.find((address) => !(textures.get(address) instanceof Texture));
    if (missing !== undefined)
      throw new Error(`TileMap: there is no texture for "${missing}". Give one for each address in data.images.`);
    const cellSide = Math.min(map.tileWidth, map.tileHeight) & ~1;
    // A hexagonal map rotates tiles by 60 degrees, which swings their corners out.
    const swing = map.orientation === 'hexagonal' ? 1.25 : 1;
    for (const set of map.tilesets) {
      let side = Math.max(set.tileWidth, set.tileHeight, map.tileWidth, map.tileHeight);
      for (const { image, imageRect, animation } of set.tiles.values()) {
        const size = imageRect ?? (image && this.textureOf(image));
        if (size) side = Math.max(side, size.width, size.height);
        this.isAnimated ||= animation.length > 1;
      }
      const scale = set.renderSize === 'grid' ? side / Math.max(1, Math.min(set.tileWidth, set.tileHeight)) : 1;
      const offset = scale * Math.max(Math.abs(set.tileOffset.x), Math.abs(set.tileOffset.y));
      this.overhang = Math.max(this.overhang, side * swing - cellSide + offset);
    }
  }

  /** The tile of a cell's value, whatever its flags. Undefined for 0 and for a gid that no tileset has. */
  get(cell: number): Tile | undefined {
    const gid = cell & GID_MASK;
    const known = this.#tiles.get(gid);
    if (known !== undefined) return known ?? undefined;
    const set = this.map.tilesets.findLast(({ firstGid }) => firstGid <= gid);
    const tile = set && this.#create(set, gid - set.firstGid);
    this.#tiles.set(gid, tile ?? null);
    let end = 0;
    for (const { id, duration } of tile?._details?.animation ?? []) {
      const frame = tile && duration > 0 && this.#create(tile._set, id);
      if (frame) tile._frames.push({ tile: frame, end: (end += duration) });
    }
    return tile;
  }

  /** The tiles that a tileset describes, in the same array at every call. */
  classesOf(set: TilesetData): readonly TileClass[] {
    const classes = this.#classes.get(set) ?? Array.from(set.tiles.values(), ({ id, type }) => ({ id, name: type }));
    this.#classes.set(set, classes);
    return classes;
  }

  textureOf({ address, colorKey }: TiledImageData): Texture {
    const texture = this.textures.get(address) as Texture;
    if (colorKey === null) return texture;
    const key = `${colorKey} ${address}`;
    if (!this.#keyed.has(key)) this.#keyed.set(key, withColorKey(texture, colorKey));
    return this.#keyed.get(key) as Texture;
  }

  /** Frees the GL objects of the colour-keyed textures. They are made again if the map is drawn again. */
  dispose(): void {
    for (const texture of this.#keyed.values()) texture.dispose();
  }

  #create(set: TilesetData, id: number): Tile | undefined {
    const details = set.tiles.get(id);
    const image = details?.image ?? set.image;
    if (!image) return undefined;
    const texture = this.textureOf(image);
    const { tileWidth: width, tileHeight: height, margin, spacing } = set;
    // As in Tiled, the image says how many columns there are, even where the file says otherwise.
    const columns = Math.floor((texture.width - margin + spacing) / (width + spacing));
    const area = details?.image
      ? (details.imageRect ?? { x: 0, y: 0, width: texture.width, height: texture.height })
      : {
          x: margin + (id % columns) * (width + spacing),
          y: margin + Math.floor(id / columns) * (height + spacing),
          width,
          height,
        };
    const fits = area.y >= 0 && area.x + area.width <= texture.width && area.y + area.height <= texture.height;
    return fits ? new Tile(set, id, texture, area) : undefined;
  }
}
