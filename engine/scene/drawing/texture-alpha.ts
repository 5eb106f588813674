import type { Texture } from '../../gl/texture.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { readAlphas } from '../../gl/texture-source.js';
import { clamp, lerp } from '../../math/scalar.js';

const alphasByTexture = /* @__PURE__ */ new WeakMap<Texture, { version: number; alphas: Uint8Array | undefined }>();

/** Whether a texture or region is at least half opaque at a point, given from 0 to 1 across its upright, untrimmed frame. */
export function isOpaqueAt({ _frame: frame }: TextureLike, across: number, up: number): boolean {
  const { uv, trim, rotated } = frame;
  const s = (across - trim[0]) / (trim[2] - trim[0]);
  const t = (up - trim[1]) / (trim[3] - trim[1]);
  if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1)) return false;
  return (
    alphaAt(
      frame.texture as Texture,
      uv,
      lerp(uv[0], uv[2], rotated ? t : s),
      lerp(uv[1], uv[3], rotated ? 1 - s : t),
    ) >= 0.5
  );
}

/** The alpha, from 0 to 1, of the texel at a uv that is kept within `region`. Unreadable pixels count as opaque. */
export function alphaAt(texture: Texture, region: ArrayLike<number>, u: number, v: number): number {
  const { source, version } = texture._content;
  const { width, height } = texture._pixelSize;
  if (alphasByTexture.get(texture)?.version !== version)
    alphasByTexture.set(texture, { version, alphas: readAlphas(source, texture._pixelSize) });
  const texel = (at: number, low: number, high: number, size: number): number =>
    wrap(Math.floor(clamp(at * size, low * size + 0.5, high * size - 0.5)), size, texture._options.wrap);
  const index = texel(v, region[1], region[3], height) * width + texel(u, region[0], region[2], width);
  return (alphasByTexture.get(texture)?.alphas?.[index] ?? 255) / 255;
}

function wrap(texel: number, size: number, mode: Texture['_options']['wrap']): number {
  if (mode === 'clamp') return clamp(texel, 0, size - 1);
  const period = mode === 'repeat' ? size : 2 * size;
  const within = texel - period * Math.floor(texel / period);
  return within < size ? within : period - 1 - within;
}
