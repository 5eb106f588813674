import { defineSchema } from '../../index.js';
import { WeldJoint } from '../rigid-joints.js';
import { jointOptionsOf, jointSchema, restAngle, withRestAngle } from './joint.js';

/** The schema of `WeldJoint`. */
export const weldJointSchema = defineSchema('WeldJoint', WeldJoint, {
  extends: jointSchema,
  properties: { restAngle },
  get: { restAngle: (joint) => joint._restAngle },
  create: (values, context) => withRestAngle(new context.class(jointOptionsOf(values)), values.restAngle),
});
