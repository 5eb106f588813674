import type { Texture } from '../../gl/texture.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { readAlphas } from '../../gl/texture-source.js';
import { clamp, lerp } from '../../math/scalar.js';

const alphasByTexture = /* @__PURE__ */ new WeakMap<Texture, { version: number; alphas: Uint8Array | undefined }>();

/** Whether a picture is at least half opaque at a point, given from 0 to 1. Unreadable pixels count as opaque. */
export function isOpaqueAt(picture: TextureLike, across: number, up: number): boolean {
  const { uv, trim, rotated } = picture._frame;
  const texture = picture._frame.texture as Texture;
  const s = (across - trim[0]) / (trim[2] - trim[0]);
  const t = (up - trim[1]) / (trim[3] - trim[1]);
  if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1)) return false;

  const { source, version } = texture._content;
  const { width, height } = texture._pixelSize;
  if (alphasByTexture.get(texture)?.version !== version) {
    alphasByTexture.set(texture, { version, alphas: readAlphas(source, texture._pixelSize) });
  }
  const pixel = (low: number, high: number, share: number, size: number): number =>
    Math.floor(clamp(lerp(low, high, share) * size, low * size + 0.5, high * size - 0.5));
  const x = pixel(uv[0], uv[2], rotated ? t : s, width);
  const y = pixel(uv[1], uv[3], rotated ? 1 - s : t, height);
  return (alphasByTexture.get(texture)?.alphas?.[y * width + x] ?? 255) >= 128;
}
