import type { Edges, Texture } from '../gl/texture.js';
import type { TextureRegion } from '../gl/texture-region.js';
import type { PaintedSource, PixelSource, TextureSource } from '../gl/texture-source.js';
import type { Size } from '../math/vector.js';

/** Converts any texture source to an upright image that a 2D canvas can draw. */
export function toCanvasImage(source: TextureSource): CanvasImageSource {
  const isRaw = Object.getPrototypeOf(source) === Object.prototype || 'pixels' in source;
  if (!isRaw && !('paint' in source) && !(source instanceof ImageData)) return source as CanvasImageSource;

  const { width, height, pixels } = source as PixelSource;
  const scale = 'paint' in source ? (source.resolution ?? 1) : 1;
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  if ('paint' in source) {
    context.scale(scale, scale);
    source.paint(context);
  } else if (source instanceof ImageData) context.putImageData(source, 0, 0);
  else if (pixels) context.putImageData(new ImageData(new Uint8ClampedArray(flipRows(pixels, width)), width), 0, 0);
  return canvas;
}

/** Returns a copy of a texture whose RGBA bytes `change` has edited. The copy is made when the GPU first needs it. */
export function mapPixels(texture: Texture, change: (bytes: Uint8ClampedArray) => void): PaintedSource {
  const { width, height } = texture;
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    context.drawImage(toCanvasImage(texture._content.source), 0, 0, width, height);
    const image = context.getImageData(0, 0, width, height);
    change(image.data);
    context.putImageData(image, 0, 0);
  };
  return { width, height, paint };
}

/** Returns an upright copy of a region, with its trimmed margins. The copy is made when the GPU first needs it. */
export function copyRegion({ texture, width, height, _frame: { uv, trim, rotated } }: TextureRegion): PaintedSource {
  const sourceBox = rectOf(uv, texture._pixelSize).map(Math.round) as Box;
  const [x, y, trimWidth, trimHeight] = rectOf(trim, { width, height });
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    if (rotated) context.transform(0, -1, 1, 0, x, y + trimHeight);
    else context.translate(x, y);
    context.imageSmoothingEnabled = false;
    const [sideX, sideY] = rotated ? [trimHeight, trimWidth] : [trimWidth, trimHeight];
    context.drawImage(toCanvasImage(texture._content.source), ...sourceBox, 0, 0, sideX, sideY);
  };
  // Rounding keeps floating-point error from adding a row of pixels.
  return { width, height, paint, resolution: Math.round((1e6 * sourceBox[rotated ? 3 : 2]) / trimWidth) / 1e6 || 1 };
}

type Box = [x: number, y: number, width: number, height: number];

/** Converts edges, which are fractions with y up, to a rectangle in canvas coordinates. */
function rectOf([left, bottom, right, top]: Edges, { width, height }: Size): Box {
  return [left * width, (1 - top) * height, (right - left) * width, (top - bottom) * height];
}

/** Flips RGBA rows. Files and canvases store the top row first, and textures the bottom row. */
export function flipRows(pixels: Uint8Array | Uint8ClampedArray, width: number): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  const stride = width * 4;
  for (let at = 0; at < pixels.length; at += stride)
    flipped.set(pixels.subarray(at, at + stride), pixels.length - stride - at);
  return flipped;
}
