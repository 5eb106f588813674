import type { Insets, RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';

/** A sprite sheet as its file describes it: in pixels, from the top left, with y down. Times are seconds. */
export interface AtlasData {
  /** An XML or libGDX atlas is an ordered list of frames, so it counts as `json-array`, and has a `syntax`. */
  readonly format: 'json-hash' | 'json-array' | 'json-multi' | 'plist-0' | 'plist-1' | 'plist-2' | 'plist-3';
  /** For a file that is neither JSON nor a plist: Starling's XML, or libGDX's old or new text. */
  readonly syntax?: 'xml' | 'gdx-old' | 'gdx-new';
  readonly pages: readonly AtlasPageData[];
  /** The frames, in file order. */
  readonly frames: readonly AtlasFrameData[];
  /**
   * Aseprite's tags, TexturePacker's `animations`, and the numbered frames of an XML or libGDX atlas, in file order.
   * Names may repeat.
   */
  readonly clips: readonly AtlasClipData[];
  readonly slices: readonly AtlasSliceData[];
  /** The sibling files that hold the rest of a linked pack, as written. Each sibling names this file in turn. */
  readonly relatedPacks: readonly string[];
  /** The scale at which the sprites were exported. The parser does not apply it. */
  readonly scale: number;
}

/** One image of an atlas. */
export interface AtlasPageData {
  /** The image's name as written, or null when the atlas names no image. */
  readonly file: string | null;
  /** The URL to load the image from: `file` resolved, or else the atlas's own name with `.png`. */
  readonly address: string;
  /** Whether the image's colours are already multiplied by their alpha. Only a libGDX atlas says. */
  readonly premultiplied?: boolean;
}

/** One sprite of an atlas. */
export interface AtlasFrameData {
  /** A libGDX region with an index is named as its image was before packing, such as "walk_3". */
  readonly name: string;
  /** Other names for the frame. */
  readonly aliases: readonly string[];
  /** An index into `pages`. */
  readonly page: number;
  /** The area that the frame covers in the sheet, without Aseprite's inner padding. The area can be empty. */
  readonly rect: Readonly<RectLike>;
  /** Whether the frame is stored on its side: a quarter turn clockwise, unless `quarterTurns` is 3. */
  readonly rotated: boolean;
  /** For a libGDX region, the number of clockwise quarter turns with which it is stored. */
  readonly quarterTurns?: 0 | 1 | 2 | 3;
  /** The upright size after trimming. */
  readonly size: Readonly<Size>;
  /** The upright size before trimming. */
  readonly sourceSize: Readonly<Size>;
  /** The trimmed sprite's top left corner inside the original. A coordinate can end in .5. */
  readonly trim: Readonly<Vector2>;
  /** The pivot as fractions of `sourceSize`, from the top left. */
  readonly pivot: Readonly<Vector2> | null;
  /** The frame's duration in seconds. Only Aseprite files have one. */
  readonly duration: number | null;
  /** With polygon packing, the part of `rect` that belongs to this sprite: three sheet positions for each triangle. */
  readonly triangles: readonly Readonly<Vector2>[] | null;
  /** A libGDX region's number in its animation, if it has one. */
  readonly index?: number;
  /** For a nine-slice, how far the cuts lie from the edges of the untrimmed sprite. */
  readonly split?: Readonly<Insets>;
  /** For a libGDX nine-slice, how far the content lies from the edges. -1 means as far as the cut. */
  readonly pad?: Readonly<Insets>;
}

/** A named sequence of frames. */
export interface AtlasClipData {
  readonly name: string;
  /** Frame names in forward order, whatever the direction. In a linked pack, some frames may be in a sibling file. */
  readonly frames: readonly string[];
  /** For an Aseprite tag, its first and last index in the atlas's `frames`. */
  readonly range: { readonly from: number; readonly to: number } | null;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** The number of passes to play, where each direction of a ping-pong is one pass. Null means for ever. */
  readonly repeat: number | null;
  /** The text of an Aseprite tag's user data, if it has any. */
  readonly userData?: string;
}

/** An Aseprite slice: a named area of the untrimmed sprite. */
export interface AtlasSliceData {
  readonly name: string;
  /**
   * Each key applies from its `frame` index until the next. `center` (nine-slice) and `pivot` are relative to `bounds`.
   */
  readonly keys: readonly {
    readonly frame: number;
    readonly bounds: Readonly<RectLike>;
    readonly center: Readonly<RectLike> | null;
    readonly pivot: Readonly<Vector2> | null;
  }[];
  /** The text of the slice's user data, if it has any. */
  readonly userData?: string;
}
