import type { Color } from '../math/color.js';
import { CanvasFace } from './canvas-face.js';
import type { GlyphCache, Strike } from './glyph-cache.js';
import type { PaintStyle } from './glyph-painter.js';
import type { FullStyle } from './text-style.js';

/** One pass over all the glyphs of a text: the shadow, the outline or the letters. */
export class GlyphPass {
  x = 0.5;
  y = 0.5;
  opacity = 0.5;

  constructor(
    readonly strike: Strike | undefined,
    readonly color: Color,
    { x = 0, y = 0, opacity = 1 } = {},
  ) {
    this.x = x;
    this.y = y;
    this.opacity = opacity;
  }
}

/** How a style is drawn at one scale, in pixels per unit. A bitmap font has no `cache`. */
export class ScaledStyle {
  readonly scale: number = 0.5;
  /** The passes, back to front. */
  readonly passes: readonly GlyphPass[];

  constructor(
    readonly style: FullStyle,
    faceScale: number,
    scale: number,
    readonly cache: GlyphCache | undefined,
  ) {
    const { face } = style;
    this.scale = scale;
    this.passes =
      cache && face instanceof CanvasFace ? canvasPasses(style, face, faceScale, scale, cache) : bitmapPasses(style);
  }
}

function canvasPasses(
  style: FullStyle,
  face: CanvasFace,
  faceScale: number,
  scale: number,
  cache: GlyphCache,
): GlyphPass[] {
  const { color, outline, shadow } = style;
  const strike = (layer: PaintStyle['layer'], spread = 0, blur = 0): Strike =>
    cache.strikeOf(
      { css: face.css, scale: scale * faceScale, layer, spread: spread / faceScale, blur: blur / faceScale },
      face.size,
    );
  const passes = [new GlyphPass(strike('fill'), color)];
  if (outline?.width) passes.unshift(new GlyphPass(strike('outline', outline.width), outline.color));
  if (shadow) passes.unshift(new GlyphPass(strike('shadow', outline?.width, shadow.blur), shadow.color, shadow));
  return passes;
}

/** A bitmap font's outline is eight tinted copies of the text, and its shadow is one more copy. */
function bitmapPasses({ color, outline, shadow }: FullStyle): GlyphPass[] {
  const passes = shadow ? [new GlyphPass(undefined, shadow.color, shadow)] : [];
  if (outline?.width) {
    const offsets = [-outline.width, 0, outline.width];
    for (const x of offsets)
      for (const y of offsets) if (x || y) passes.push(new GlyphPass(undefined, outline.color, { x, y }));
  }
  return [...passes, new GlyphPass(undefined, color)];
}
