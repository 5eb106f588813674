import type { Color } from '../math/color.js';
import { CanvasFace } from './canvas-face.js';
import type { GlyphCache, Strike } from './glyph-cache.js';
import type { Brush } from './glyph-painter.js';
import type { FullStyle } from './text-style.js';

/** One drawing of all the glyphs: the shadow, the outline or the letters. */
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

/** How a style is drawn at one scale, in pixels for each unit. A bitmap font has no `cache`. */
export class ScaledStyle {
  readonly scale: number = 0.5;
  /** Back to front. */
  readonly coats: readonly GlyphPass[];

  constructor(
    readonly style: FullStyle,
    faceScale: number,
    scale: number,
    readonly cache: GlyphCache | undefined,
  ) {
    const { face } = style;
    this.scale = scale;
    this.coats =
      cache && face instanceof CanvasFace ? canvasCoats(style, face, faceScale, scale, cache) : bitmapCoats(style);
  }
}

function canvasCoats(
  style: FullStyle,
  face: CanvasFace,
  faceScale: number,
  scale: number,
  cache: GlyphCache,
): GlyphPass[] {
  const { color, outline, shadow } = style;
  const strike = (layer: Brush['layer'], spread = 0, blur = 0): Strike =>
    cache.strikeOf(
      { css: face.css, scale: scale * faceScale, layer, spread: spread / faceScale, blur: blur / faceScale },
      face.size,
    );
  const coats = [new GlyphPass(strike('fill'), color)];
  if (outline?.width) coats.unshift(new GlyphPass(strike('outline', outline.width), outline.color));
  if (shadow) coats.unshift(new GlyphPass(strike('shadow', outline?.width, shadow.blur), shadow.color, shadow));
  return coats;
}

/** A bitmap font's outline is eight tinted copies, and its shadow one more. */
function bitmapCoats({ color, outline, shadow }: FullStyle): GlyphPass[] {
  const coats = shadow ? [new GlyphPass(undefined, shadow.color, shadow)] : [];
  if (outline?.width) {
    const reaches = [-outline.width, 0, outline.width];
    for (const x of reaches)
      for (const y of reaches) if (x || y) coats.push(new GlyphPass(undefined, outline.color, { x, y }));
  }
  return [...coats, new GlyphPass(undefined, color)];
}
