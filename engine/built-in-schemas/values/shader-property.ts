import type { SpriteEffect } from '../../scene/drawing/sprite-effect.js';
import type { SpriteShader as RealSpriteShader } from '../../scene/nodes/sprite-shader.js';
import { property } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';

/** Stands for the real class in `instanceof`, so that only a bundle with `spriteShaderSchema` holds its code. */
abstract class SpriteShader implements SpriteEffect {
  static [Symbol.hasInstance](value: Partial<SpriteEffect> | undefined): boolean {
    return value?._use !== undefined;
  }

  abstract _use: SpriteEffect['_use'];
}

export const shaderProperty = property.optional(property.object(SpriteShader)) as Property<
  RealSpriteShader | undefined
>;
