import type { TiledProperties, TiledTileData, TilesetData } from '../formats/tiled/tiled-data.js';
import { mergeProperties } from '../formats/tiled/tiled-values.js';
import type { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { RectLike } from '../math/rect.js';
import { TIME_EPSILON } from '../math/scalar.js';

/** How a tile's picture lies in a box, such as a cell's. */
export interface Pose {
  picture: TextureRegion;
  /** The picture's centre, from the box's bottom left. */
  x: number;
  y: number;
  /** Negative where it is mirrored. */
  width: number;
  height: number;
  /** Radians. */
  rotation: number;
}

/** One tile of a tileset. All the cells of a map that show it share this object. */
export class Tile {
  /** Its number in the map. */
  readonly gid: number;
  /** Its number in its tileset. */
  readonly id: number;
  /** Its tileset's name. */
  readonly tileset: string;
  /** Its class in Tiled, or empty. */
  readonly type: string;
  readonly properties: TiledProperties;
  /** Its own picture, for a sprite. */
  readonly texture: TextureRegion;
  /** @internal */
  readonly _set: TilesetData;
  /** @internal */
  readonly _details: TiledTileData | undefined;
  /** @internal Its animation, with the time in seconds at which each frame ends. */
  readonly _frames: { readonly tile: Tile; readonly end: number }[] = [];
  /** @internal How it lies in a cell, by the cell's four flag bits. Each is worked out on first use. */
  readonly _poses: (Pose | undefined)[] = Array.from({ length: 16 });
  readonly #area: RectLike;
  #turned: TextureRegion | undefined;

  /** @internal `area` is measured from the texture's top left. */
  constructor(set: TilesetData, id: number, texture: Texture, area: RectLike) {
    this._set = set;
    this._details = set.tiles.get(id);
    this.gid = set.firstGid + id;
    this.id = id;
    this.tileset = set.name;
    this.type = this._details?.type ?? '';
    this.properties = this._details?.properties ?? mergeProperties();
    this.#area = { ...area, y: texture.height - area.y - area.height };
    this.texture = new TextureRegion(texture, this.#area);
  }

  /** @internal Its picture a quarter turn counter-clockwise. Turning the quad instead would open seams. */
  get _turned(): TextureRegion {
    this.#turned ??= new TextureRegion(this.texture.texture, this.#area, { rotated: true });
    return this.#turned;
  }

  /** @internal The tile that it shows at a time in seconds. */
  _shownAt(time: number): Tile {
    const frames = this._frames;
    if (frames.length === 0) return this;
    const period = frames[frames.length - 1].end;
    const within = (((time + TIME_EPSILON) % period) + period) % period;
    let index = 0;
    while (frames[index].end <= within) index++;
    return frames[index].tile;
  }
}
