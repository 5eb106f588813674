import { type Glyph, GlyphImage } from './face.js';
import { GlyphAtlas } from './glyph-atlas.js';
import { GlyphPainter, type PaintStyle } from './glyph-painter.js';
import { versions } from './platform-metrics.js';

/** The maximum number of subpixel positions at which a glyph is painted. */
export const MAX_PHASES = 3;
const MAX_STRIKES = 2000;
/** Up to this em size in pixels, painting one digit paints all ten, so that a changing number paints nothing new. */
const MAX_EM_FOR_DIGITS = 256;
const NUMBER_SIGNS = '+-.,:%';
const DIGIT = /^\p{Nd}$/u;

/** The images of one font's glyphs in one paint style. */
export class Strike {
  /** The number of subpixel positions. Small text has several, which keeps it both sharp and evenly spaced. */
  readonly phases: number;
  /** The images by code and phase. A glyph with no ink has null. */
  readonly #ascii = Array.from<GlyphImage | null | undefined>({ length: 128 * MAX_PHASES });
  readonly #others = new Map<string, GlyphImage | null>();

  /** @param em The em size in pixels. */
  constructor(
    private readonly cache: GlyphCache,
    private readonly paintStyle: PaintStyle,
    private readonly em: number,
  ) {
    this.phases = em <= 40 && paintStyle.blur === 0 ? MAX_PHASES : 1;
  }

  imageOf(glyph: Glyph, phase: number): GlyphImage | null {
    const known = glyph.code >>> 7 === 0 ? this.#ascii[glyph.code * MAX_PHASES + phase] : undefined;
    return known === undefined ? this.#slowImageOf(glyph, phase) : known;
  }

  #slowImageOf({ text, code, isBlank }: Glyph, phase: number): GlyphImage | null {
    if (!this.#others.has(phase + text) && this.em <= MAX_EM_FOR_DIGITS && DIGIT.test(text)) this.#paintDigits(code);
    const image = isBlank ? null : this.#paint(text, phase);
    if (code >>> 7 === 0) this.#ascii[code * MAX_PHASES + phase] = image;
    return image;
  }

  /** Paints a digit's whole set. Unicode gives each script's ten digits consecutive code points. */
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

/**
 * The painted glyphs of the whole page. A full cache is replaced by an empty one, and glyphs in use are painted again.
 */
export class GlyphCache {
  readonly #atlas = new GlyphAtlas();
  readonly #painter = new GlyphPainter();
  readonly #strikes = new Map<string, Strike>();
  readonly #fontsVersion = versions.fonts;

  get needsReplacing(): boolean {
    return this.#atlas.isFull || this.#strikes.size >= MAX_STRIKES || this.#fontsVersion !== versions.fonts;
  }

  strikeOf(paintStyle: PaintStyle, fontSize: number): Strike {
    const key = `${paintStyle.css} ${paintStyle.scale} ${paintStyle.layer} ${paintStyle.spread} ${paintStyle.blur}`;
    const strike = this.#strikes.get(key) ?? new Strike(this, paintStyle, fontSize * paintStyle.scale);
    this.#strikes.set(key, strike);
    return strike;
  }

  paint(text: string, paintStyle: PaintStyle, shift: number): GlyphImage | null {
    const painted = this.#painter.paint(text, paintStyle, shift);
    // An emoji gets no outline, because a canvas strokes an emoji by filling it again.
    if (!painted || (painted.isColored && paintStyle.layer === 'outline')) return null;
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

/** Returns the cache to paint into. `onDropped` runs if a full or outdated cache had to be replaced. */
export function glyphCache(onDropped: (() => void) | undefined): GlyphCache {
  if (current && !current.needsReplacing) return current;
  // The rest of this frame may still draw from the replaced cache, so only the cache before it is freed now.
  previous?.dispose();
  previous = current;
  current = new GlyphCache();
  if (previous) onDropped?.();
  return current;
}
