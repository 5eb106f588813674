import { checkInteger, checkPositive, describe } from '../checks/checks.js';
import { resetUnpackState } from '../core/gl-state.js';
import type { Size } from '../math/vector.js';

/** RGBA bytes with straight (not premultiplied) alpha, bottom row first. Without `pixels` the texture is clear. */
export interface PixelSource extends Size {
  readonly pixels?: Uint8Array | Uint8ClampedArray;
}

/** An image that paints itself when a GPU first needs it, so that a headless run never calls `paint`. */
export interface PaintedSource extends Size {
  /** Pixels for each unit of `width` and `height`. 1 by default. */
  readonly resolution?: number;
  /** Draws with the 2D canvas's own conventions: y points down. */
  paint(context: OffscreenCanvasRenderingContext2D): void;
}

/** A loaded image, a canvas, a video, an `ImageBitmap` or `ImageData`; raw pixels; or a `paint` function. */
export type TextureSource = TexImageSource | PixelSource | PaintedSource;

const isPainted = (source: object): source is PaintedSource => 'paint' in source;
export const isPixels = (source: TextureSource): source is PixelSource =>
  'pixels' in source || (Object.getPrototypeOf(source) === Object.prototype && !isPainted(source));

/** Returns the size in view units. Throws for a source that could never be uploaded. */
export function measureSource(source: TextureSource): Size {
  if (typeof source !== 'object' || source === null) {
    throw new TypeError(
      `Texture: expected an image, { width, height, pixels } or { width, height, paint }, but got ${describe(source)}.`,
    );
  }
  const sizes = source as Partial<HTMLImageElement & HTMLVideoElement & VideoFrame>;
  const width = sizes.naturalWidth ?? sizes.videoWidth ?? sizes.displayWidth ?? sizes.width ?? 0;
  const height = sizes.naturalHeight ?? sizes.videoHeight ?? sizes.displayHeight ?? sizes.height ?? 0;
  if (width === 0 && 'src' in source)
    throw new Error(`Texture: "${source.src}" has not loaded. Await image.decode() first.`);
  if (isPainted(source)) {
    checkPositive('Texture: resolution', source.resolution ?? 1);
    return { width: checkPositive('Texture: width', width), height: checkPositive('Texture: height', height) };
  }
  checkInteger('Texture: width', width, 1);
  checkInteger('Texture: height', height, 1);
  const bytes = (source as PixelSource).pixels?.length;
  if (bytes !== undefined && bytes !== width * height * 4) {
    throw new RangeError(`Texture: ${width}x${height} needs ${width * height * 4} bytes of RGBA, but got ${bytes}.`);
  }
  return { width, height };
}

export function pixelSizeOf(source: TextureSource, { width, height }: Size): Size {
  const resolution = isPainted(source) ? (source.resolution ?? 1) : 1;
  return { width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) };
}

/** Fills the bound texture, premultiplied and with v = 0 at the bottom. */
export function uploadSource(gl: WebGL2RenderingContext, source: TextureSource, { width, height }: Size): void {
  resetUnpackState(gl);
  if (isPixels(source)) {
    const pixels = source.pixels ? premultiply(source.pixels) : null;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  } else {
    // WebGL neither flips nor premultiplies an ImageBitmap, so a bitmap also goes through a canvas.
    const image =
      isPainted(source) || source instanceof ImageBitmap ? paintCanvas(source, width, height).canvas : source;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
    resetUnpackState(gl);
  }
}

/** Returns each pixel's alpha, bottom row first. Returns undefined if the source needs a canvas and none exists. */
export function readAlphas(source: TextureSource, { width, height }: Size): Uint8Array | undefined {
  if (isPixels(source))
    return source.pixels && Uint8Array.from({ length: width * height }, (_, at) => source.pixels?.[at * 4 + 3] ?? 0);
  if (typeof OffscreenCanvas === 'undefined') return undefined;
  const { data } =
    source instanceof ImageData ? source : paintCanvas(source, width, height).getImageData(0, 0, width, height);
  return Uint8Array.from(
    { length: width * height },
    (_, at) => data[((height - 1 - Math.floor(at / width)) * width + (at % width)) * 4 + 3],
  );
}

/** Returns a copy with each colour multiplied by its alpha. */
export function premultiply(pixels: Uint8Array | Uint8ClampedArray): Uint8Array {
  const result = new Uint8Array(pixels);
  for (let index = 0; index < result.length; index++) {
    if ((index & 3) !== 3) result[index] = (result[index] * result[index | 3] + 127) / 255;
  }
  return result;
}

export function paintCanvas(
  source: CanvasImageSource | PaintedSource,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`Texture: the browser gave no ${width}x${height} canvas.`);
  if (isPainted(source)) {
    context.scale(width / source.width, height / source.height);
    source.paint(context);
  } else context.drawImage(source, 0, 0, width, height);
  return context;
}
