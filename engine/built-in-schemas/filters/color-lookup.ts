import { ColorLookupFilter } from '../../filters/color-lookup-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { textureProperty } from '../assets/texture-property.js';
import { fraction } from '../values/numbers.js';
import { withOptions } from '../values/with-options.js';

/** The schema of `ColorLookupFilter`. */
export const colorLookupFilterSchema = defineSchema('ColorLookupFilter', ColorLookupFilter, {
  properties: {
    table: withOptions(textureProperty, { description: 'N tiles of N x N pixels, such as a 256x16 strip.' }),
    amount: fraction(1),
  },
  create: ({ table }, context) => new context.class({ table }),
  preview: true,
});
