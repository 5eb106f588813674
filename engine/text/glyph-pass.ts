import type { Color } from '../math/color.js';
import type { GlyphImage, GlyphRun } from '../renderer/glyph-run.js';
import type { Glyph } from './glyph.js';
import type { Strike } from './strike.js';

/** The scales that all passes of a text share. */
export interface GlyphScales {
  /** The pixels per unit that glyphs are painted and placed at. */
  readonly paint: number;
  /** Layout units per unit of a glyph's image. */
  readonly image: number;
}

// All passes share these arrays, since only one line is gathered at a time.
const images: GlyphImage[] = [];
const pens = [0.5];

/** Rounds with no branch, unlike `Math.round`. The bias keeps noise in the scale from deciding an exact half. */
const nearest = (value: number): number => Math.floor(value + 0.501);

/**
 * One pass over all the glyphs of a text: the shadow, the outline or the letters. After `startLine`, and `add` for each
 * glyph, the pass is the run of that line, with its glyphs on the pixel grid.
 */
export class GlyphPass implements GlyphRun {
  readonly images = images;
  readonly pens = pens;
  count = 0;
  x = 0.5;
  y = 0.5;
  readonly scale: number = 0.5;
  readonly opacity: number = 0.5;
  readonly #pixelsPerUnit: number = 0.5;
  readonly #pixelSize: number = 0.5;
  /** The pass's offset, in whole pixels. */
  readonly #shiftX: number = 0.5;
  readonly #shiftY: number = 0.5;

  /** @param strike Undefined for a bitmap font, whose glyphs have their own images. */
  constructor(
    scales: GlyphScales,
    private readonly strike: Pick<Strike, 'phases' | 'imageOf'> | undefined,
    readonly tint: Color,
    { x = 0, y = 0, opacity = 1 } = {},
  ) {
    this.scale = scales.image;
    this.opacity = opacity;
    this.#pixelsPerUnit = scales.paint;
    this.#pixelSize = 1 / scales.paint;
    this.#shiftX = nearest(x * scales.paint);
    this.#shiftY = nearest(y * scales.paint);
    // The end of an earlier line could otherwise keep the pages of a replaced glyph cache alive.
    images.length = 0;
  }

  startLine(left: number, baseline: number): void {
    this.x = (nearest(left * this.#pixelsPerUnit) + this.#shiftX) * this.#pixelSize;
    this.y = (nearest(baseline * this.#pixelsPerUnit) + this.#shiftY) * this.#pixelSize;
    this.count = 0;
  }

  /** @param pen The glyph's distance from the start of the line, in units. */
  add(glyph: Glyph, pen: number): void {
    const { strike } = this;
    let { image } = glyph;
    if (strike !== undefined) {
      const { phases } = strike;
      const step = nearest(pen * this.#pixelsPerUnit * phases);
      const pixel = Math.floor(step / phases);
      image = strike.imageOf(glyph, (step - pixel * phases) | 0);
      pen = pixel * this.#pixelSize;
    }
    if (image === null) return;
    pens[this.count] = pen;
    images[this.count++] = image;
  }
}
