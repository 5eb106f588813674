import { SpotLight } from '../../lights/spot-light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction } from '../values/numbers.js';
import { direction } from './light.js';
import { pointLightSchema } from './point-light.js';

const TURN = 2 * Math.PI;

/** The schema of `SpotLight`. */
export const spotLightSchema = defineSchema('SpotLight', SpotLight, {
  extends: pointLightSchema,
  properties: {
    direction,
    coneAngle: property.number(Math.PI / 3, {
      min: 0,
      max: TURN,
      slider: [0, TURN],
      isAngle: true,
      description: 'The whole width of the cone.',
    }),
    coneSoftness: fraction(0.3, {
      description: 'The share of the cone over which the light fades.',
    }),
  },
  preview: true,
});
