import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import { CanvasFace } from './canvas-face.js';
import { glyphCache, type Strike } from './glyph-cache.js';
import type { Brush } from './glyph-painter.js';
import type { TextLayout } from './text-layout.js';
import type { FullStyle } from './text-style.js';
import { tellWatchers } from './watchers.js';

/** Takes pictures by their bottom left, back to front. */
export interface QuadSink {
  add(picture: TextureLike, x: number, y: number, width: number, height: number, color: Color, opacity: number): void;
}

/** The largest em, in pixels, at which up to `FEW_GLYPHS` different glyphs are painted. Beyond it they are magnified. */
const LARGEST_EM = 1024;
const FEW_GLYPHS = 8;

const tellDropped = (): void => tellWatchers('glyphsDropped');

/** One drawing of all the glyphs: the shadow, the outline or the letters. */
class Coat {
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

/** Turns a layout into quads whose texels meet pixels one to one, if the origin lies on a pixel's corner. */
export class TextQuads {
  // Fields rather than arguments, which would be boxed.
  /** The text's top left. */
  left = 0.5;
  top = 0.5;
  pixelsPerUnit = 0.5;
  /** While the scale is changing, glyphs are painted at steps of it and shrunk. */
  isZooming = false;
  /** Whether it is redrawing only because the cache was dropped. Were that to drop it again, frames would never end. */
  isRefilling = false;
  #scale = 0.5;
  #coats: Coat[] = [];
  #coatsStyle: FullStyle | undefined;

  write(layout: TextLayout, sink: QuadSink): void {
    if (!(this.pixelsPerUnit > 0 && this.pixelsPerUnit < Infinity)) return;
    this.#chooseCoats(layout);
    for (let index = 0; index < this.#coats.length; index++) this.#writeCoat(layout, this.#coats[index], sink);
  }

  /** Lets go of the cache's pages. */
  release(): void {
    this.#coats = [];
    this.#coatsStyle = undefined;
  }

  #chooseCoats({ face, style, glyphs, glyphCount }: TextLayout): void {
    if (!(face instanceof CanvasFace)) {
      this.#scale = this.pixelsPerUnit;
      if (style !== this.#coatsStyle) this.#coats = bitmapCoats(style);
      this.#coatsStyle = style;
      return;
    }
    let scale = this.isZooming ? stepAbove(this.pixelsPerUnit) : this.pixelsPerUnit;
    if (scale * face.size > largestEm(glyphCount))
      scale = Math.min(scale, largestEm(new Set(glyphs.slice(0, glyphCount)).size) / face.size);

    const cache = glyphCache(this.isRefilling ? undefined : tellDropped);
    if (style === this.#coatsStyle && scale === this.#scale && this.#coats[0].strike?.cache === cache) return;
    this.#scale = scale;
    this.#coatsStyle = style;
    this.#coats = canvasCoats(style, face, scale, cache);
  }

  #writeCoat(layout: TextLayout, coat: Coat, sink: QuadSink): void {
    const { glyphs, pens, lines, lineHeight, faceScale, face } = layout;
    const { strike, color, opacity } = coat;
    const scale = this.#scale;
    const phases = strike ? strike.phases : 1;
    const shiftX = Math.round(coat.x * scale) / scale;
    const shiftY = Math.round(coat.y * scale) / scale;
    for (let row = 0, index = 0; row < layout.lineCount; row++) {
      const line = lines[row];
      const start = Math.round((this.left + (layout.width - line.width) * line.alignment) * scale);
      const y = Math.round((this.top - (row + 0.5) * lineHeight - face.baseline * faceScale) * scale) / scale + shiftY;
      for (; index < line.glyphEnd; index++) {
        const step = Math.round(pens[index] * scale * phases);
        const pixel = Math.floor(step / phases);
        const image = strike ? strike.imageOf(glyphs[index], (step - pixel * phases) | 0) : glyphs[index].image;
        if (!image) continue;
        const x = shiftX + (strike ? (start + pixel) / scale : start / scale + pens[index]);
        sink.add(
          image.region,
          x + image.left * faceScale,
          y + image.bottom * faceScale,
          image.width * faceScale,
          image.height * faceScale,
          image.isColored ? 0xffffff : color,
          opacity,
        );
      }
    }
  }
}

function canvasCoats(style: FullStyle, face: CanvasFace, scale: number, cache: Strike['cache']): Coat[] {
  const { color, outline, shadow } = style;
  const strike = (layer: Brush['layer'], spread = 0, blur = 0): Strike =>
    cache.strikeOf({ css: face.css, scale, layer, spread, blur }, face.size);
  const coats = [new Coat(strike('fill'), color)];
  if (outline?.width) coats.unshift(new Coat(strike('outline', outline.width), outline.color));
  if (shadow) coats.unshift(new Coat(strike('shadow', outline?.width, shadow.blur), shadow.color, shadow));
  return coats;
}

/** A bitmap font's outline is eight tinted copies, and its shadow one more. */
function bitmapCoats({ color, outline, shadow }: FullStyle): Coat[] {
  const coats = shadow ? [new Coat(undefined, shadow.color, shadow)] : [];
  if (outline?.width) {
    const reaches = [-outline.width, 0, outline.width];
    for (const x of reaches)
      for (const y of reaches) if (x || y) coats.push(new Coat(undefined, outline.color, { x, y }));
  }
  return [...coats, new Coat(undefined, color)];
}

/** It falls as the count of glyphs rises, so that no one text overfills the cache. */
function largestEm(glyphCount: number): number {
  let em = LARGEST_EM;
  for (let count = FEW_GLYPHS; count < glyphCount; count *= 4) em >>= 1;
  return em;
}

/** The least power of the square root of 2 that is not below it. */
function stepAbove(scale: number): number {
  let power = 1 / 8;
  while (power < scale) power *= 2;
  return power * Math.SQRT1_2 >= scale ? power * Math.SQRT1_2 : power;
}
