import type { Color } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';

/**
 * A custom property. A colour is `{ color, opacity }`, a file is its URL, an object is its id, and a class is a record.
 */
export type TiledValue = string | number | boolean | null | TiledProperties | readonly TiledValue[];

/** Custom properties by name. The record has no prototype, so every name is safe to use. */
export interface TiledProperties {
  readonly [name: string]: TiledValue | undefined;
}

/** A Tiled map as its files describe it: in pixels, from the top left, with y down. Times are seconds. */
export interface TiledMapData {
  readonly format: 'tmx' | 'json';
  readonly type: string;
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** The declared width in cells. An infinite map's content need not match it. */
  readonly columns: number;
  /** The declared height in cells. */
  readonly rows: number;
  /** A cell's width, in pixels. */
  readonly tileWidth: number;
  /** A cell's height, in pixels. */
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  /** On a hexagonal map, the length of a cell's flat side, in pixels. */
  readonly hexSideLength: number;
  readonly parallaxOrigin: Readonly<Vector2>;
  /** The colour behind the map, as 0xrrggbb, or null for none. */
  readonly backgroundColor: Color | null;
  /** The tilesets in order of `firstGid`. Tilesets that only templates use come last. */
  readonly tilesets: readonly TilesetData[];
  /** The layers, bottom first. */
  readonly layers: readonly TiledLayerData[];
  readonly properties: TiledProperties;
  /** The URL of every image that the map needs, without duplicates. An embedded image has a `data:` URL. */
  readonly images: readonly string[];
}

/** An image that a map uses. */
export interface TiledImageData {
  readonly address: string;
  /** The colour that is treated as transparent. */
  readonly colorKey: Color | null;
}

/** A tileset. A tileset with no `image` is an image collection, in which each tile has its own image. */
export interface TilesetData {
  /** The global id of the tileset's first tile. */
  readonly firstGid: number;
  readonly name: string;
  /** The external file's path as written, or null. */
  readonly source: string | null;
  /** Whether only a template refers to the tileset. */
  readonly fromTemplate: boolean;
  /** A tile's width, in pixels. */
  readonly tileWidth: number;
  /** A tile's height, in pixels. */
  readonly tileHeight: number;
  /** The pixels around the tiles, at the image's edges. */
  readonly margin: number;
  /** The pixels between tiles. */
  readonly spacing: number;
  readonly image: TiledImageData | null;
  readonly tileOffset: Readonly<Vector2>;
  /** The anchor of tile objects, as fractions from the top left. Null means the orientation's default. */
  readonly objectAlignment: Readonly<Vector2> | null;
  /** With `grid`, tiles are drawn at the size of the map's cells. */
  readonly renderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  /** The tiles that have their own entry in the file, by their id in the tileset. */
  readonly tiles: ReadonlyMap<number, TiledTileData>;
  readonly properties: TiledProperties;
}

/** A tileset's entry for one tile. */
export interface TiledTileData {
  /** The tile's id in its tileset. */
  readonly id: number;
  readonly type: string;
  readonly image: TiledImageData | null;
  /** The part of the tile's own image that the tile shows, or null for the whole image. */
  readonly imageRect: Readonly<RectLike> | null;
  /** The animation's frames, by id in the tileset. The list is empty for a static tile. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  /** The shapes from the collision editor, measured from the tile's top left. */
  readonly shapes: readonly TiledObjectData[];
  readonly properties: TiledProperties;
}

/** An object, with its template applied. */
export interface TiledObjectData extends Readonly<RectLike> {
  /** The id that an `object` property refers to. */
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** The rotation in degrees, clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  /** The object's opacity, from 0 to 1. */
  readonly opacity: number;
  /** A tile object's gid, with its flip flags. It is 0 for other objects. */
  readonly gid: number;
  /** The points of a polygon or polyline, relative to (x, y). */
  readonly points: readonly Readonly<Vector2>[];
  readonly text: string;
  readonly properties: TiledProperties;
}

/** A block of cells, row by row from the top. Each cell is a gid with its flip flags, and 0 means empty. */
export interface TiledChunkData extends Readonly<RectLike> {
  readonly gids: Uint32Array;
}

/** A layer with its own values. The values of its enclosing groups have not been applied. */
export type TiledLayerData = {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: Color;
  readonly tintOpacity: number;
  readonly blendMode: 'normal' | 'add' | 'multiply' | 'screen';
  readonly offset: Readonly<Vector2>;
  readonly parallax: Readonly<Vector2>;
  readonly properties: TiledProperties;
} & (
  | { readonly kind: 'tile'; readonly chunks: readonly TiledChunkData[] }
  | { readonly kind: 'object'; readonly drawOrder: 'topdown' | 'index'; readonly objects: readonly TiledObjectData[] }
  | {
      readonly kind: 'image';
      readonly image: TiledImageData | null;
      readonly repeatX: boolean;
      readonly repeatY: boolean;
    }
  | { readonly kind: 'group'; readonly layers: readonly TiledLayerData[] }
);
