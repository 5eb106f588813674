import { OWN_HEIGHT, OWN_WIDTH, Sprite } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { textureProperty } from '../assets/texture-property.js';
import { ownSize } from '../values/own-size.js';
import { shaderProperty } from '../values/shader-property.js';
import { drawableSchema } from './drawable.js';

type Side = 'width' | 'height';

const FLAGS = { width: OWN_WIDTH, height: OWN_HEIGHT };

const size = ownSize('texture', (sprite: Sprite) => sprite.texture);

export const spriteSchema = defineSchema('Sprite', Sprite, {
  extends: drawableSchema,
  properties: { texture: textureProperty, ...size.properties, shader: shaderProperty },
  get: { width: (sprite) => readSide(sprite, 'width'), height: (sprite) => readSide(sprite, 'height') },
  set: {
    texture(sprite, texture) {
      sprite.texture = texture;
      for (const side of ['width', 'height'] as const) if (!(sprite._ownSides & FLAGS[side])) writeSide(sprite, side);
    },
    width: (sprite, width) => writeSide(sprite, 'width', width),
    height: (sprite, height) => writeSide(sprite, 'height', height),
  },
  create: ({ texture }, context) => new context.class(texture),
  preview: true,
});

/** A side that has been set is saved even if it is the texture's, because it must outlast a change of texture. */
function readSide(sprite: Sprite, side: Side): number | undefined {
  return sprite._ownSides & FLAGS[side] ? sprite[side] : size.get[side](sprite);
}

function writeSide(sprite: Sprite, side: Side, length?: number): void {
  size.set[side](sprite, length);
  if (length === undefined) sprite._ownSides &= ~FLAGS[side];
}
