import { Emissive } from '../../scene/lighting/emission.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative } from '../values/numbers.js';

/** The schema of `Emissive`. */
export const emissiveSchema = defineSchema('Emissive', Emissive, {
  properties: {
    color: property.color(0xffffff),
    intensity: nonNegative(1, { slider: [0, 3], description: 'At 1 the node shows as it does unlit.' }),
  },
  preview: true,
});
