import type { Patch } from '../gl/dynamic-texture.js';
import { createContext } from './platform-metrics.js';

/** The widest texture that WebGL2 promises. */
const MAX_SIDE = 2048;

/** How to paint a font's glyphs. Lengths are in units. */
export interface Brush {
  readonly css: string;
  /** Pixels for each unit. */
  readonly scale: number;
  readonly layer: 'fill' | 'outline' | 'shadow';
  /** How far an outline, or a shadow that includes one, reaches beyond the letters. */
  readonly spread: number;
  readonly blur: number;
}

/** A glyph's pixels, with a clear border. They are white, to be tinted, unless `isColored`. */
export interface PaintedGlyph extends Patch {
  /** Pixels from the pen to its bottom left. */
  readonly left: number;
  readonly bottom: number;
  /** Pixels for each unit: the brush's, unless that would not fit a texture. */
  readonly scale: number;
  readonly isColored: boolean;
}

/** Paints glyphs on a canvas of its own. */
export class GlyphPainter {
  #context = createContext(256, 256);

  /** `shift` moves the pen right by a part of a pixel. Undefined for a glyph with no ink. */
  paint(text: string, brush: Brush, shift: number): PaintedGlyph | undefined {
    this.#context.font = brush.css;
    const box = this.#context.measureText(text);
    const margin = brush.spread + 1.5 * brush.blur + 1;
    const across = box.actualBoundingBoxLeft + box.actualBoundingBoxRight + 2 * margin;
    const up = box.actualBoundingBoxAscent + box.actualBoundingBoxDescent + 2 * margin;
    const scale = Math.min(brush.scale, (MAX_SIDE - 8) / Math.max(across, up));
    const width = Math.ceil(across * scale) + 6;
    const height = Math.ceil(up * scale) + 6;
    const x = Math.ceil((box.actualBoundingBoxLeft + margin) * scale) + 2;
    const y = Math.ceil((box.actualBoundingBoxAscent + margin) * scale) + 2;

    const { canvas } = this.#context;
    const context = width <= canvas.width && height <= canvas.height ? this.#context : createContext(width, height);
    context.clearRect(0, 0, width, height);
    context.save();
    context.font = brush.css;
    context.fillStyle = context.strokeStyle = '#fff';
    context.lineJoin = 'round';
    context.lineWidth = 2 * brush.spread;
    // The letters that cast a shadow stand off the canvas.
    const away = brush.layer === 'shadow' ? width : 0;
    if (away > 0) Object.assign(context, { shadowColor: '#fff', shadowOffsetX: away, shadowBlur: brush.blur * scale });
    context.setTransform(scale, 0, 0, scale, x + shift - away, y);
    if (brush.spread > 0) context.strokeText(text, 0, 0);
    if (brush.layer === 'outline') hollowOut(context, text, scale);
    else context.fillText(text, 0, 0);
    context.restore();

    const ink = inkOf(context.getImageData(0, 0, width, height));
    if (!ink) return undefined;
    const patch = context.getImageData(ink.left - 1, ink.top - 1, ink.right - ink.left + 3, ink.bottom - ink.top + 3);
    const place = { left: ink.left - 1 - x, bottom: y - ink.bottom - 2, scale };
    return { width: patch.width, height: patch.height, data: patch.data, isColored: ink.isColored, ...place };
  }
}

/** Keeps an outline from showing through half-clear letters. A pixel of it stays under their edge, to leave no seam. */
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

/** The first and last rows and columns that are not clear. */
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
