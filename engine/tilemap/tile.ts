import type { TiledProperties, TiledTileData, TilesetData } from '../formats/tiled/tiled-data.js';
import { mergeProperties } from '../formats/tiled/tiled-values.js';
import type { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { RectLike } from '../math/rect.js';
import { TIME_EPSILON } from '../math/scalar.js';

/** Where and how a tile is drawn in a box, such as a cell's. */
export interface TilePose {
  texture: TextureRegion;
  /** The tile's centre, relative to the box's bottom left. */
  x: number;
  y: number;
  /** The size is negative on a mirrored axis. */
  width: number;
  height: number;
  /** Whether the image is turned a quarter counter-clockwise, before it is given that size. */
  isRotated: boolean;
  /** Radians. */
  rotation: number;
}

/** One tile of a tileset. All the cells of a map that show it share this object. */
export class Tile {
  /** The tile's global id in the map. */
  readonly gid: number;
  /** The tile's id in its tileset. */
  readonly id: number;
  /** The tileset's name. */
  readonly tileset: string;
  /** The tile's class in Tiled, or an empty string. */
  readonly type: string;
  /** The custom properties from Tiled, by name. */
  readonly properties: TiledProperties;
  /** The tile's image, which a sprite can use. */
  readonly texture: TextureRegion;
  /** @internal */
  readonly _set: TilesetData;
  /** @internal */
  readonly _details: TiledTileData | undefined;
  /** @internal The animation's frames, with the time in seconds at which each frame ends. */
  readonly _frames: { readonly tile: Tile; readonly end: number }[] = [];
  /** @internal The pose in a cell for each value of the four flag bits, computed on first use. */
  readonly _poses: (TilePose | undefined)[] = Array.from({ length: 16 });

  /** @internal `area` is measured from the texture's top left. */
  constructor(set: TilesetData, id: number, texture: Texture, area: RectLike) {
    this._set = set;
    this._details = set.tiles.get(id);
    this.gid = set.firstGid + id;
    this.id = id;
    this.tileset = set.name;
    this.type = this._details?.type ?? '';
    this.properties = this._details?.properties ?? mergeProperties();
    this.texture = new TextureRegion(texture, { ...area, y: texture.height - area.y - area.height });
  }

  /** Whether the tile has a shape from Tiled's collision editor. Without one, all of its cell or image collides. */
  get hasShapes(): boolean {
    return this._details?.shapes.some(({ shape }) => shape !== 'point' && shape !== 'text') ?? false;
  }

  /** @internal The animation frame at a time in seconds, or this tile if it is not animated. */
  _frameAt(time: number): Tile {
    const frames = this._frames;
    if (frames.length === 0) return this;
    const period = frames[frames.length - 1].end;
    const within = (((time + TIME_EPSILON) % period) + period) % period;
    let index = 0;
    while (frames[index].end <= within) index++;
    return frames[index].tile;
  }
}
