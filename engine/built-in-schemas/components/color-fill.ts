import { ColorFill } from '../../scene/nodes/color-fill.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction } from '../values/numbers.js';

/** The schema of `ColorFill`. */
export const colorFillSchema = defineSchema('ColorFill', ColorFill, {
  properties: {
    color: property.color(0xffffff),
    amount: fraction(1, { description: '1 makes a silhouette.' }),
  },
  preview: true,
});
