// On the GPU a slot has a transform of one texel: x, y, rotation, and the quad's radius about that point, which only
// culling reads. Its appearance is three texels: the matrix from the unit square to the node's space before rotation;
// that square's offset, the colour and a code; and the uv. The code is the parent's group times two, plus one for a
// frame that is stored rotated. `scene.vert.glsl` reads this layout.

import type { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { WHOLE } from '../../gl/texture.js';
import type { Affine } from '../../math/affine.js';
import { narrowAngle } from '../../math/scalar.js';
import { ROTATION, TRANSFORM_STRIDE, X, Y } from '../../math/transform-store.js';
import type { NodeData } from '../graph/node-data.js';

export const TRANSFORM_WORDS = 4;
export const RADIUS = 3;
export const APPEARANCE_WORDS = 12;

export interface QuadTextures {
  readonly transforms: DirtyDataTexture;
  readonly appearances: DirtyDataTexture;
}

/** Writes a node's rectangle to a slot. `color` is packed, and `scaleSkew` is applied before the slot's rotation. */
export function writeQuad(
  { transforms, appearances }: QuadTextures,
  slot: number,
  data: NodeData,
  { a, b, c, d }: Readonly<Affine>,
  color: number,
  group: number,
): void {
  const frame = data.texture?._frame;
  const trim = frame?.trim ?? WHOLE;
  const left = (trim[0] - data.anchorX) * data.width;
  const bottom = (trim[1] - data.anchorY) * data.height;
  const width = (trim[2] - trim[0]) * data.width;
  const height = (trim[3] - trim[1]) * data.height;
  const at = slot * APPEARANCE_WORDS;
  const { floats, ints } = appearances;
  appearances.markDirty(at, at + APPEARANCE_WORDS);
  floats[at] = a * width;
  floats[at + 1] = b * width;
  floats[at + 2] = c * height;
  floats[at + 3] = d * height;
  floats[at + 4] = a * left + c * bottom;
  floats[at + 5] = b * left + d * bottom;
  ints[at + 6] = color;
  ints[at + 7] = frame?.rotated ? 2 * group + 1 : 2 * group;
  if (frame) for (let word = 0; word < 4; word++) floats[at + 8 + word] = frame.uv[word];

  const across = Math.max(Math.abs(left), Math.abs(left + width));
  const up = Math.max(Math.abs(bottom), Math.abs(bottom + height));
  const x = Math.abs(a) * across + Math.abs(c) * up;
  const y = Math.abs(b) * across + Math.abs(d) * up;
  transforms.floats[slot * TRANSFORM_WORDS + RADIUS] = Math.sqrt(x * x + y * y);
}

/** Copies the first `count` slots from a `TransformStore`'s values. */
export function copyTransforms(values: readonly number[], floats: Float32Array, count: number): void {
  for (let slot = 0; slot < count; slot++) copyTransform(values, floats, slot);
}

export function copyTransform(values: readonly number[], floats: Float32Array, slot: number): void {
  const x = values[slot * TRANSFORM_STRIDE + X];
  const y = values[slot * TRANSFORM_STRIDE + Y];
  const rotation = narrowAngle(values[slot * TRANSFORM_STRIDE + ROTATION]);
  floats[slot * 4] = x;
  floats[slot * 4 + 1] = y;
  floats[slot * 4 + 2] = rotation;
}
