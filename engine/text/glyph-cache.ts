import { type Glyph, GlyphImage } from './face.js';
import { GlyphAtlas } from './glyph-atlas.js';
import { type Brush, GlyphPainter } from './glyph-painter.js';
import { versions } from './platform-metrics.js';

/** The most places within a pixel at which a glyph is painted. */
export const MAX_PHASES = 3;
const MAX_STRIKES = 2000;
/** Up to this em, in pixels, one digit brings the others, so that a changing number paints nothing new. */
const MAX_WITH_DIGITS = 256;
const NUMBER_SIGNS = '+-.,:%';
const DIGIT = /^\p{Nd}$/u;

/** The pictures of one font's glyphs, as one brush paints them. */
export class Strike {
  /** Small text is painted at several places within a pixel, which keeps it both sharp and evenly spaced. */
  readonly phases: number;
  /** Null for a glyph with no ink. */
  readonly #ascii = Array.from<GlyphImage | null | undefined>({ length: 128 * MAX_PHASES });
  readonly #others = new Map<string, GlyphImage | null>();

  /** @param em In pixels. */
  constructor(
    private readonly cache: GlyphCache,
    private readonly paintStyle: Brush,
    private readonly em: number,
  ) {
    this.phases = em <= 40 && paintStyle.blur === 0 ? MAX_PHASES : 1;
  }

  imageOf(glyph: Glyph, phase: number): GlyphImage | null {
    const known = glyph.code >>> 7 === 0 ? this.#ascii[glyph.code * MAX_PHASES + phase] : undefined;
    return known === undefined ? this.#rareImage(glyph, phase) : known;
  }

  #rareImage({ text, code, isBlank }: Glyph, phase: number): GlyphImage | null {
    if (!this.#others.has(phase + text) && this.em <= MAX_WITH_DIGITS && DIGIT.test(text)) this.#paintDigits(code);
    const image = isBlank ? null : this.#paint(text, phase);
    if (code >>> 7 === 0) this.#ascii[code * MAX_PHASES + phase] = image;
    return image;
  }

  /** Unicode keeps each script's ten digits together. */
  #paintDigits(code: number): void {
    let first = code;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
    const zero = code - ((code - first) % 10);
    const digits = Array.from({ length: 10 }, (_, digit) => String.fromCodePoint(zero + digit));
    for (const text of digits.concat(NUMBER_SIGNS.split('')))
      for (let phase = 0; phase < this.phases; phase++) this.#paint(text, phase);
  }

  #paint(text: string, phase: number): GlyphImage | null {
    const key = phase + text;
    if (!this.#others.has(key)) this.#others.set(key, this.cache.paint(text, this.paintStyle, phase / this.phases));
    return this.#others.get(key) ?? null;
  }
}

/** The page's painted glyphs. A full cache is replaced by an empty one, and what is still in use is painted again. */
export class GlyphCache {
  readonly #atlas = new GlyphAtlas();
  readonly #painter = new GlyphPainter();
  readonly #strikes = new Map<string, Strike>();
  readonly #fontsVersion = versions.fonts;

  get isSpent(): boolean {
    return this.#atlas.isFull || this.#strikes.size >= MAX_STRIKES || this.#fontsVersion !== versions.fonts;
  }

  strikeOf(brush: Brush, fontSize: number): Strike {
    const key = `${brush.css} ${brush.scale} ${brush.layer} ${brush.spread} ${brush.blur}`;
    const strike = this.#strikes.get(key) ?? new Strike(this, brush, fontSize * brush.scale);
    this.#strikes.set(key, strike);
    return strike;
  }

  paint(text: string, brush: Brush, shift: number): GlyphImage | null {
    const painted = this.#painter.paint(text, brush, shift);
    // A canvas strokes an emoji by filling it again.
    if (!painted || (painted.isColored && brush.layer === 'outline')) return null;
    const image = new GlyphImage(this.#atlas.add(painted));
    image.left = painted.left / painted.scale;
    image.bottom = painted.bottom / painted.scale;
    image.width = painted.width / painted.scale;
    image.height = painted.height / painted.scale;
    image.isColored = painted.isColored;
    return image;
  }

  dispose(): void {
    this.#atlas.dispose();
  }
}

let current: GlyphCache | undefined;
let previous: GlyphCache | undefined;

/** The cache to paint into. `onDropped` runs if a spent one had to make way for it. */
export function glyphCache(onDropped: (() => void) | undefined): GlyphCache {
  if (current && !current.isSpent) return current;
  // The rest of this frame may still draw from the spent cache, so only the one before it is freed now.
  previous?.dispose();
  previous = current;
  current = new GlyphCache();
  if (previous) onDropped?.();
  return current;
}
