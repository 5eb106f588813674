import type { Edges, Texture } from '../gl/texture.js';
import type { TextureRegion } from '../gl/texture-region.js';
import type { PaintedSource, PixelSource, TextureSource } from '../gl/texture-source.js';
import type { Size } from '../math/vector.js';

/** Any texture's source as something that a 2D canvas can draw, upright. */
export function drawSource(source: TextureSource): CanvasImageSource {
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

/** A copy of a texture's picture, after `change` has had its RGBA bytes. It is made when a GPU first needs it. */
export function mapPixels(texture: Texture, change: (bytes: Uint8ClampedArray) => void): PaintedSource {
  const { width, height } = texture;
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    context.drawImage(drawSource(texture._content.source), 0, 0, width, height);
    const image = context.getImageData(0, 0, width, height);
    change(image.data);
    context.putImageData(image, 0, 0);
  };
  return { width, height, paint };
}

/** A copy of what a region shows, upright and with its trimmed margins. It is made when a GPU first needs it. */
export function copyRegion({ texture, width, height, _frame: { uv, trim, rotated } }: TextureRegion): PaintedSource {
  const inSheet = rectOf(uv, texture._pixelSize).map(Math.round) as Box;
  const [x, y, across, down] = rectOf(trim, { width, height });
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    if (rotated) context.transform(0, -1, 1, 0, x, y + down);
    else context.translate(x, y);
    context.imageSmoothingEnabled = false;
    const [sideX, sideY] = rotated ? [down, across] : [across, down];
    context.drawImage(drawSource(texture._content.source), ...inSheet, 0, 0, sideX, sideY);
  };
  // Rounding keeps an error in the last digit from adding a row of pixels.
  return { width, height, paint, resolution: Math.round((1e6 * inSheet[rotated ? 3 : 2]) / across) / 1e6 || 1 };
}

type Box = [x: number, y: number, width: number, height: number];

/** Turns edges, which are fractions with y up, into a canvas's rectangle. */
function rectOf([left, bottom, right, top]: Edges, { width, height }: Size): Box {
  return [left * width, (1 - top) * height, (right - left) * width, (top - bottom) * height];
}

/** Files and canvases put the top row of RGBA first, and textures the bottom one. */
export function flipRows(pixels: Uint8Array | Uint8ClampedArray, width: number): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  const stride = width * 4;
  for (let at = 0; at < pixels.length; at += stride)
    flipped.set(pixels.subarray(at, at + stride), pixels.length - stride - at);
  return flipped;
}
