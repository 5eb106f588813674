import { defineSchema } from '../../index.js';
import { HingeJoint } from '../rigid-joints.js';
import { axisProperties } from './axis-properties.js';
import { jointOptionsOf, jointSchema, restAngle, withRestAngle } from './joint.js';

/** The schema of `HingeJoint`. */
export const hingeJointSchema = defineSchema('HingeJoint', HingeJoint, {
  extends: jointSchema,
  properties: { ...axisProperties(true, Math.PI / 4), restAngle },
  get: { restAngle: (joint) => joint._restAngle },
  create: (values, context) => withRestAngle(new context.class(jointOptionsOf(values)), values.restAngle),
});
