import { DissolveFilter } from '../../filters/dissolve-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction, nonNegative, positive } from '../values/numbers.js';

/** The schema of `DissolveFilter`. */
export const dissolveFilterSchema = defineSchema('DissolveFilter', DissolveFilter, {
  properties: {
    amount: fraction(0),
    size: positive(16, { slider: [1, 100], description: 'About the size of a hole.' }),
    edge: fraction(0.12, { description: 'How much of the shape burns at once.' }),
    color: property.color(0xff7a1a),
    seed: nonNegative(0, { integer: true }),
  },
  preview: true,
});
