import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import { CanvasFace } from './canvas-face.js';
import type { GlyphImage } from './face.js';
import { type GlyphCache, glyphCache } from './glyph-cache.js';
import { ScaledStyle } from './glyph-passes.js';
import type { TextLayout } from './text-layout.js';
import { tellWatchers } from './watchers.js';

/** Takes glyphs by their centres, back to front. */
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

/** The point of the text that lies at the origin, as shares of its size from its bottom left. */
export interface Anchor {
  readonly anchorX: number;
  readonly anchorY: number;
}

/** The largest em, in pixels, at which up to `FEW_GLYPHS` different glyphs are painted. Beyond it they are magnified. */
const MAX_EM = 1024;
const FEW_GLYPHS = 8;

/** The last to be made. The next text is likely to want the same. */
let latest: ScaledStyle | undefined;

/** Cheaper than `Math.round`, which has a branch. */
const nearest = (value: number): number => Math.floor(value + 0.5);
const tellDropped = (): void => tellWatchers('glyphsDropped');

/** Turns a layout into quads whose texels meet pixels one to one, if the origin lies on a pixel's corner. */
export class TextQuads {
  /** A field rather than an argument, which would be boxed. */
  pixelsPerUnit = 0;
  /** While the scale is changing, glyphs are painted at steps of it and shrunk. */
  isZooming = false;
  /** Whether it is redrawing only because the cache was dropped. Were that to drop it again, frames would never end. */
  isRefilling = false;
  #coating: ScaledStyle | undefined = undefined;

  write(layout: TextLayout, anchor: Anchor, sink: QuadSink): void {
    if (!(this.pixelsPerUnit > 0 && this.pixelsPerUnit < Infinity)) return;
    const coating = this.#chooseCoating(layout);
    for (let index = 0; index < coating.coats.length; index++) writeCoat(layout, anchor, coating, index, sink);
  }

  /** Lets go of the cache's pages. */
  release(): void {
    this.#coating = undefined;
  }

  #chooseCoating({ face, faceScale, style, glyphs, glyphCount }: TextLayout): ScaledStyle {
    let scale = this.pixelsPerUnit;
    let cache: GlyphCache | undefined;
    if (face instanceof CanvasFace) {
      if (this.isZooming) scale = stepAbove(scale);
      const em = face.size * faceScale;
      if (scale * em > largestEm(glyphCount))
        scale = Math.min(scale, largestEm(new Set(glyphs.slice(0, glyphCount)).size) / em);
      cache = glyphCache(this.isRefilling ? undefined : tellDropped);
    }
    let coating = this.#coating;
    if (coating?.style !== style || coating.scale !== scale || coating.cache !== cache) {
      coating =
        latest?.style === style && latest.scale === scale && latest.cache === cache
          ? latest
          : new ScaledStyle(style, faceScale, scale, cache);
      this.#coating = latest = coating;
    }
    return coating;
  }
}

function writeCoat(
  layout: TextLayout,
  anchor: Anchor,
  { coats, scale }: ScaledStyle,
  coatIndex: number,
  sink: QuadSink,
): void {
  const { glyphs, pens, lines, lineHeight, faceScale, face } = layout;
  const coat = coats[coatIndex];
  const { strike, color, opacity } = coat;
  const left = -anchor.anchorX * layout.width;
  const top = (1 - anchor.anchorY) * layout.height;
  const phases = strike ? strike.phases : 1;
  const pixelSize = 1 / scale;
  const shiftX = nearest(coat.x * scale);
  const shiftY = nearest(coat.y * scale);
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

/** It falls as the count of glyphs rises, so that no one text overfills the cache. */
function largestEm(glyphCount: number): number {
  let em = MAX_EM;
  for (let count = FEW_GLYPHS; count < glyphCount; count *= 4) em >>= 1;
  return em;
}

/** The least power of the square root of 2 that is not below it. */
function stepAbove(scale: number): number {
  let power = 1 / 8;
  while (power >= 2 * scale) power /= 2;
  while (power < scale) power *= 2;
  return power * Math.SQRT1_2 >= scale ? power * Math.SQRT1_2 : power;
}
