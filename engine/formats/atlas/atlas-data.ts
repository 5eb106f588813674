import type { RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';

/** A sprite sheet as its file describes it: in pixels, from the top left, with y down. Times are seconds. */
export interface AtlasData {
  readonly format: 'json-hash' | 'json-array' | 'json-multi' | 'plist-0' | 'plist-1' | 'plist-2' | 'plist-3';
  readonly pages: readonly AtlasPageData[];
  /** In file order. */
  readonly frames: readonly AtlasFrameData[];
  /** Aseprite's tags and TexturePacker's `animations`, in file order. Names may repeat. */
  readonly clips: readonly AtlasClipData[];
  readonly slices: readonly AtlasSliceData[];
  /** Sibling files that hold the rest of a linked pack, as written. They name this file in turn. */
  readonly relatedPacks: readonly string[];
  /** The scale that the sprites were exported at. It has not been applied. */
  readonly scale: number;
}

/** One image of an atlas. */
export interface AtlasPageData {
  /** As written, or null when the file names none. */
  readonly file: string | null;
  /** Where to load it from: `file` resolved, or else the atlas's own name with `.png`. */
  readonly address: string;
}

/** One sprite of an atlas. */
export interface AtlasFrameData {
  readonly name: string;
  /** Further names for it. */
  readonly aliases: readonly string[];
  /** An index into `pages`. */
  readonly page: number;
  /** The area that it really covers in the sheet, without Aseprite's inner padding. It can be empty. */
  readonly rect: Readonly<RectLike>;
  /** Whether it lies in the sheet turned a quarter clockwise. */
  readonly rotated: boolean;
  /** Upright and trimmed. */
  readonly size: Readonly<Size>;
  /** Upright, before trimming. */
  readonly sourceSize: Readonly<Size>;
  /** The trimmed sprite's top left corner inside the original. It can end in .5. */
  readonly trim: Readonly<Vector2>;
  /** As fractions of `sourceSize`, from the top left. */
  readonly pivot: Readonly<Vector2> | null;
  /** Seconds. Only Aseprite gives one. */
  readonly duration: number | null;
  /** With polygon packing, the part of `rect` that is this sprite: corners in the sheet, three for each triangle. */
  readonly triangles: readonly Readonly<Vector2>[] | null;
}

/** A named run of frames. */
export interface AtlasClipData {
  readonly name: string;
  /** Frame names in forward order, whatever the direction. In a linked pack some may be in a sibling. */
  readonly frames: readonly string[];
  /** For an Aseprite tag, its first and last index in the atlas's `frames`. */
  readonly range: { readonly from: number; readonly to: number } | null;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** How many passes to play, where each way of a ping-pong is one pass. Null plays for ever. */
  readonly repeat: number | null;
}

/** An Aseprite slice: a named area of the untrimmed sprite. */
export interface AtlasSliceData {
  readonly name: string;
  /** Each holds from its `frame` index until the next. `center` (nine-slice) and `pivot` are relative to `bounds`. */
  readonly keys: readonly {
    readonly frame: number;
    readonly bounds: Readonly<RectLike>;
    readonly center: Readonly<RectLike> | null;
    readonly pivot: Readonly<Vector2> | null;
  }[];
}
