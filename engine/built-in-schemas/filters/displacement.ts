import { DisplacementFilter } from '../../filters/displacement-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { textureProperty } from '../assets/texture-property.js';
import { positive } from '../values/numbers.js';
import { withOptions } from '../values/with-options.js';

/** The schema of `DisplacementFilter`. */
export const displacementFilterSchema = defineSchema('DisplacementFilter', DisplacementFilter, {
  properties: {
    map: withOptions(textureProperty, { description: 'Red moves the picture across, and green moves it up.' }),
    strengthX: property.number(8, { slider: [-40, 40] }),
    strengthY: property.number(8, { slider: [-40, 40] }),
    offsetX: property.number(0),
    offsetY: property.number(0),
    scale: positive(1, { description: "The size of one of the map's pixels." }),
    repeat: property.boolean(true),
  },
  create: ({ map }, context) => new context.class({ map }),
  preview: true,
});
