import { DropShadowFilter } from '../../filters/drop-shadow-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction, nonNegative } from '../values/numbers.js';

/** The schema of `DropShadowFilter`. */
export const dropShadowFilterSchema = defineSchema('DropShadowFilter', DropShadowFilter, {
  properties: {
    offsetX: property.number(4, { slider: [-40, 40] }),
    offsetY: property.number(-4, { slider: [-40, 40] }),
    radius: nonNegative(3, { slider: [0, 40], description: 'The standard deviation of the blur, in units.' }),
    color: property.color(0),
    opacity: fraction(0.5),
  },
  preview: true,
});
