/** A BMFont as its file describes it: in pixels, from the top left, with y down. */
export interface BitmapFontData {
  /** A JSON file counts as `text`, and has a `jsonFormat`. */
  readonly format: 'text' | 'xml' | 'binary';
  /** For a JSON file, whether it has the records of BMFont or those of msdf-atlas-gen, which are converted. */
  readonly jsonFormat?: 'bmfont' | 'atlas-gen';
  readonly face: string;
  /** The font size as written. It is negative when the font was sized by character height. */
  readonly size: number;
  /** The distance between lines, in pixels. */
  readonly lineHeight: number;
  /** The distance from the top of the line down to the baseline. */
  readonly base: number;
  /**
   * The pages in order of id, each with its image's name as written and the URL to load it from. msdf-atlas-gen names no
   * image, so its `file` is empty and its `address` is the font's own, ending in `.png`.
   */
  readonly pages: readonly { readonly file: string; readonly address: string }[];
  /** The glyphs by code point. The glyph -1, if present, is drawn for missing characters. */
  readonly glyphs: ReadonlyMap<number, GlyphData>;
  /** `kernings.get(first)?.get(second)` is added to the advance between two code points. */
  readonly kernings: ReadonlyMap<number, ReadonlyMap<number, number>>;
  /** Present if the file says that its pages hold distances to the glyphs' edges. */
  readonly distanceField?: DistanceFieldData;
}

/**
 * What the channels of a distance-field font's page hold. `sdf` is one true distance and `psdf` one that keeps an
 * outline's corners mitred. `msdf` is three distances whose median keeps corners sharp, and `mtsdf` adds the true
 * distance in alpha.
 */
export type DistanceFieldType = 'msdf' | 'mtsdf' | 'sdf' | 'psdf';

export const DISTANCE_FIELD_TYPES: readonly DistanceFieldType[] = ['msdf', 'mtsdf', 'sdf', 'psdf'];

/** How a font's pages encode distances. Lengths are in the pages' pixels. */
export interface DistanceFieldData {
  /** Absent if the file does not name it. */
  readonly type?: DistanceFieldType;
  /** The distance that a channel spans from 0 to 255. */
  readonly range: number;
  /** The distance inside the edge that the middle value stands for. It is absent if that is the edge itself. */
  readonly middle?: number;
}

/** One character of a bitmap font. A glyph may have no area and still advance. */
export interface GlyphData {
  /** The character's code point. */
  readonly id: number;
  /** The x of the glyph's top left in its page, in pixels. */
  readonly x: number;
  /** The y of the glyph's top left in its page, in pixels. */
  readonly y: number;
  /** The glyph's width, in pixels. */
  readonly width: number;
  /** The glyph's height, in pixels. */
  readonly height: number;
  /** The distance from the pen to the glyph's left edge, in pixels. */
  readonly xOffset: number;
  /** The distance from the top of the line down to the glyph. */
  readonly yOffset: number;
  /** How far the pen moves after the glyph, in pixels. */
  readonly xAdvance: number;
  /** An index into the font's `pages`. */
  readonly page: number;
}
