import { handlesIn } from './gpu-cache.js';
import type { RenderTarget } from './render-target.js';
import type { TextureOptions, Uploaded } from './texture.js';
import { TextureRing } from './texture-ring.js';

/** For textures that are not `rgba8`. The key is a texture's options, which its GL objects refer to. */
export const bytesPerTexel = /* @__PURE__ */ new WeakMap<TextureOptions, number>();

/** Counts the engine's live textures, data textures and render targets in a context, and estimates their memory. */
export function textureMemoryOf(gl: WebGL2RenderingContext): { count: number; bytes: number } {
  const sizes = handlesIn(gl).flatMap(bytesOf);
  return { count: sizes.length, bytes: sizes.reduce((sum, bytes) => sum + bytes, 0) };
}

/** Returns the memory of each texture or render target behind a handle. */
function bytesOf(handle: unknown): number[] {
  if (handle instanceof TextureRing) return handle.copies.map(() => handle.texels * 16);
  const { bytes, size, options } = handle as Partial<RenderTarget & Uploaded>;
  if (!size || !options) return bytes ? [bytes] : [];
  const levelBytes = size.width * size.height * (bytesPerTexel.get(options) ?? 4);
  return [Math.floor(options.mipmaps ? (levelBytes * 4) / 3 : levelBytes)];
}
