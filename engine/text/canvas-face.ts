import { Face } from './face.js';
import { Glyph } from './glyph.js';
import { BASELINE, isEstimating, isTracked, measure, versions } from './platform-metrics.js';
import { JOINED } from './scripts.js';
import type { MeasurementSink } from './text-observers.js';

const LETTER = /^(?![\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{ExtPict}])\p{L}/u;
/** Kerning is measured only between Latin, Greek and Cyrillic letters and their punctuation. */
const isKerned = ({ code }: Glyph): boolean =>
  (code >= 0 && code < 0x530 && code !== 9) || (code >= 0x1e00 && code < 0x2070);

const ZERO = 48;
const isDigit = ({ code }: Glyph): boolean => code >= ZERO && code < ZERO + 10;
/** A face that has met this many different pairs of digits probably shows a counter, and will meet the rest. */
const COUNTER_PAIRS = 8;

/** A face that outgrows this size is replaced by an empty one, so that a label of ever new words stays bounded. */
const MAX_FACE_BYTES = 4 << 20;
/** The cache is emptied at this size. A style holds its own face, so no label measures its glyphs again for that. */
const MAX_CACHE_BYTES = 24 << 20;
const EMPTY_FACE_BYTES = 512;

class FaceCache extends Map<string, CanvasFace> {
  readonly version = versions.cache;
  bytes = 0;
}

let faces: FaceCache | undefined;

/** A system or web font at one size, measured by the platform. */
export class CanvasFace extends Face {
  readonly #version = versions.cache;
  #bytes = 0;
  #digitPairs = 0;

  /** @param css The font, in the form that a canvas's `font` property takes. */
  constructor(
    readonly css: string,
    size: number,
    ligatures: boolean,
  ) {
    super(size, 1.25 * size, measure(css, size, BASELINE), ligatures);
    this.isKerned = !isEstimating(css);
  }

  get isStale(): boolean {
    return this.#version !== versions.cache || this.#bytes > MAX_FACE_BYTES;
  }

  joins(grapheme: string): boolean {
    return (this.hasLigatures ? LETTER : JOINED).test(grapheme);
  }

  split(text: string): string[] {
    return [text];
  }

  override reportMeasurements(glyphs: readonly Glyph[], start: number, end: number, sink: MeasurementSink): void {
    const { css, size } = this;
    measure(css, size, BASELINE, sink);
    for (let index = start; index < end; index++) {
      const glyph = glyphs[index];
      measure(css, size, glyph.text === '\t' ? ' ' : glyph.text, sink); // A tab's width is a multiple of a space's.
      if (index > start && isKerned(glyphs[index - 1]) && isKerned(glyph))
        measure(css, size, glyphs[index - 1].text + glyph.text, sink);
    }
  }

  protected override onGrown(bytes: number): void {
    this.#bytes += bytes;
    if (faces) faces.bytes += bytes;
  }

  protected createGlyph(text: string): Glyph {
    return new Glyph(text, measure(this.css, this.size, text));
  }

  protected findKerning(first: Glyph, second: Glyph): number {
    if (!isKerned(first) || !isKerned(second)) return 0;
    if (isDigit(first) && isDigit(second) && ++this.#digitPairs === COUNTER_PAIRS) this.#kernDigits();
    const kerning = measure(this.css, this.size, first.text + second.text) - first.advance - second.advance;
    return Math.abs(kerning) < 1e-4 * this.size ? 0 : kerning;
  }

  /**
   * Measures every pair of digits at once, since a canvas takes far longer to change its font than to measure. A replay
   * may read only what its recording holds.
   */
  #kernDigits(): void {
    if (isTracked()) return;
    const digits = Array.from({ length: 10 }, (_, digit) => this.plainGlyph(ZERO + digit) as Glyph);
    for (const first of digits) for (const second of digits) this.kerning(first, second);
  }
}

/** Returns a cached face. */
export function canvasFaceOf(css: string, size: number, ligatures: boolean): CanvasFace {
  if (faces?.version !== versions.cache || faces.bytes > MAX_CACHE_BYTES) faces = new FaceCache();
  const key = ligatures ? `${css}+` : css;
  let face = faces.get(key);
  if (!face || face.isStale) {
    faces.set(key, (face = new CanvasFace(css, size, ligatures)));
    faces.bytes += EMPTY_FACE_BYTES;
  }
  return face;
}
