import { handlesIn } from './gpu-cache.js';

/** The engine's living textures, data textures and render targets in a context, and about how much memory they take. */
export function textureMemoryOf(gl: WebGL2RenderingContext): { count: number; bytes: number } {
  const sizes = handlesIn(gl).flatMap((handle) => (handle as { bytes?: number }).bytes || []);
  return { count: sizes.length, bytes: sizes.reduce((sum, bytes) => sum + bytes, 0) };
}
