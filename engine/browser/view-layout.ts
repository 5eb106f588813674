import { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';

/**
 * How a design size meets a canvas of another shape.
 * - `show-all`: all of it is visible, with bars.
 * - `no-border`: it fills the canvas, and its edges may be cropped.
 * - `exact-fit`: it is stretched.
 * - `fixed-width`, `fixed-height`: that side keeps its size, and the other follows the canvas.
 * - `integer-scale`: like `show-all`, with a whole number of device pixels to a unit, for pixel art.
 * - `integer-fill`: the scale of `integer-scale`, with a view that grows by whole units to fill the canvas.
 */
export type ScalePolicy =
  'show-all' | 'no-border' | 'exact-fit' | 'fixed-width' | 'fixed-height' | 'integer-scale' | 'integer-fill';

export const SCALE_POLICIES: readonly ScalePolicy[] = [
  'show-all',
  'no-border',
  'exact-fit',
  'fixed-width',
  'fixed-height',
  'integer-scale',
  'integer-fill',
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
  const viewport = new Rect(0, 0, buffer.width, buffer.height);
  // oxlint-disable-next-line prefer-const -- One declaration keeps the smallest app within its size.
  let { width, height, policy }: DesignSize = design ?? css;
  if (design && policy !== 'exact-fit' && buffer.width && buffer.height) {
    const isWhole = policy?.startsWith('integer');
    let scale = Math[policy === 'no-border' ? 'max' : 'min'](
      buffer.width / width,
      buffer.height / height / pixelAspect,
    );
    if (isWhole) scale = Math.floor(scale) || scale;
    if (policy === 'fixed-width') height = (width * css.height) / css.width;
    else if (policy === 'fixed-height') width = (height * css.width) / css.height;
    else {
      if (policy === 'integer-fill') {
        width = Math.ceil(buffer.width / scale);
        height = Math.ceil(buffer.height / scale / pixelAspect);
      }
      // A canvas of the design's own shape can miss it by a pixel through rounding, which is not worth a bar.
      const pixels = (length: number, room: number): number =>
        !isWhole && Math.abs(length - room) < 1.5 ? room : Math.round(length) || 1;
      viewport.width = pixels(width * scale, buffer.width);
      viewport.height = pixels(height * scale * pixelAspect, buffer.height);
      viewport.x = Math.floor((buffer.width - viewport.width) / 2);
      viewport.y = Math.floor((buffer.height - viewport.height) / 2);
    }
  }
  return { view: { width, height }, viewport };
}
