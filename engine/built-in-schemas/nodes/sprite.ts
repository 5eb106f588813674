import { Sprite } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { textureProperty } from '../assets/texture-property.js';
import { drawableSchema } from './drawable.js';

const size = property.optional(property.number(0, { min: 0 }), { description: 'Unset, it is that of the texture.' });

export const spriteSchema = defineSchema('Sprite', Sprite, {
  extends: drawableSchema,
  properties: { texture: textureProperty, width: size, height: size },
  get: {
    width: ({ width, texture }) => (width === texture.width ? undefined : width),
    height: ({ height, texture }) => (height === texture.height ? undefined : height),
  },
  set: {
    width: (sprite, width) => (sprite.width = width ?? sprite.texture.width),
    height: (sprite, height) => (sprite.height = height ?? sprite.texture.height),
  },
  create: ({ texture }, context) => new context.class(texture),
  preview: true,
});
