import { OutlineFilter } from '../../filters/outline-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction, nonNegative } from '../values/numbers.js';

/** The schema of `OutlineFilter`. */
export const outlineFilterSchema = defineSchema('OutlineFilter', OutlineFilter, {
  properties: {
    thickness: nonNegative(2, { slider: [0, 20] }),
    color: property.color(0xffffff),
    opacity: fraction(1),
    corners: property.choice(['round', 'square'], { description: 'Use square for pixel art.' }),
  },
  preview: true,
});
