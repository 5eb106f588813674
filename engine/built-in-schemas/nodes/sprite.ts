import { OWN_HEIGHT, OWN_WIDTH, Sprite } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { textureProperty } from '../assets/texture-property.js';
import { ownSize } from '../values/own-size.js';
import { shaderProperty } from '../values/shader-property.js';
import { drawableNodeSchema } from './drawable.js';

type Side = 'width' | 'height';

const FLAGS = { width: OWN_WIDTH, height: OWN_HEIGHT };

const size = ownSize('texture', (sprite: Sprite) => sprite.texture);

/** The schema of `Sprite`. */
export const spriteSchema = defineSchema('Sprite', Sprite, {
  extends: drawableNodeSchema,
  properties: { texture: textureProperty, ...size.properties, shader: shaderProperty },
  get: { width: (sprite) => readSide(sprite, 'width'), height: (sprite) => readSide(sprite, 'height') },
  set: size.set,
  create: ({ texture }, context) => new context.class(texture),
  preview: true,
});

/** A side that has been set is saved even if it is the texture's, because it must outlast a change of texture. */
function readSide(sprite: Sprite, side: Side): number | undefined {
  return sprite._ownSides & FLAGS[side] ? sprite[side] : size.get[side](sprite);
}
