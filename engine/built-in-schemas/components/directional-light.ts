import { DirectionalLight } from '../../lights/directional-light.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative } from '../values/numbers.js';
import { castsShadows, direction, lightSchema } from './light.js';

const QUARTER_TURN = { min: 0, max: Math.PI / 2, slider: [0, Math.PI / 2], isAngle: true } as const;

/** The schema of `DirectionalLight`. */
export const directionalLightSchema = defineSchema('DirectionalLight', DirectionalLight, {
  extends: lightSchema,
  properties: {
    direction,
    elevation: property.number(Math.PI / 4, { ...QUARTER_TURN, description: 'Above the scene, for normal maps.' }),
    castsShadows,
    sourceAngle: property.number(0, { ...QUARTER_TURN, description: 'A wider sun gives softer shadows.' }),
    shadowLength: nonNegative(1000, { description: 'How far a shadow reaches behind its occluder.' }),
  },
  preview: true,
});
