import type { Edges, Texture } from './texture.js';
import { frameOf, type TextureLike } from './texture-region.js';

/** What a shader needs to sample a texture or a region, which may be rotated or trimmed. */
export interface TextureMapping {
  readonly texture: Texture;
  /** A `mat3` from the upright, untrimmed image, where both axes run from 0 to 1, to the texture's coordinates. */
  readonly matrix: readonly number[];
  /** The stored part's left, bottom, right and top, in the texture's coordinates. The image is clear outside them. */
  readonly bounds: Edges;
}

/** Returns where a texture or a region lies in its texture, for a shader of your own. */
export function textureMappingOf(image: TextureLike): TextureMapping {
  const { texture, uv, trim, rotated } = frameOf('textureMappingOf', image);
  const [left, bottom, right, top] = uv;
  const across = (rotated ? bottom - top : right - left) / (trim[2] - trim[0]);
  const up = (rotated ? right - left : top - bottom) / (trim[3] - trim[1]);
  const matrix = rotated
    ? [0, across, 0, up, 0, 0, left - trim[1] * up, top - trim[0] * across, 1]
    : [across, 0, 0, 0, up, 0, left - trim[0] * across, bottom - trim[1] * up, 1];
  return { texture: texture as Texture, matrix, bounds: [...uv] };
}
