/** A BMFont as its file describes it: in pixels, from the top left, with y down. */
export interface BitmapFontData {
  readonly format: 'text' | 'xml' | 'binary';
  readonly face: string;
  /** The font size as written. It is negative when the font was sized by character height. */
  readonly size: number;
  readonly lineHeight: number;
  /** The distance from the top of the line down to the baseline. */
  readonly base: number;
  /** The pages in order of id, each with its image's name as written and the URL to load it from. */
  readonly pages: readonly { readonly file: string; readonly address: string }[];
  /** The glyphs by code point. The glyph -1, if present, is drawn for missing characters. */
  readonly glyphs: ReadonlyMap<number, GlyphData>;
  /** `kernings.get(first)?.get(second)` is added to the advance between two code points. */
  readonly kernings: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

/** One character of a bitmap font. A glyph may have no area and still advance. */
export interface GlyphData {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly xOffset: number;
  /** The distance from the top of the line down to the glyph. */
  readonly yOffset: number;
  readonly xAdvance: number;
  /** An index into the font's `pages`. */
  readonly page: number;
}
