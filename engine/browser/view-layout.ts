import { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';

/**
 * How a design size meets a canvas of another shape.
 * - `show-all`: all of it is visible, with bars.
 * - `no-border`: it fills the canvas, and its edges may be cropped.
 * - `exact-fit`: it is stretched.
 * - `fixed-width`, `fixed-height`: that side keeps its size, and the other follows the canvas.
 * - `integer-scale`: like `show-all`, with a whole number of device pixels to a unit, for pixel art.
 */
export type ScalePolicy = 'show-all' | 'no-border' | 'exact-fit' | 'fixed-width' | 'fixed-height' | 'integer-scale';

export const SCALE_POLICIES: readonly ScalePolicy[] = [
  'show-all',
  'no-border',
  'exact-fit',
  'fixed-width',
  'fixed-height',
  'integer-scale',
];

/** A size to write the game against, whatever the size of the canvas. */
export interface DesignSize extends Size {
  /** `show-all` by default. */
  policy?: ScalePolicy;
}

export interface ViewLayout {
  /** The size of the view, in view units. */
  readonly view: Size;
  /** Where the view lies in the drawing buffer, in whole device pixels. It may reach outside. */
  readonly viewport: Rect;
}

/** `pixelAspect` is the width of a buffer's pixel on the screen, over its height. */
export function layOutView(css: Size, buffer: Size, design: DesignSize | undefined, pixelAspect: number): ViewLayout {
  const whole = new Rect(0, 0, buffer.width, buffer.height);
  if (!design) return { view: css, viewport: whole };

  const { width, height, policy = 'show-all' } = design;
  if (policy === 'exact-fit' || css.width * css.height === 0) return { view: { width, height }, viewport: whole };
  if (policy === 'fixed-width') return { view: { width, height: (width * css.height) / css.width }, viewport: whole };
  if (policy === 'fixed-height') return { view: { width: (height * css.width) / css.height, height }, viewport: whole };

  const fit = (policy === 'no-border' ? Math.max : Math.min)(
    buffer.width / width,
    buffer.height / height / pixelAspect,
  );
  const scale = policy === 'integer-scale' && fit > 1 ? Math.floor(fit) : fit;
  // A canvas of the design's own shape can miss it by a pixel through rounding, which is not worth a bar.
  const pixels = (length: number, room: number): number =>
    policy !== 'integer-scale' && Math.abs(length - room) < 1.5 ? room : Math.max(1, Math.round(length));
  const viewport = new Rect(
    0,
    0,
    pixels(width * scale, buffer.width),
    pixels(height * scale * pixelAspect, buffer.height),
  );
  viewport.x = Math.floor((buffer.width - viewport.width) / 2);
  viewport.y = Math.floor((buffer.height - viewport.height) / 2);
  return { view: { width, height }, viewport };
}
