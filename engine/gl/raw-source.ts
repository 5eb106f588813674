import { checkInteger, describe } from '../checks/checks.js';
import { resetPackState, resetUnpackState } from '../core/gl-state.js';
import type { Size } from '../math/vector.js';
import { elementsOf, type FormatInfo, internalFormatOf, type TexelArray, transferOf } from './texture-formats.js';
import { isPixels, type PaintedSource, type PixelSource, paintCanvas } from './texture-source.js';

/** Texels in the typed array of their format, bottom row first, with no padding. Without `pixels` they are all 0. */
export interface TexelSource extends Size {
  readonly pixels?: TexelArray | Uint8ClampedArray;
}

/** Texels, or any image that a `Texture` takes. */
export type RawTextureSource = TexelSource | TexImageSource | PaintedSource;

export function isTexels(source: RawTextureSource): source is TexelSource {
  return typeof source === 'object' && source !== null && isPixels(source as PixelSource);
}

/** Throws if the source cannot fill a texture of the format. */
export function checkRawSource(call: string, source: RawTextureSource, format: FormatInfo): void {
  const { name, Array: Wanted } = format;
  if (!isTexels(source)) {
    if (format.scalar === 'float' && Wanted !== Int8Array) return;
    throw new TypeError(`${call}: ${name} takes { width, height, pixels }, but got ${describe(source)}.`);
  }
  const { width, height, pixels } = source;
  const length =
    checkInteger(`${call}: width`, width, 1) * checkInteger(`${call}: height`, height, 1) * elementsOf(format);
  if (pixels === undefined) return;
  if (!((pixels as object) instanceof Wanted || (Wanted === Uint8Array && pixels instanceof Uint8ClampedArray)))
    throw new TypeError(
      `${call}: the pixels of ${name} must be ${describe(new Wanted(0))}, but got ${describe(pixels)}.`,
    );
  if (pixels.length !== length)
    throw new RangeError(`${call}: ${width}x${height} of ${name} needs ${length} values, but got ${pixels.length}.`);
}

/** Fills the bound texture with the source's own values, with v = 0 at the bottom. */
export function uploadRawSource(
  gl: WebGL2RenderingContext,
  source: RawTextureSource,
  { width, height }: Size,
  format: FormatInfo,
): void {
  const internalFormat = internalFormatOf(gl, format);
  const [layout, type] = transferOf(gl, format);
  resetUnpackState(gl);
  if (isTexels(source)) {
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, width, height, 0, layout, type, source.pixels ?? null);
  } else {
    let image = 'paint' in source ? paintCanvas(source, width, height).canvas : source;
    // WebGL does not flip an `ImageBitmap`.
    if (image instanceof ImageBitmap) image = readImageBytes(gl, image);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat, layout, type, image);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL);
  }
  resetUnpackState(gl);
}

/**
 * Returns an image's own bytes, which a 2D canvas would premultiply. They are read back through the bound texture,
 * whose contents are lost.
 */
export function readImageBytes(gl: WebGL2RenderingContext, bitmap: ImageBitmap | HTMLImageElement): ImageData {
  const image = new ImageData(bitmap.width, bitmap.height);
  resetUnpackState(gl);
  const previous = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const framebuffer = gl.createFramebuffer();
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  resetPackState(gl);
  gl.readPixels(0, 0, image.width, image.height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, previous);
  gl.deleteFramebuffer(framebuffer);
  return image;
}
