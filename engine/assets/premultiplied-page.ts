import { readImageBytes } from '../gl/raw-source.js';
import type { Texture } from '../gl/texture.js';
import type { PixelSource, TextureSource } from '../gl/texture-source.js';
import type { AssetSource } from './asset.js';
import { flipRows, mapPixels } from './canvas-images.js';

/**
 * Returns a premultiplied image with straight alpha, which is what every texture source holds. The upload multiplies it
 * back to the file's own values.
 */
export function toStraightAlpha({ app }: AssetSource, page: Texture): TextureSource {
  const { width, height } = page;
  const pixels = readExactly(page, app.window.canvas?.getContext('webgl2'));
  if (!pixels) return mapPixels(page, unpremultiply);
  unpremultiply(pixels);
  return { width, height, pixels };
}

/**
 * Returns a copy of the page's bytes, bottom row first, if they can be had. A 2D canvas would multiply them by alpha a
 * second time, which leaves too few shades in faint pixels. So an image is read through WebGL.
 */
function readExactly(page: Texture, gl: WebGL2RenderingContext | null | undefined): Uint8Array | undefined {
  const { source } = page._content;
  if ('pixels' in source) return (source as PixelSource).pixels && new Uint8Array(source.pixels as Uint8Array);
  if (!gl || !(source instanceof HTMLImageElement) || source.width !== page.width) return undefined;
  if (Math.max(page.width, page.height) > gl.getParameter(gl.MAX_TEXTURE_SIZE)) return undefined;
  const [bound, scratch] = [gl.getParameter(gl.TEXTURE_BINDING_2D), gl.createTexture()];
  gl.bindTexture(gl.TEXTURE_2D, scratch);
  const { data } = readImageBytes(gl, source);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  gl.deleteTexture(scratch);
  return gl.isContextLost() ? undefined : flipRows(data, page.width);
}

function unpremultiply(bytes: Uint8Array | Uint8ClampedArray): void {
  for (let at = 0; at < bytes.length; at += 4) {
    const alpha = bytes[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      bytes[channel] = Math.min(255, Math.round((bytes[channel] * 255) / alpha));
  }
}
