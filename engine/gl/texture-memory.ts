import { handlesIn } from './gpu-cache.js';

interface Measurable {
  readonly bytes?: number;
  /** The textures of a ring. */
  readonly copies?: readonly unknown[];
}

/** Counts the engine's live textures, data textures and render targets in a context, and estimates their memory. */
export function textureMemoryOf(gl: WebGL2RenderingContext): { count: number; bytes: number } {
  const total = { count: 0, bytes: 0 };
  for (const { bytes, copies } of handlesIn(gl) as Measurable[]) {
    if (!bytes) continue;
    total.count += copies?.length ?? 1;
    total.bytes += bytes;
  }
  return total;
}
