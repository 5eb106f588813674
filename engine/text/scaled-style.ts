import { CanvasFace } from './canvas-face.js';
import type { GlyphCache } from './glyph-cache.js';
import type { PaintStyle } from './glyph-painter.js';
import { GlyphPass, type GlyphScales } from './glyph-pass.js';
import type { Strike } from './strike.js';
import { faceScaleOf } from './text-layout.js';
import type { FullStyle } from './text-style.js';

/** The size of the face whose glyphs a font's sizes share. */
const SHARED_SIZE = 16;

/** How a style is drawn at one scale, in pixels per unit. A bitmap font has no `cache`. */
export class ScaledStyle {
  readonly scale: number = 0.5;
  /** The passes, back to front. */
  readonly passes: readonly GlyphPass[];

  /** @param sharedKey Given if the glyphs are shared with nearby sizes. It stands for the size that was asked for. */
  constructor(
    readonly style: FullStyle,
    scale: number,
    readonly cache: GlyphCache | undefined,
    readonly sharedKey?: string,
  ) {
    const { face } = style;
    const scales = { paint: scale, image: faceScaleOf(style, face) };
    this.scale = scale;
    if (!cache || !(face instanceof CanvasFace)) this.passes = bitmapPasses(style, scales);
    else if (sharedKey !== undefined) this.passes = sharedPasses(style, face.size * scales.image, scale, cache);
    else {
      const paint = { css: face.css, scale: scale * scales.image };
      this.passes = canvasPasses(style, scales, (layer, spread, blur) =>
        cache.strikeOf({ ...paint, layer, spread: spread / scales.image, blur: blur / scales.image }, face.size),
      );
    }
  }

  fits(style: FullStyle, scale: number, cache: GlyphCache | undefined): boolean {
    return this.style === style && this.scale === scale && this.cache === cache;
  }
}

/** Rounds a scale up to a power of the square root of 2. */
export function stepAbove(scale: number): number {
  let power = 1 / 8;
  while (power >= 2 * scale) power /= 2;
  while (power < scale) power *= 2;
  return power * Math.SQRT1_2 >= scale ? power * Math.SQRT1_2 : power;
}

/** Rounds a length to the nearest power of the square root of 2. */
const coarsen = (length: number): number => (length > 0 ? stepAbove(length / Math.sqrt(Math.SQRT2)) : 0);

/** Passes whose glyphs are painted at the next larger step of size, and shrunk. `em` is in units. */
function sharedPasses(style: FullStyle, em: number, scale: number, cache: GlyphCache): GlyphPass[] {
  const paintedEm = stepAbove(scale * em);
  const scales = { paint: paintedEm / em, image: em / SHARED_SIZE };
  const paint = { css: (style.typeface._face(SHARED_SIZE) as CanvasFace).css, scale: paintedEm / SHARED_SIZE };
  const toFace = (length: number): number => coarsen(length / scales.image);
  return canvasPasses(style, scales, (layer, spread, blur) =>
    cache.strikeOf({ ...paint, layer, spread: toFace(spread), blur: toFace(blur) }, SHARED_SIZE),
  );
}

/** @param strikeOf Takes its lengths in layout units. */
function canvasPasses(
  { color, outline, shadow }: FullStyle,
  scales: GlyphScales,
  strikeOf: (layer: PaintStyle['layer'], spread: number, blur: number) => Strike,
): GlyphPass[] {
  const spread = outline?.width ?? 0;
  const passes = [new GlyphPass(scales, strikeOf('fill', 0, 0), color)];
  if (outline?.width) passes.unshift(new GlyphPass(scales, strikeOf('outline', spread, 0), outline.color));
  if (shadow) passes.unshift(new GlyphPass(scales, strikeOf('shadow', spread, shadow.blur), shadow.color, shadow));
  return passes;
}

/** A bitmap font's outline is eight tinted copies of the text, and its shadow is one more copy. */
function bitmapPasses({ color, outline, shadow }: FullStyle, scales: GlyphScales): GlyphPass[] {
  const passes = shadow ? [new GlyphPass(scales, undefined, shadow.color, shadow)] : [];
  if (outline?.width) {
    const offsets = [-outline.width, 0, outline.width];
    for (const x of offsets)
      for (const y of offsets) if (x || y) passes.push(new GlyphPass(scales, undefined, outline.color, { x, y }));
  }
  return [...passes, new GlyphPass(scales, undefined, color)];
}
