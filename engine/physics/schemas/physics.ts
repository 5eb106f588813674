import { defineSchema, property } from '../../index.js';
import { Physics } from '../physics.js';
import { earthGravity } from '../world-settings.js';
import { vectorOf } from './ranges.js';

/** The schema of `Physics`. */
export const physicsSchema = defineSchema('Physics', Physics, {
  properties: {
    unitsPerMeter: property.number(50, {
      min: 0.01,
      max: 10000,
      readOnly: true,
      description: 'Choose it so that moving bodies measure 0.1 to 10 metres.',
    }),
    gravity: property.optional(vectorOf(0, earthGravity(50).y), {
      description: "Units a second squared. Unset, it is the Earth's.",
    }),
    stepRate: property.number(60, { min: 1, max: 1000, readOnly: true, description: 'Steps for each second.' }),
    iterations: property.number(4, {
      min: 1,
      max: 100,
      integer: true,
      slider: [1, 20],
      readOnly: true,
      description: 'More make stacks and joints stiffer, and cost more.',
    }),
  },
  create: ({ unitsPerMeter, gravity, stepRate, iterations }, context) =>
    new context.class({ unitsPerMeter, gravity, stepRate, iterations }),
});
