import { PointLight } from '../../lights/point-light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { castsShadows, lightSchema } from './light.js';

export const pointLightSchema = defineSchema('PointLight', PointLight, {
  extends: lightSchema,
  properties: {
    radius: property.number(200, { min: 0, slider: [0, 1000], description: 'The distance at which the light ends.' }),
    falloff: property.number(2, { min: 0, slider: [0, 8], description: 'How fast it fades. 0 gives an even disc.' }),
    height: property.number(50, { min: 0, slider: [0, 300], description: 'Above the scene, for normal maps.' }),
    castsShadows,
    sourceRadius: property.number(0, { min: 0, slider: [0, 50], description: 'A larger bulb gives softer shadows.' }),
  },
  preview: true,
});
