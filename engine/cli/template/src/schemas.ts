import { colorNodeSchema, defineSchema, labelSchema, property, spriteSchema } from 'hazel-web';
import { Spin } from './spin.js';

/**
 * The kinds that the game's scene files may use. The build holds only these. When a scene uses another built-in kind,
 * the editor's console names the schema to add here.
 */
export const schemas = [
  spriteSchema,
  colorNodeSchema,
  labelSchema,
  defineSchema('Spin', Spin, { properties: { speed: property.number(1, { description: 'In radians per second.' }) } }),
];
