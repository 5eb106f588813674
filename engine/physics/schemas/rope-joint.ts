import { defineSchema } from '../../index.js';
import { RopeJoint } from '../distance-joints.js';
import { distanceJointSchema } from './distance-joint.js';
import { jointOptionsOf } from './joint.js';

/** The schema of `RopeJoint`. */
export const ropeJointSchema = defineSchema('RopeJoint', RopeJoint, {
  extends: distanceJointSchema,
  create: (values, context) => new context.class(jointOptionsOf(values)),
});
