import { BlurFilter } from '../../filters/blur-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { nonNegative } from '../values/numbers.js';

/** The schema of `BlurFilter`. */
export const blurFilterSchema = defineSchema('BlurFilter', BlurFilter, {
  properties: {
    radius: nonNegative(4, { slider: [0, 40], description: 'The standard deviation of the blur, in units.' }),
  },
  preview: true,
});
