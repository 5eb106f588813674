import { Light } from '../../lights/light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative } from '../values/numbers.js';

/** The base of the schemas of lights. Its class is abstract, so no file holds this type. */
export const lightSchema = defineSchema('Light', Light, {
  properties: {
    color: property.color(0xffffff),
    intensity: nonNegative(1, { slider: [0, 3], description: 'Multiplies the colour.' }),
  },
});

export const castsShadows = property.boolean(true, { description: 'Whether occluders block the light.' });

export const direction = property.number(0, { isAngle: true, description: "Counted from the node's x axis." });
