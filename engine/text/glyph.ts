import type { TextureRegion } from '../gl/texture-region.js';
import type { RectLike } from '../math/rect.js';
import type { GlyphImage } from '../renderer/glyph-run.js';

/** @param box The image's box relative to the pen position on the baseline. */
export function glyphImage(texture: TextureRegion, { x, y, width, height }: RectLike, isColored: boolean): GlyphImage {
  return { texture, centerX: x + width / 2, centerY: y + height / 2, width, height, isColored };
}

const NO_KERNINGS = [Number.NaN];

/** The unit that layout positions: a character, or a whole word of a joining script. */
export class Glyph {
  advance = 0.5;
  /** The glyph's code point, or -1 if it has several. */
  readonly code: number;
  readonly isBlank: boolean;
  /** The image, for a bitmap font. Other fonts have an image for each scale, in the glyph cache. */
  image: GlyphImage | null = null;
  /** The glyph's index in the `kernings` of its face's glyphs. It is 0 until the glyph has followed another. */
  column = 0;
  /** The kerning before each next glyph, by that glyph's `column`. An entry is NaN until needed, and the first always. */
  kernings = NO_KERNINGS;

  constructor(
    readonly text: string,
    advance: number,
  ) {
    const code = text.codePointAt(0) ?? 0;
    this.code = text.length === (code > 0xffff ? 2 : 1) ? code : -1;
    this.isBlank = text.trim() === '';
    this.advance = advance;
  }
}
