import { CrtFilter } from '../../filters/crt-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { fraction, positive } from '../values/numbers.js';

/** The schema of `CrtFilter`. */
export const crtFilterSchema = defineSchema('CrtFilter', CrtFilter, {
  properties: {
    curvature: fraction(0.02, { slider: [0, 0.2] }),
    scanlines: fraction(0.3),
    mask: fraction(0.15, { description: 'How much each stripe dims the other two channels.' }),
    spacing: positive(3, { slider: [1, 12], description: "A line's height, in units." }),
  },
  preview: true,
});
