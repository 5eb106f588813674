import type { GlyphImage } from '../renderer/glyph-run.js';
import type { Glyph } from './glyph.js';
import type { PaintStyle } from './glyph-painter.js';

/** The maximum number of subpixel positions at which a glyph is painted. */
const MAX_PHASES = 3;
/** A strike finds the Latin, Greek and Cyrillic glyphs, which lie below this code, by index. */
const INDEXED_CODES = 0x500;
/** Up to this em size in pixels, painting one digit paints all ten, so that a changing number paints nothing new. */
const MAX_EM_FOR_DIGITS = 256;
const NUMBER_SIGNS = '+-.,:%';
const DIGIT = /^\p{Nd}$/u;

/** What a strike needs of its `GlyphCache`. */
interface StrikeOwner {
  readonly paintsAhead: boolean;
  paint(text: string, paintStyle: PaintStyle, shift: number): GlyphImage | null;
}

/** The images of one font's glyphs in one paint style. */
export class Strike {
  /** The number of subpixel positions. Small text has several, which keeps it both sharp and evenly spaced. */
  readonly phases: number;
  /** The images by code and phase, up to the highest code in use. A glyph with no ink has null. */
  readonly #plain: (GlyphImage | null | undefined)[] = [];
  /** The images of the other glyphs, by text and phase. */
  readonly #others = new Map<string, (GlyphImage | null | undefined)[]>();

  /** @param em The em size in pixels. */
  constructor(
    private readonly cache: StrikeOwner,
    private readonly paintStyle: PaintStyle,
    private readonly em: number,
  ) {
    this.phases = em <= 40 && paintStyle.blur === 0 ? MAX_PHASES : 1;
  }

  imageOf(glyph: Glyph, phase: number): GlyphImage | null {
    const at = glyph.code * MAX_PHASES + phase;
    const known = at >= 0 && at < this.#plain.length ? this.#plain[at] : undefined;
    return known === undefined ? this.#slowImageOf(glyph, phase) : known;
  }

  #slowImageOf({ text, code, isBlank }: Glyph, phase: number): GlyphImage | null {
    const image = this.#others.get(text)?.[phase];
    if (image !== undefined) return image;
    if (this.cache.paintsAhead && this.em <= MAX_EM_FOR_DIGITS && DIGIT.test(text)) this.#paintDigits(code);
    return this.#paint(text, code, isBlank, phase);
  }

  /** Paints a digit's whole set. Unicode gives each script's ten digits consecutive code points. */
  #paintDigits(code: number): void {
    let first = code;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
    const zero = code - ((code - first) % 10);
    const digits = Array.from({ length: 10 }, (_, digit) => String.fromCodePoint(zero + digit));
    for (const text of digits.concat(NUMBER_SIGNS.split('')))
      for (let phase = 0; phase < this.phases; phase++) this.#paint(text, text.codePointAt(0) ?? -1, false, phase);
  }

  #paint(text: string, code: number, isBlank: boolean, phase: number): GlyphImage | null {
    let images = this.#plain;
    let at = code * MAX_PHASES + phase;
    if (code < 0 || code >= INDEXED_CODES) {
      images = this.#others.get(text) ?? [];
      this.#others.set(text, images);
      at = phase;
    }
    while (images.length <= at) images.push(undefined);
    if (images[at] === undefined)
      images[at] = isBlank ? null : this.cache.paint(text, this.paintStyle, phase / this.phases);
    return images[at] ?? null;
  }
}
