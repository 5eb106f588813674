import { defineSchema, property } from '../../index.js';
import { SpringJoint } from '../distance-joints.js';
import { distanceJointSchema } from './distance-joint.js';
import { jointOptionsOf } from './joint.js';
import { DAMPING_RATIO, FREQUENCY, LENGTH } from './ranges.js';

/** The schema of `SpringJoint`. */
export const springJointSchema = defineSchema('SpringJoint', SpringJoint, {
  extends: distanceJointSchema,
  properties: {
    frequency: property.number(2, FREQUENCY),
    dampingRatio: property.number(0.3, DAMPING_RATIO),
    maxLength: property.optional(property.number(200, LENGTH), {
      readOnly: true,
      description: 'The furthest that it can stretch.',
    }),
  },
  create: (values, context) => new context.class({ ...jointOptionsOf(values), maxLength: values.maxLength }),
});
