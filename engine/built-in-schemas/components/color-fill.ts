import { ColorFill } from '../../scene/nodes/color-fill.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';

export const colorFillSchema = defineSchema('ColorFill', ColorFill, {
  properties: {
    color: property.color(0xffffff),
    amount: property.number(1, { min: 0, max: 1, slider: [0, 1], description: '1 makes a silhouette.' }),
  },
  preview: true,
});
