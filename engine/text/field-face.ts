import type { DistanceFieldData } from '../formats/font/font-data.js';
import { FieldPaint, type FieldPaintOptions } from '../renderer/field-paint.js';
import type { GlyphImage } from '../renderer/glyph-run.js';
import { BitmapFace, type BitmapFont } from './bitmap-font.js';
import { FieldSheets } from './field-sheets.js';
import type { Glyph } from './glyph.js';
import { GlyphPass } from './glyph-pass.js';
import { faceScaleOf } from './text-layout.js';
import type { FullStyle } from './text-style.js';
import { MAX_REACH, WideFields } from './wide-fields.js';

/** A pass rounds positions to a grid. With this many steps to the em, the rounding never shows. */
const STEPS_PER_EM = 65_536;
/** How far a blur reaches to each side of an edge, for each unit of its CSS radius. */
const BLUR_REACH = 1.1;
/** An outline that is being tweened needs a new strike for each width, so only the latest ones are kept. */
const MAX_STRIKES = 64;

/** The images of a face's glyphs with one paint. They suit every scale. */
class FieldStrike {
  readonly phases = 1;
  readonly #images = new Map<Glyph, GlyphImage | null>();
  readonly #paint: FieldPaint;

  /** @param fieldOf Gives the distances for a glyph's image in the font's own sheet. */
  constructor(
    options: FieldPaintOptions,
    private readonly fieldOf: (image: GlyphImage) => GlyphImage | null = (image) => image,
  ) {
    this.#paint = new FieldPaint(options);
  }

  imageOf(glyph: Glyph): GlyphImage | null {
    let image = this.#images.get(glyph);
    if (image === undefined) {
      const field = glyph.image && this.fieldOf(glyph.image);
      this.#images.set(glyph, (image = field && { ...field, _field: this.#paint }));
    }
    return image;
  }
}

/** The face of a `DistanceFieldFont`. Its lengths are in the pixels of the font's pages. */
export class FieldFace extends BitmapFace {
  readonly #sheets: FieldSheets;
  readonly #wideFields: WideFields;
  readonly #passes = new WeakMap<FullStyle, GlyphPass[]>();
  readonly #strikes = new Map<string, FieldStrike>();

  constructor(font: Pick<BitmapFont, 'data' | 'pages' | 'size'>, field: DistanceFieldData) {
    super(font);
    const images = Array.from(font.data.glyphs.keys(), (id) => this.knownGlyph(id)?.image ?? []).flat();
    this.#sheets = new FieldSheets(font.pages, field, images);
    this.#wideFields = new WideFields(this.#sheets, this.size);
  }

  override scaleFreePasses(style: FullStyle): readonly GlyphPass[] {
    let passes = this.#passes.get(style);
    if (!passes) this.#passes.set(style, (passes = this.#createPasses(style)));
    return passes;
  }

  dispose(): void {
    this.#sheets.dispose();
    this.#wideFields.dispose();
  }

  /** All outlines are drawn before any letter, so that no outline covers its neighbour. */
  #createPasses(style: FullStyle): GlyphPass[] {
    const { color, outline, shadow } = style;
    const scale = faceScaleOf(style, this);
    const scales = { paint: STEPS_PER_EM / (this.size * scale), image: scale };
    const spread = Math.min((outline?.width ?? 0) / scale, MAX_REACH * this.size);
    const passes = [new GlyphPass(scales, this.#strikeOf(0, 0, false), color)];
    if (outline?.width) passes.unshift(new GlyphPass(scales, this.#strikeOf(spread, 0, true), outline.color));
    if (!shadow) return passes;
    const softness = Math.min((BLUR_REACH * shadow.blur) / scale, MAX_REACH * this.size - spread);
    return [new GlyphPass(scales, this.#strikeOf(spread, softness, false), shadow.color, shadow), ...passes];
  }

  #strikeOf(spread: number, softness: number, isHollow: boolean): FieldStrike {
    const key = `${spread} ${softness} ${isHollow}`;
    let strike = this.#strikes.get(key);
    if (strike) return strike;
    if (this.#strikes.size >= MAX_STRIKES) this.#strikes.clear();
    this.#strikes.set(key, (strike = this.#createStrike(spread, softness, isHollow)));
    return strike;
  }

  #createStrike(spread: number, softness: number, isHollow: boolean): FieldStrike {
    const { type, range, middle = 0 } = this.#sheets.field;
    const reach = spread + softness;
    // A glyph's box ends where the range does, and its last texel is left for the soft edge.
    const isInRange = reach <= range / 2 - Math.abs(middle) - 1 && !(isHollow && middle !== 0);
    // A blur of anything but a true distance has creases at the corners.
    if (reach === 0 || (isInRange && (softness === 0 || type === 'sdf' || type === 'mtsdf'))) {
      const isInAlpha = this.#sheets.isInAlpha || (reach > 0 && type === 'mtsdf');
      return new FieldStrike({ range, spread: spread + middle, softness, isInAlpha, isHollow });
    }
    const wide = this.#wideFields.withReach(reach);
    const lengths = { spread: spread / wide.texelSize, softness: softness / wide.texelSize };
    return new FieldStrike({ range: wide.range, ...lengths, isInAlpha: true, isHollow }, wide.imageOf);
  }
}
