import type { Color } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';

/** An LDtk project as its files describe it: in pixels, from the top left, with y down. Only point fields have y up. */
export interface LdtkData {
  /** The version of the file format, such as "1.5.3". */
  readonly version: string;
  /** The size of a cell in a new layer. */
  readonly gridSize: number;
  /** The colour around the levels. */
  readonly backgroundColor: Color;
  readonly tilesets: readonly LdtkTilesetData[];
  /** The values of each enum, by the enum's name. */
  readonly enums: ReadonlyMap<string, readonly string[]>;
  /** A project with no list of worlds has one world, whose name is empty. */
  readonly worlds: readonly LdtkWorldData[];
  /** The entities whose kind has "Add to table of contents" set. */
  readonly tableOfContents: readonly (LdtkReferenceData & { readonly type: string })[];
}

/** A tileset. Tile ids count from 0, row by row. */
export interface LdtkTilesetData extends Readonly<Size> {
  /** The number that the project refers to the tileset by. */
  readonly uid: number;
  readonly name: string;
  /** The image's path as written, or null if there is none, as for LDtk's built-in icons. */
  readonly file: string | null;
  /** The image's URL, or null. */
  readonly address: string | null;
  /** The side of a tile, in pixels. */
  readonly gridSize: number;
  /** The pixels around the tiles, at the image's edges. */
  readonly padding: number;
  /** The pixels between tiles. */
  readonly spacing: number;
  /** The width in tiles. The last column may be cut off by the image's edge. */
  readonly columns: number;
  /** The height in tiles. The last row may be cut off by the image's edge. */
  readonly rows: number;
  /** The tiles that have custom data or enum tags, by id. */
  readonly tiles: ReadonlyMap<number, { readonly data: string; readonly tags: readonly string[] }>;
}

/** A world and its levels, in file order. */
export interface LdtkWorldData {
  readonly name: string;
  readonly iid: string;
  readonly layout: 'Free' | 'GridVania' | 'LinearHorizontal' | 'LinearVertical';
  readonly levels: readonly LdtkLevelData[];
}

/**
 * Where a neighbouring level lies. `above` and `below` are other depths, and `overlap` is the same place at the same
 * depth.
 */
export type LdtkDirection =
  | 'north'
  | 'north-east'
  | 'east'
  | 'south-east'
  | 'south'
  | 'south-west'
  | 'west'
  | 'north-west'
  | 'above'
  | 'below'
  | 'overlap';

/** A level. `x` and `y` are its top left in the world as written, which means nothing in a linear layout. */
export interface LdtkLevelData extends Readonly<RectLike> {
  readonly name: string;
  /** A file from before LDtk 1.0 has no iids, so this is the level's `uid` as text. */
  readonly iid: string;
  /** The level's place in a stack of levels. Greater is higher. */
  readonly depth: number;
  /** The separate file's path as written and its URL, or null for a level inside the project's file. */
  readonly file: string | null;
  readonly address: string | null;
  /** The colour behind the level, as 0xrrggbb. */
  readonly backgroundColor: Color;
  readonly backgroundImage: {
    readonly address: string;
    /** The part of the image that is shown. */
    readonly crop: Readonly<RectLike>;
    /** Where that part lies in the level, once it is scaled. */
    readonly area: Readonly<RectLike>;
    /** Whether the part repeats from there to fill the level. */
    readonly repeats: boolean;
  } | null;
  readonly neighbors: readonly { readonly direction: LdtkDirection; readonly levelIid: string }[];
  readonly fields: ReadonlyMap<string, LdtkFieldData>;
  /** The layers, top first. Null for a separate file that has not been read. */
  readonly layers: readonly LdtkLayerData[] | null;
}

/** A layer of one level. Its tiles and entities are placed without its `offset`. */
export interface LdtkLayerData {
  readonly name: string;
  readonly type: 'IntGrid' | 'Entities' | 'Tiles' | 'AutoLayer';
  /** The side of a cell, in pixels. */
  readonly gridSize: number;
  /** The width in cells. */
  readonly columns: number;
  /** The height in cells. */
  readonly rows: number;
  readonly offset: Readonly<Vector2>;
  /** The layer's opacity, from 0 to 1. */
  readonly opacity: number;
  readonly visible: boolean;
  /** LDtk's own factors: 0 moves with the level, and 1 stays still. */
  readonly parallax: Readonly<Vector2>;
  /** Whether the parallax also scales the layer. */
  readonly parallaxScaling: boolean;
  readonly tileset: LdtkTilesetData | null;
  /** Where a tile of another size sits in its cell, as fractions from the top left. */
  readonly tilePivot: Readonly<Vector2>;
  /** Placed and automatic tiles, back to front. They may share a cell, or lie off the grid. */
  readonly tiles: readonly LdtkTileData[];
  /** An IntGrid layer's values, row by row, with 0 for an empty cell. Other layers have none. */
  readonly intGrid: Uint32Array;
  /** What the values mean. `name` and `group` may be empty. */
  readonly intGridValues: ReadonlyMap<number, { readonly name: string; readonly group: string; readonly color: Color }>;
  readonly entities: readonly LdtkEntityData[];
}

/** A tile in a layer. `x` and `y` are its top left. */
export interface LdtkTileData extends Readonly<Vector2> {
  /** The tile's id in the layer's tileset. */
  readonly id: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** The tile's opacity, from 0 to 1. */
  readonly opacity: number;
}

/** An entity. `x` and `y` are where its pivot is. */
export interface LdtkEntityData extends Readonly<RectLike> {
  /** The name of the entity's definition. */
  readonly type: string;
  /** Empty in a file from before LDtk 1.0. */
  readonly iid: string;
  /** Fractions of the size, from the top left. */
  readonly pivot: Readonly<Vector2>;
  readonly shape: 'rectangle' | 'ellipse';
  readonly tags: readonly string[];
  /** The colour that LDtk shows for the entity, as 0xrrggbb. */
  readonly color: Color;
  readonly tile: LdtkTileRect | null;
  readonly tileMode:
    | 'Stretch'
    | 'FitInside'
    | 'Cover'
    | 'Repeat'
    | 'FullSizeCropped'
    | 'FullSizeUncropped'
    | 'NineSlice';
  /** The tile's opacity, from 0 to 1. */
  readonly tileOpacity: number;
  /** The borders of a nine-slice tile: top, right, bottom and left. */
  readonly borders: readonly number[];
  readonly fields: ReadonlyMap<string, LdtkFieldData>;
}

/** A part of a tileset's image, in pixels from its top left. It may span several tiles. */
export type LdtkTileRect = {
  readonly tileset: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

/** A cell of an entity's layer, and that cell's centre in pixels, with y up from the level's bottom left. */
export type LdtkPoint = { readonly x: number; readonly y: number; readonly column: number; readonly row: number };

/** An entity and the level that holds it, by their iids. */
export type LdtkReferenceData = { readonly iid: string; readonly levelIid: string };

/** One value of a field. A colour is 0xrrggbb, a file is its URL, and an enum's value is its name. */
export type LdtkValue = string | number | boolean | null | LdtkPoint | LdtkTileRect | LdtkReferenceData;

/** A custom field of an entity or a level. */
export interface LdtkFieldData {
  /** The type as written, such as "Int" or "Array<LocalEnum.Item>". */
  readonly type: string;
  /** What the value is, or what an array's items are. */
  readonly kind: 'number' | 'boolean' | 'string' | 'color' | 'file' | 'enum' | 'point' | 'tile' | 'reference';
  readonly value: LdtkValue | readonly LdtkValue[];
}
