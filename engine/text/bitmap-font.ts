import { checkPositive, describe } from '../checks/checks.js';
import type { BitmapFontData, GlyphData } from '../formats/font/font-data.js';
import { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { GlyphImage } from '../renderer/glyph-run.js';
import { Face } from './face.js';
import { Glyph, glyphImage } from './glyph.js';

/** A font of pre-drawn glyph images, from a BMFont file. Its metrics are the same on every platform. */
export class BitmapFont {
  /** The `fontSize` at which one pixel of the font is one unit. It is the default size for text in this font. */
  readonly size: number;
  readonly #face: Face;

  /** @param pages A texture for each of `data.pages`. */
  constructor(
    readonly data: BitmapFontData,
    readonly pages: readonly Texture[],
  ) {
    if (!(data?.glyphs instanceof Map))
      throw new TypeError(`BitmapFont: expected what parseBitmapFont returns, but got ${describe(data)}.`);
    if (!Array.isArray(pages) || pages.length < data.pages.length || !pages.every((page) => page instanceof Texture)) {
      const names = data.pages.map(({ file }) => `"${file}"`).join(', ');
      throw new TypeError(`BitmapFont: "${data.face}" needs a list with a Texture for each of its pages: ${names}.`);
    }
    this.size = checkPositive('BitmapFont: size', Math.abs(data.size) || data.lineHeight);
    this.#face = new BitmapFace(this);
  }

  /** @internal One face serves every size, because the layout scales the face. */
  _face(): Face {
    return this.#face;
  }
}

export class BitmapFace extends Face {
  readonly isStale = false;
  readonly #data: BitmapFontData;
  readonly #glyphs = new Map<number, Glyph>();

  constructor({ data, pages, size }: Pick<BitmapFont, 'data' | 'pages' | 'size'>) {
    super(size, data.lineHeight, data.base - data.lineHeight / 2, false);
    this.#data = data;
    this.isKerned = data.kernings.size > 0;
    this.isPixelArt = pages[0]?._options.filter === 'nearest';
    for (const [id, record] of data.glyphs) {
      const glyph = new Glyph(id >= 0 && id <= 0x10ffff ? String.fromCodePoint(id) : '\ufffd', record.xAdvance);
      glyph.image = imageOf(data, record, pages[record.page]);
      this.#glyphs.set(id, glyph);
    }
  }

  joins(): boolean {
    return false;
  }

  /** Splits text by code point. A letter and its accent are composed if the font has the composed glyph. */
  split(text: string): string {
    const composed = text.length > 1 ? text.normalize() : text;
    return composed.length === 1 && this.#glyphs.has(composed.charCodeAt(0)) ? composed : text;
  }

  /** Returns the glyph that the font has for a code point, with no fallback. */
  protected knownGlyph(id: number): Glyph | undefined {
    return this.#glyphs.get(id);
  }

  protected createGlyph(text: string): Glyph {
    const glyphs = this.#glyphs;
    const known = glyphs.get(text.codePointAt(0) ?? -1);
    if (known) return known;
    const fallback = text.trim() === '' ? glyphs.get(32) : (glyphs.get(-1) ?? glyphs.get(63) ?? glyphs.get(32));
    return fallback ?? new Glyph(' ', this.size / 4);
  }

  protected findKerning(first: Glyph, second: Glyph): number {
    return this.#data.kernings.get(first.code)?.get(second.code) ?? 0;
  }
}

function imageOf({ face, base }: BitmapFontData, record: GlyphData, page: Texture | undefined): GlyphImage | null {
  if (record.width <= 0 || record.height <= 0) return null;
  // Some exporters let a glyph's padding hang over the page's edge.
  const left = Math.max(record.x, 0);
  const top = Math.max(record.y, 0);
  const width = Math.min(record.x + record.width, page?.width ?? 0) - left;
  const height = Math.min(record.y + record.height, page?.height ?? 0) - top;
  if (!page || width <= 0 || height <= 0) {
    throw new RangeError(
      `BitmapFont: glyph ${record.id}${face && ` of "${face}"`} lies outside page ${record.page}. Use the image that was exported with the font.`,
    );
  }
  const region = new TextureRegion(page, { x: left, y: page.height - top - height, width, height });
  const [x, y] = [record.xOffset + left - record.x, base - record.yOffset - (top - record.y) - height];
  return glyphImage(region, { x, y, width, height }, false);
}
