import type { RectLike } from '../../math/rect.js';
import type { AtlasClipData, AtlasSliceData } from '../atlas/atlas-data.js';

/** An Aseprite file with its layers flattened: in pixels, from the top left, with y down. Times are seconds. */
export interface AsepriteData {
  /** The canvas's width, in pixels. */
  readonly width: number;
  /** The canvas's height, in pixels. */
  readonly height: number;
  /** How the file stores colours. The frames' pixels are RGBA in every mode. */
  readonly colorMode: 'rgba' | 'grayscale' | 'indexed';
  /** All the layers, bottom first. A group comes before the layers inside it. */
  readonly layers: readonly AsepriteLayerData[];
  readonly frames: readonly AsepriteFrameData[];
  /** The tags, in file order. A clip's `frames` are frame numbers from 0, as text. */
  readonly clips: readonly AtlasClipData[];
  readonly slices: readonly AtlasSliceData[];
  /** The text of the sprite's user data, if it has any. */
  readonly userData?: string;
}

/** A layer or a group of an Aseprite file. */
export interface AsepriteLayerData {
  readonly name: string;
  readonly kind: 'image' | 'group' | 'tilemap' | 'reference';
  /** The number of groups that the layer is inside. */
  readonly depth: number;
  /** The layer's own setting. A hidden group hides its layers too. */
  readonly visible: boolean;
  /** The layer's opacity, from 0 to 1. */
  readonly opacity: number;
  /** The blend mode, such as `normal`, `multiply` or `color_dodge`. */
  readonly blendMode: string;
  /** The text of the layer's user data, if it has any. */
  readonly userData?: string;
}

/** One frame of an Aseprite file. */
export interface AsepriteFrameData {
  /** How long the frame shows, in seconds. */
  readonly duration: number;
  /** The smallest area of the canvas that holds all the frame's visible pixels. The area can be empty. */
  readonly rect: Readonly<RectLike>;
  /** The pixels of `rect`: RGBA with straight alpha, top row first. Frames with equal pixels share one array. */
  readonly pixels: Uint8Array;
  /** The frame's cels, including those of layers that are not drawn. */
  readonly cels: readonly {
    /** An index into `layers`. */
    readonly layer: number;
    /** For a linked cel, the frame whose pixels the cel shows. */
    readonly linkedFrame: number | null;
    /** The text of the cel's user data, if it has any. */
    readonly userData?: string;
  }[];
}

/** Which layers of an Aseprite file to draw. Name a layer by itself, or with its groups, as in `'body/arm'`. */
export interface AsepriteOptions {
  /** Draws only these layers and groups, even if they are hidden. The default is every visible layer. */
  layers?: readonly string[];
  /** Leaves out these layers and groups. */
  ignoreLayers?: readonly string[];
}
