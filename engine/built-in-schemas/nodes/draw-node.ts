import { DrawNode } from '../../scene/nodes/draw-node.js';
import { defineSchema } from '../../schema/define-schema.js';
import { drawableNodeSchema } from './drawable.js';

/**
 * The schema of `DrawNode`. A `DrawNode` draws by its hooks, which are code, so this serves mainly as the base of a
 * subclass's schema.
 */
export const drawNodeSchema = defineSchema('DrawNode', DrawNode, { extends: drawableNodeSchema, preview: true });
