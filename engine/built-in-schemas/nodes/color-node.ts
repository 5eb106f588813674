import { ColorNode } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { drawableNodeSchema } from './drawable.js';

/** The schema of `ColorNode`. */
export const colorNodeSchema = defineSchema('ColorNode', ColorNode, {
  extends: drawableNodeSchema,
  properties: { color: property.color(0xffffff) },
  create: ({ color }, context) => new context.class(color),
  preview: true,
});
