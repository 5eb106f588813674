import { multiply } from 'gl-matrix/esm/mat4.js';
import type { RectLike } from '../math/rect.js';
import { magnitude, type Size } from '../math/vector.js';

const toClip = /* @__PURE__ */ new Float32Array(16);

/**
 * Returns the most pixels that one unit of a plane spans at any corner of a box, or 0 if the box is out of view.
 * @param transform Places the plane in the world.
 */
export function pixelsPerUnitOf(
  box: Readonly<RectLike>,
  transform: ArrayLike<number>,
  viewProjection: Float32Array,
  viewport: Readonly<Size>,
): number {
  const matrix = multiply(toClip, viewProjection, transform);
  let largest = 0;
  /** A bit for each plane of the frustum that every corner so far lies outside. */
  let outside = 63;
  for (let corner = 0; corner < 4; corner++) {
    const across = box.x + (corner & 1) * box.width;
    const up = box.y + (corner >> 1) * box.height;
    const x = matrix[0] * across + matrix[4] * up + matrix[12];
    const y = matrix[1] * across + matrix[5] * up + matrix[13];
    const z = matrix[2] * across + matrix[6] * up + matrix[14];
    const w = matrix[3] * across + matrix[7] * up + matrix[15];
    outside &= +(x < -w) | (+(x > w) << 1) | (+(y < -w) << 2) | (+(y > w) << 3) | (+(z < -w) << 4) | (+(z > w) << 5);
    // A box that reaches behind the camera comes as near as can be.
    if (w <= 0) largest = Infinity;
    for (let axis = 0; axis <= 4 && w > 0; axis += 4) {
      const stepX = (matrix[axis] - (x / w) * matrix[axis + 3]) * viewport.width;
      const stepY = (matrix[axis + 1] - (y / w) * matrix[axis + 3]) * viewport.height;
      largest = Math.max(largest, magnitude(stepX, stepY) / (2 * w));
    }
  }
  return outside === 0 ? largest : 0;
}
