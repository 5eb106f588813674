import { PointLight } from '../../lights/point-light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { nonNegative } from '../values/numbers.js';
import { castsShadows, lightSchema } from './light.js';

/** The schema of `PointLight`. */
export const pointLightSchema = defineSchema('PointLight', PointLight, {
  extends: lightSchema,
  properties: {
    radius: nonNegative(200, { slider: [0, 1000], description: 'The distance at which the light ends.' }),
    falloff: nonNegative(2, { slider: [0, 8], description: 'How fast it fades. 0 gives an even disc.' }),
    height: nonNegative(50, { slider: [0, 300], description: 'Above the scene, for normal maps.' }),
    castsShadows,
    sourceRadius: nonNegative(0, { slider: [0, 50], description: 'A larger bulb gives softer shadows.' }),
  },
  preview: true,
});
