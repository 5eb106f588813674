// A font's own field usually reaches only a few hundredths of an em beyond its letters. A wider outline or a blur takes
// a field that is worked out from the glyph's edge when the glyph is first drawn with it.

import { clamp } from '../math/scalar.js';
import type { GlyphImage } from '../renderer/glyph-run.js';
import { distancesToEdge } from './distance-transform.js';
import type { FieldSheets } from './field-sheets.js';
import { glyphImage } from './glyph.js';
import { GlyphAtlas } from './glyph-atlas.js';

/** The furthest that an outline and a blur reach together, in ems. */
export const MAX_REACH = 0.5;
/** A field has only 256 levels, so each effect takes the shortest reach that holds it. */
const REACHES = [0.125, 0.25, MAX_REACH];
/** The limits on a wide field's texels to the em. */
const [MIN_EM, MAX_EM] = [64, 96];
/** Texels beyond the reach, for the soft edge. */
const MARGIN = 2;

/** True distances for a font's glyphs, in alpha. */
interface WideField {
  /** In the field's own texels. */
  readonly range: number;
  /** In the pixels of the font's pages. */
  readonly texelSize: number;
  /** Takes a glyph's image in the font's own sheet. Returns null where there are no pixels. */
  readonly imageOf: (source: GlyphImage) => GlyphImage | null;
}

/** The wide fields of one font. */
export class WideFields {
  readonly #atlas = new GlyphAtlas();
  /** By their reach in ems. */
  readonly #fields = new Map<number, WideField>();

  /** @param em The font's size, in the pixels of its pages. */
  constructor(
    private readonly sheets: FieldSheets,
    private readonly em: number,
  ) {}

  /** @param needed In the pixels of the font's pages. */
  withReach(needed: number): WideField {
    const reach = REACHES.find((each) => needed <= each * this.em) ?? MAX_REACH;
    let field = this.#fields.get(reach);
    if (field) return field;
    const texelsPerEm = clamp(this.em, MIN_EM, MAX_EM);
    const padding = Math.ceil(reach * texelsPerEm) + MARGIN;
    const texelSize = this.em / texelsPerEm;
    const images = new Map<GlyphImage, GlyphImage | null>();
    const imageOf = (source: GlyphImage): GlyphImage | null => {
      if (!images.has(source)) images.set(source, this.#createImage(source, texelSize, padding));
      return images.get(source) ?? null;
    };
    this.#fields.set(reach, (field = { range: 2 * padding, texelSize, imageOf }));
    return field;
  }

  dispose(): void {
    this.#atlas.dispose();
  }

  #createImage(source: GlyphImage, texelSize: number, padding: number): GlyphImage | null {
    const distanceAt = this.sheets.distancesOf(source);
    if (!distanceAt) return null;
    const width = Math.ceil(source.width / texelSize) + 2 * padding;
    const height = Math.ceil(source.height / texelSize) + 2 * padding;
    // The rows run from the top, as the atlas takes them. The padding lies outside the letter, so it needs no samples.
    const samples = new Float32Array(width * height).fill(-1);
    for (let row = padding - 1; row <= height - padding; row++) {
      const y = (height - padding - row - 0.5) * texelSize;
      for (let column = padding - 1; column <= width - padding; column++)
        samples[row * width + column] = distanceAt((column - padding + 0.5) * texelSize, y);
    }
    const distances = distancesToEdge(samples, width);
    const data = new Uint8ClampedArray(4 * distances.length);
    for (let at = 0; at < distances.length; at++) data[4 * at + 3] = 255 * (0.5 + distances[at] / (2 * padding));
    const box = {
      x: source.centerX - source.width / 2 - padding * texelSize,
      y: source.centerY - source.height / 2 - padding * texelSize,
      width: width * texelSize,
      height: height * texelSize,
    };
    return glyphImage(this.#atlas.add({ width, height, data }), box, false);
  }
}
