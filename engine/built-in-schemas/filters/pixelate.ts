import { PixelateFilter } from '../../filters/pixelate-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { nonNegative } from '../values/numbers.js';

/** The schema of `PixelateFilter`. */
export const pixelateFilterSchema = defineSchema('PixelateFilter', PixelateFilter, {
  properties: {
    size: nonNegative(8, { slider: [0, 64], description: "A cell's side, in units." }),
  },
  preview: true,
});
