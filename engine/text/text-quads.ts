import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import { CanvasFace } from './canvas-face.js';
import type { GlyphImage } from './face.js';
import { type GlyphCache, glyphCache } from './glyph-cache.js';
import { ScaledStyle } from './glyph-passes.js';
import type { TextLayout } from './text-layout.js';
import { notifyWatchers } from './watchers.js';

/** Receives a quad for each glyph, positioned by its centre, in back-to-front order. */
export interface QuadSink {
  drawTexture(
    texture: TextureLike,
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color,
    opacity: number,
  ): void;
}

/** The point of the text that lies at the origin, as fractions of the text's size from its bottom left. */
export interface Anchor {
  readonly anchorX: number;
  readonly anchorY: number;
}

/**
 * The largest em size, in pixels, at which a text of up to `FEW_GLYPHS` distinct glyphs is painted. Larger text is
 * magnified.
 */
const MAX_EM = 1024;
const FEW_GLYPHS = 8;

/** The most recently created scaled style, which the next text is likely to need too. */
let latest: ScaledStyle | undefined;

/** Rounds with no branch, unlike `Math.round`. The bias keeps noise in the scale from deciding an exact half. */
const nearest = (value: number): number => Math.floor(value + 0.501);
const notifyDropped = (): void => notifyWatchers('glyphsDropped');

/**
 * Turns a layout into quads whose texels map one to one onto pixels, provided that the origin is on a pixel's corner.
 */
export class TextQuads {
  /** The scale to draw at. It is a field because an argument would be boxed. */
  pixelsPerUnit = 0;
  /** True while the scale is changing. Glyphs are then painted at the next larger step of scale, and shrunk. */
  isZooming = false;
  /**
   * True when the text is redrawn only because the glyph cache was replaced. If that redraw replaces the cache again,
   * no watcher is notified, because the redraws would otherwise never end.
   */
  isRefilling = false;
  #scaledStyle: ScaledStyle | undefined = undefined;

  write(layout: TextLayout, anchor: Anchor, sink: QuadSink): void {
    if (!(this.pixelsPerUnit > 0 && this.pixelsPerUnit < Infinity)) return;
    const scaledStyle = this.#scaledStyleFor(layout);
    for (let index = 0; index < scaledStyle.passes.length; index++) writePass(layout, anchor, scaledStyle, index, sink);
  }

  /** Drops the reference to the glyph cache, so that its pages can be freed. */
  release(): void {
    this.#scaledStyle = undefined;
  }

  #scaledStyleFor({ face, faceScale, style, glyphs, glyphCount }: TextLayout): ScaledStyle {
    let scale = this.pixelsPerUnit;
    let cache: GlyphCache | undefined;
    if (face instanceof CanvasFace) {
      if (this.isZooming) scale = stepAbove(scale);
      const em = face.size * faceScale;
      if (scale * em > largestEm(glyphCount))
        scale = Math.min(scale, largestEm(new Set(glyphs.slice(0, glyphCount)).size) / em);
      cache = glyphCache(this.isRefilling ? undefined : notifyDropped);
    }
    let scaledStyle = this.#scaledStyle;
    if (scaledStyle?.style !== style || scaledStyle.scale !== scale || scaledStyle.cache !== cache) {
      scaledStyle =
        latest?.style === style && latest.scale === scale && latest.cache === cache
          ? latest
          : new ScaledStyle(style, faceScale, scale, cache);
      this.#scaledStyle = latest = scaledStyle;
    }
    return scaledStyle;
  }
}

function writePass(
  layout: TextLayout,
  anchor: Anchor,
  { passes, scale }: ScaledStyle,
  passIndex: number,
  sink: QuadSink,
): void {
  const { glyphs, pens, lines, lineHeight, faceScale, face } = layout;
  const pass = passes[passIndex];
  const { strike, color, opacity } = pass;
  const left = -anchor.anchorX * layout.width;
  const top = (1 - anchor.anchorY) * layout.height;
  const phases = strike ? strike.phases : 1;
  const pixelSize = 1 / scale;
  const shiftX = nearest(pass.x * scale);
  const shiftY = nearest(pass.y * scale);
  for (let row = 0, index = 0; row < layout.lineCount; row++) {
    const { width, alignment, glyphEnd } = lines[row];
    const start = (nearest((left + (layout.width - width) * alignment) * scale) + shiftX) * pixelSize;
    const y = (nearest((top - (row + 0.5) * lineHeight - face.baseline * faceScale) * scale) + shiftY) * pixelSize;
    for (; index < glyphEnd; index++) {
      let image: GlyphImage | null | undefined = glyphs[index].image;
      let x = start + pens[index];
      if (strike !== undefined) {
        const step = nearest(pens[index] * scale * phases);
        const pixel = Math.floor(step / phases);
        image = strike.imageOf(glyphs[index], (step - pixel * phases) | 0);
        x = start + pixel * pixelSize;
      }
      if (!image) continue;
      sink.drawTexture(
        image.region,
        x + (image.left + image.width / 2) * faceScale,
        y + (image.bottom + image.height / 2) * faceScale,
        image.width * faceScale,
        image.height * faceScale,
        image.isColored ? 0xffffff : color,
        opacity,
      );
    }
  }
}

/**
 * Returns the largest em size to paint. The size falls as the glyph count rises, so that no text overfills the cache.
 */
function largestEm(glyphCount: number): number {
  let em = MAX_EM;
  for (let count = FEW_GLYPHS; count < glyphCount; count *= 4) em >>= 1;
  return em;
}

/** Rounds a scale up to a power of the square root of 2. */
function stepAbove(scale: number): number {
  let power = 1 / 8;
  while (power >= 2 * scale) power /= 2;
  while (power < scale) power *= 2;
  return power * Math.SQRT1_2 >= scale ? power * Math.SQRT1_2 : power;
}
