import type { Size } from '../../math/vector.js';
import type { FrameTag } from '../atlas/aseprite-tags.js';
import type { AtlasSliceData } from '../atlas/atlas-data.js';
import type { AsepriteData, AsepriteLayerData } from './aseprite-data.js';

// An Aseprite file as it is stored, before any pixels are unpacked. Colours are 0xaabbggrr.

/** Whatever a user data chunk can follow. */
export interface UserDataOwner {
  userData?: string;
}

export interface Header extends Size, Pick<AsepriteData, 'colorMode'> {
  readonly bytesPerPixel: number;
  readonly hasLayerOpacity: boolean;
  /** Whether a group is flattened first, and then drawn with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  readonly transparentIndex: number;
}

export interface Layer extends Pick<AsepriteLayerData, 'name' | 'kind' | 'depth' | 'visible' | 'blendMode'> {
  readonly index: number;
  readonly parent: Layer | undefined;
  /** The layer's position among the layers of its group, from the bottom. */
  readonly position: number;
  readonly isBackground: boolean;
  /** From 0 to 255. */
  readonly opacity: number;
  /** For a tilemap layer, the id of its tileset. */
  readonly tileset: number;
  userData?: string;
}

/** A rectangle of pixels or tiles, row by row from the top. */
export interface Grid extends Size {
  /** The offset of `data` in the file, which identifies the grid. */
  readonly offset: number;
  /** For messages, such as "a cel of frame 2". */
  readonly what: string;
  readonly bytesPerCell: number;
  readonly data: Uint8Array;
  readonly isCompressed: boolean;
  /** For a grid of tiles, the bits that hold a tile's id and each of its flips. */
  readonly masks?: { readonly id: number; readonly x: number; readonly y: number; readonly diagonal: number };
}

export interface Cel extends UserDataOwner {
  readonly layer: Layer;
  readonly x: number;
  readonly y: number;
  /** From 0 to 255. */
  readonly opacity: number;
  /** How many layers above its own the cel is drawn. */
  readonly zIndex: number;
  readonly linkedFrame: number | null;
  /** A linked cel has no grid until the whole file is read. */
  grid: Grid | undefined;
}

export interface Tileset {
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tileCount: number;
  /** The tiles' pixels, with one tile below another. It is undefined if the tiles are in another file. */
  readonly grid: Grid | undefined;
  readonly isFirstTileEmpty: boolean;
}

export interface Frame {
  /** In seconds. */
  readonly duration: number;
  /** By the index of the layer. */
  readonly cels: Map<number, Cel>;
  /** A frame shares its palette with the frame before, unless the frame changes it. */
  palette: Uint32Array | undefined;
}

export interface AsepriteDocument extends Header, UserDataOwner {
  readonly address: string;
  readonly layers: Layer[];
  readonly frames: Frame[];
  readonly tilesets: Map<number, Tileset>;
  readonly tags: (FrameTag & UserDataOwner)[];
  readonly slices: (AtlasSliceData & UserDataOwner)[];
}
