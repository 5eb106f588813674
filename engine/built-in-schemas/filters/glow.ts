import { GlowFilter } from '../../filters/glow-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative } from '../values/numbers.js';

/** The schema of `GlowFilter`. */
export const glowFilterSchema = defineSchema('GlowFilter', GlowFilter, {
  properties: {
    color: property.color(0xffffff),
    radius: nonNegative(6, { slider: [0, 40], description: 'The standard deviation of the blur, in units.' }),
    strength: nonNegative(2, { slider: [0, 8] }),
    innerStrength: nonNegative(0, { slider: [0, 8] }),
  },
  preview: true,
});
