import { BloomFilter } from '../../filters/bloom-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { fraction, nonNegative } from '../values/numbers.js';

/** The schema of `BloomFilter`. */
export const bloomFilterSchema = defineSchema('BloomFilter', BloomFilter, {
  properties: {
    threshold: fraction(0.5, { description: 'How bright a pixel must be to bloom.' }),
    strength: nonNegative(1.5, { slider: [0, 5] }),
    radius: nonNegative(20, { slider: [0, 80] }),
  },
  preview: true,
});
