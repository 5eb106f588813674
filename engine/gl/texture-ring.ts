import { getContextState } from '../core/context-state.js';
import { clamp } from '../math/scalar.js';
import { GpuCache } from './gpu-cache.js';

/** The width that every WebGL2 device allows. `quad-common.glsl` assumes the same width. */
export const ROW_TEXELS = 2048;
/** A ring grows to this many textures, or to this many bytes if those come first, but always allows two textures. */
const MAX_COPIES = 256;
const MAX_BYTES = 1 << 22;

/** One texture of a ring. */
export interface RingCopy {
  readonly object: WebGLTexture;
  /** Which version of the data the texture holds, for an owner that uploads only changes. It starts at 0. */
  version: number;
}

/**
 * Data textures of one size in one context, which a frame uses in turn. On Metal and Vulkan, writing to a texture that
 * the frame has already sampled ends the render pass, so each write takes the next texture. A full ring starts again
 * from its first texture, which bounds its memory at the price of one ended pass for each time round.
 */
export class TextureRing {
  readonly copies: RingCopy[] = [];
  #index = 0;
  #frame = -1;

  constructor(readonly texels: number) {}

  /**
   * Binds a copy to a texture unit, and returns the copy. The first call of a frame takes the first copy. A later call
   * keeps the present copy, unless its version is below `version`, in which case the caller is about to write.
   */
  bind(gl: WebGL2RenderingContext, unit: number, version: number): RingCopy {
    const { frame } = getContextState(gl);
    const { copies, texels } = this;
    if (frame !== this.#frame) this.#index = 0;
    else if (copies[this.#index].version < version)
      this.#index = (this.#index + 1) % clamp(MAX_BYTES / (texels * 16), 2, MAX_COPIES);
    this.#frame = frame;

    const isNew = this.#index === copies.length;
    if (isNew) copies.push({ object: gl.createTexture(), version: 0 });
    bindToUnit(gl, unit, copies[this.#index].object);
    if (isNew) {
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, Math.min(texels, ROW_TEXELS), Math.ceil(texels / ROW_TEXELS));
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    }
    return copies[this.#index];
  }
}

/** Returns a ring for each context. `texels` is a power of two. */
export function createRings(texels: number): GpuCache<TextureRing> {
  return new GpuCache(() => new TextureRing(texels), deleteRing);
}

/** Binds a texture to a unit, without any sampler object that a user left there. The unit stays active. */
export function bindToUnit(gl: WebGL2RenderingContext, unit: number, object: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, object);
  gl.bindSampler(unit, null);
}

function deleteRing(gl: WebGL2RenderingContext, { copies }: TextureRing): void {
  for (const { object } of copies) gl.deleteTexture(object);
}
