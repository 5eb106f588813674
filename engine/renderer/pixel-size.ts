import { currentViewport } from '../core/gl-target.js';
import { magnitude, type Vector2 } from '../math/vector.js';
import type { Graphics } from './graphics.js';
import type { QuadBatcher } from './quad-batcher.js';

/** A `Renderer2D` has a batcher. Retained drawing has none, and is told the scale of its view. */
interface ScaleSource {
  readonly _batcher?: QuadBatcher;
  readonly pixelsPerUnit: number;
}

/** A point that is nearer to the camera's plane than this is measured as if it were this far, in world units. */
const MIN_DEPTH = 0.001;

/** Returns about how many drawing units one pixel of the target spans at a point, under the present transform. */
export function pixelSizeOf(graphics: Graphics, point: Readonly<Vector2>): number {
  const source = graphics as Graphics & ScaleSource;
  if (!source._batcher) return 1 / source.pixelsPerUnit;
  const { gl, viewProjection: matrix, transform } = source._batcher;
  const { width, height } = currentViewport(gl);
  const scale = transform ? Math.sqrt(Math.abs(transform.a * transform.d - transform.b * transform.c)) : 1;
  const across = magnitude(matrix[0] * width, matrix[1] * height);
  if (matrix[3] === 0 && matrix[7] === 0) return (2 * Math.abs(matrix[15])) / (across * scale);

  // The plane slopes away from a perspective camera, so the size depends on the depth, and one axis may have no length.
  const x = transform ? transform.a * point.x + transform.c * point.y + transform.tx : point.x;
  const y = transform ? transform.b * point.x + transform.d * point.y + transform.ty : point.y;
  const depth = Math.max(Math.abs(matrix[3] * x + matrix[7] * y + matrix[15]), MIN_DEPTH);
  return (2 * depth) / (Math.max(across, magnitude(matrix[4] * width, matrix[5] * height)) * scale);
}
