import type { Color } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';

/** A custom property. A colour is `{ color, opacity }`, a file its address, an object its id, and a class a record. */
export type TiledValue = string | number | boolean | null | TiledProperties | readonly TiledValue[];

/** Custom properties by name. The record has no prototype, so any name is only data. */
export interface TiledProperties {
  readonly [name: string]: TiledValue | undefined;
}

/** A Tiled map as its files describe it: in pixels, from the top left, with y down. Times are seconds. */
export interface TiledMapData {
  readonly format: 'tmx' | 'json';
  readonly type: string;
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** The declared size in cells, which says nothing of an infinite map's content. */
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  readonly hexSideLength: number;
  readonly parallaxOrigin: Readonly<Vector2>;
  readonly backgroundColor: Color | null;
  /** In order of `firstGid`. Those that only templates use come last. */
  readonly tilesets: readonly TilesetData[];
  /** Bottom first. */
  readonly layers: readonly TiledLayerData[];
  readonly properties: TiledProperties;
  /** The address of every image that the map needs, each once. An embedded image has a `data:` address. */
  readonly images: readonly string[];
}

/** An image that a map uses. */
export interface TiledImageData {
  readonly address: string;
  /** The colour that stands for clear. */
  readonly colorKey: Color | null;
}

/** A tileset. One with no `image` is a collection, whose tiles have their own. */
export interface TilesetData {
  readonly firstGid: number;
  readonly name: string;
  /** The external file as written, or null. */
  readonly source: string | null;
  /** Whether only a template brought it in. */
  readonly fromTemplate: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly image: TiledImageData | null;
  readonly tileOffset: Readonly<Vector2>;
  /** The point that tile objects are placed by, as fractions from the top left. Null is the orientation's default. */
  readonly objectAlignment: Readonly<Vector2> | null;
  /** With `grid`, tiles are drawn at the size of the map's cells. */
  readonly renderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  /** The tiles that the file says something about, by their id in the tileset. */
  readonly tiles: ReadonlyMap<number, TiledTileData>;
  readonly properties: TiledProperties;
}

/** What a tileset says about one tile. */
export interface TiledTileData {
  readonly id: number;
  readonly type: string;
  readonly image: TiledImageData | null;
  /** The part of its own image that it shows, or null for all. */
  readonly imageRect: Readonly<RectLike> | null;
  /** Frames by id in the tileset. Empty for a still tile. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  /** From the collision editor, measured from the tile's top left. */
  readonly shapes: readonly TiledObjectData[];
  readonly properties: TiledProperties;
}

/** An object, with its template applied. */
export interface TiledObjectData extends Readonly<RectLike> {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** Degrees clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** For a tile object, with its flip flags. Otherwise 0. */
  readonly gid: number;
  /** For a polygon or polyline, relative to (x, y). */
  readonly points: readonly Readonly<Vector2>[];
  readonly text: string;
  readonly properties: TiledProperties;
}

/** A block of cells, row by row from the top. Each is a gid with its flip flags, and 0 is empty. */
export interface TiledChunkData extends Readonly<RectLike> {
  readonly gids: Uint32Array;
}

/** A layer with its own values. Those of the groups around it have not been applied. */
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
