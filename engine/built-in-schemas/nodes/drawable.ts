import { BLEND_MODES } from '../../renderer/blend-mode.js';
import { DrawableNode } from '../../scene/nodes/sprite.js';
import { defineSchema } from '../../schema/define-schema.js';
import { nodeSchema } from '../../schema/node-schema.js';
import { property } from '../../schema/property.js';

/** The base for the schema of your own `DrawableNode`. Its class is abstract, so no file holds this type. */
export const drawableNodeSchema = defineSchema('DrawableNode', DrawableNode, {
  extends: nodeSchema,
  properties: { blendMode: property.choice(BLEND_MODES) },
});
