import { builtInSchemas, defineSchema, property } from 'hazel-web';
import { Spin } from './spin.js';

/**
 * The kinds that scene files may use, in the game and in the editor. For bodies, add `...physicsSchemas` from
 * hazel-web/physics. For a smaller build, list only the built-in ones that you use, such as `spriteSchema`.
 */
export const schemas = [
  ...builtInSchemas,
  defineSchema('Spin', Spin, { properties: { speed: property.number(1, { description: 'In radians per second.' }) } }),
];
