import type { Texture } from '../gl/texture.js';
import type { PaintedSource, PixelSource, TextureSource } from '../gl/texture-source.js';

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
export function retouched(texture: Texture, change: (bytes: Uint8ClampedArray) => void): PaintedSource {
  const { width, height } = texture;
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    context.drawImage(drawSource(texture._content.source), 0, 0, width, height);
    const image = context.getImageData(0, 0, width, height);
    change(image.data);
    context.putImageData(image, 0, 0);
  };
  return { width, height, paint };
}

/** Files and canvases put the top row of RGBA first, and textures the bottom one. */
export function flipRows(pixels: Uint8Array | Uint8ClampedArray, width: number): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  const stride = width * 4;
  for (let at = 0; at < pixels.length; at += stride)
    flipped.set(pixels.subarray(at, at + stride), pixels.length - stride - at);
  return flipped;
}
