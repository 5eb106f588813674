import imageSource from '../../shaders/filter-image.glsl';
import { describe } from '../checks/checks.js';
import type { Uniforms } from '../gl/shader.js';
import { Texture } from '../gl/texture.js';
import { textureMappingOf } from '../gl/texture-mapping.js';
import { type TextureLike, TextureRegion } from '../gl/texture-region.js';
import type { FilterPass } from '../scene/effects/filter.js';

export function checkImage(what: string, image: TextureLike): TextureLike {
  if (image instanceof Texture || image instanceof TextureRegion) return image;
  throw new TypeError(`${what} must be a Texture or a TextureRegion, but got ${describe(image)}.`);
}

/** Returns a pass whose shader reads an image with the functions of `filter-image.glsl`. */
export function imagePass(fragment: string, image: TextureLike, uniforms: Uniforms): FilterPass {
  const { texture, matrix, bounds } = textureMappingOf(image);
  return {
    fragment: `${imageSource}\n${fragment}`,
    uniforms: {
      ...uniforms,
      u_image: texture,
      u_imageMatrix: matrix,
      u_imageBounds: bounds,
      u_imageSize: [image.width, image.height],
    },
  };
}
