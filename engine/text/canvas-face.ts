import { Face, Glyph } from './face.js';
import { BASELINE, measure, versions } from './platform-metrics.js';
import type { MeasurementSink } from './text-observers.js';

/**
 * Matches a letter of a joining script: any script except those whose letters never change shape with their context.
 */
const JOINED =
  /^(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Thai}\p{sc=Laoo}\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Bopo}\p{ExtPict}])\p{L}/u;
const LETTER = /^(?![\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{ExtPict}])\p{L}/u;
/** Kerning is measured only between Latin, Greek and Cyrillic letters and their punctuation. */
const isKerned = ({ code }: Glyph): boolean =>
  (code >= 0 && code < 0x530 && code !== 9) || (code >= 0x1e00 && code < 0x2070);

const faces = /* @__PURE__ */ new Map<string, CanvasFace>();
let facesVersion = 0;

/** A system or web font at one size, measured by the platform. */
export class CanvasFace extends Face {
  readonly #version = versions.cache;

  /** @param css The font, in the form that a canvas's `font` property takes. */
  constructor(
    readonly css: string,
    size: number,
    ligatures: boolean,
  ) {
    super(size, 1.25 * size, measure(css, size, BASELINE), ligatures);
  }

  get isStale(): boolean {
    return this.#version !== versions.cache;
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

  protected createGlyph(text: string): Glyph {
    return new Glyph(text, measure(this.css, this.size, text));
  }

  protected findKerning(first: Glyph, second: Glyph): number {
    if (!isKerned(first) || !isKerned(second)) return 0;
    const kerning = measure(this.css, this.size, first.text + second.text) - first.advance - second.advance;
    return Math.abs(kerning) < 1e-4 * this.size ? 0 : kerning;
  }
}

/** Returns a cached face. Faces are dropped together with the measurement cache, which bounds the size of both. */
export function canvasFaceOf(css: string, size: number, ligatures: boolean): CanvasFace {
  if (facesVersion !== versions.cache) faces.clear();
  facesVersion = versions.cache;
  const key = ligatures ? `${css}+` : css;
  const face = faces.get(key) ?? new CanvasFace(css, size, ligatures);
  faces.set(key, face);
  return face;
}
