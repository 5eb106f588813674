import type { Patch } from '../gl/dynamic-texture.js';
import { createContext } from './platform-metrics.js';

/** The largest texture size that WebGL2 guarantees. */
const MAX_SIDE = 2048;

/** How to paint a font's glyphs. Lengths are in units. */
export interface PaintStyle {
  readonly css: string;
  /** Pixels per unit. */
  readonly scale: number;
  readonly layer: 'fill' | 'outline' | 'shadow';
  /** How far an outline, or a shadow that includes an outline, reaches beyond the letters. */
  readonly spread: number;
  readonly blur: number;
}

/** A glyph's pixels, with a transparent border. Unless `isColored` is set, the pixels are white, ready for tinting. */
export interface PaintedGlyph extends Patch {
  /** The offset in pixels from the pen position to the image's bottom left. */
  readonly left: number;
  readonly bottom: number;
  /** Pixels per unit: the paint style's scale, or less if the glyph would not fit in a texture. */
  readonly scale: number;
  readonly isColored: boolean;
}

/** Paints glyphs on its own canvas. */
export class GlyphPainter {
  #context = createContext(256, 256);

  /** Paints a glyph, moved right by `shift`, a fraction of a pixel. Returns undefined for a glyph with no ink. */
  paint(text: string, style: PaintStyle, shift: number): PaintedGlyph | undefined {
    this.#context.font = style.css;
    const box = this.#context.measureText(text);
    const margin = style.spread + 1.5 * style.blur + 1;
    const boxWidth = box.actualBoundingBoxLeft + box.actualBoundingBoxRight + 2 * margin;
    const boxHeight = box.actualBoundingBoxAscent + box.actualBoundingBoxDescent + 2 * margin;
    const scale = Math.min(style.scale, (MAX_SIDE - 8) / Math.max(boxWidth, boxHeight));
    const width = Math.ceil(boxWidth * scale) + 6;
    const height = Math.ceil(boxHeight * scale) + 6;
    const x = Math.ceil((box.actualBoundingBoxLeft + margin) * scale) + 2;
    const y = Math.ceil((box.actualBoundingBoxAscent + margin) * scale) + 2;

    const { canvas } = this.#context;
    const context = width <= canvas.width && height <= canvas.height ? this.#context : createContext(width, height);
    context.clearRect(0, 0, width, height);
    context.save();
    context.font = style.css;
    context.fillStyle = context.strokeStyle = '#fff';
    context.lineJoin = 'round';
    context.lineWidth = 2 * style.spread;
    // For a shadow, the letters are drawn off the canvas, so that only the shadow lands on it.
    const shadowOffset = style.layer === 'shadow' ? width : 0;
    if (shadowOffset > 0)
      Object.assign(context, { shadowColor: '#fff', shadowOffsetX: shadowOffset, shadowBlur: style.blur * scale });
    context.setTransform(scale, 0, 0, scale, x + shift - shadowOffset, y);
    if (style.spread > 0) context.strokeText(text, 0, 0);
    if (style.layer === 'outline') hollowOut(context, text, scale);
    else context.fillText(text, 0, 0);
    context.restore();

    const ink = inkOf(context.getImageData(0, 0, width, height));
    if (!ink) return undefined;
    const patch = context.getImageData(ink.left - 1, ink.top - 1, ink.right - ink.left + 3, ink.bottom - ink.top + 3);
    const position = { left: ink.left - 1 - x, bottom: y - ink.bottom - 2, scale };
    return { width: patch.width, height: patch.height, data: patch.data, isColored: ink.isColored, ...position };
  }
}

/**
 * Erases the part of an outline that lies under the letters, so that it does not show through translucent text. One
 * pixel of the outline stays under the letters' edge, to leave no seam.
 */
function hollowOut(context: OffscreenCanvasRenderingContext2D, text: string, scale: number): void {
  context.globalCompositeOperation = 'destination-out';
  context.fillText(text, 0, 0);
  context.globalCompositeOperation = 'source-over';
  context.lineWidth = Math.min(context.lineWidth, 2 / scale);
  context.strokeText(text, 0, 0);
}

interface Ink {
  left: number;
  top: number;
  right: number;
  bottom: number;
  isColored: boolean;
}

/** Returns the bounds of the pixels that are not transparent, or undefined if there are none. */
function inkOf({ width, height, data }: ImageData): Ink | undefined {
  const ink = { left: width, top: height, right: -1, bottom: -1, isColored: false };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3] === 0) continue;
      ink.left = Math.min(ink.left, x);
      ink.right = Math.max(ink.right, x);
      ink.top = Math.min(ink.top, y);
      ink.bottom = y;
      if (data[at + 3] > 127 && Math.min(data[at], data[at + 1], data[at + 2]) < 240) ink.isColored = true;
    }
  }
  return ink.right < 0 ? undefined : ink;
}
