import { currentViewport } from '../core/gl-target.js';
import { magnitude } from '../math/vector.js';
import type { Graphics } from './graphics.js';
import type { QuadBatcher } from './quad-batcher.js';

/** A `Renderer2D` has a batcher. Retained drawing has none, and is told the scale of its view. */
interface ScaleSource {
  readonly _batcher?: QuadBatcher;
  readonly pixelsPerUnit: number;
}

/** Returns about how many drawing units one pixel of the target spans, under the present transform. */
export function pixelSizeOf(graphics: Graphics): number {
  const source = graphics as Graphics & ScaleSource;
  if (!source._batcher) return 1 / source.pixelsPerUnit;
  const { gl, viewProjection: matrix, transform } = source._batcher;
  const { width, height } = currentViewport(gl);
  const scale = transform ? Math.sqrt(Math.abs(transform.a * transform.d - transform.b * transform.c)) : 1;
  return (2 * Math.abs(matrix[15])) / (magnitude(matrix[0] * width, matrix[1] * height) * scale);
}
