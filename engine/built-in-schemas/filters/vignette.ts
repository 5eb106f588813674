import { VignetteFilter } from '../../filters/vignette-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction, nonNegative } from '../values/numbers.js';

/** The schema of `VignetteFilter`. */
export const vignetteFilterSchema = defineSchema('VignetteFilter', VignetteFilter, {
  properties: {
    amount: fraction(0.6),
    start: nonNegative(0.4, { slider: [0, 1], description: 'A share of the way from the centre to a corner.' }),
    softness: nonNegative(0.6, { slider: [0, 1] }),
    color: property.color(0),
  },
  preview: true,
});
