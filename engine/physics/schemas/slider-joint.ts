import { defineSchema } from '../../index.js';
import { SliderJoint } from '../rigid-joints.js';
import { axisProperties } from './axis-properties.js';
import { jointOptionsOf, jointSchema, restAngle, withRestAngle } from './joint.js';
import { vectorOf } from './ranges.js';

/** The schema of `SliderJoint`. */
export const sliderJointSchema = defineSchema('SliderJoint', SliderJoint, {
  extends: jointSchema,
  properties: {
    axis: vectorOf(1, 0, { readOnly: true, description: "The direction of travel, in the node's space." }),
    ...axisProperties(false, 100),
    restAngle,
  },
  get: { restAngle: (joint) => joint._restAngle },
  create: (values, context) =>
    withRestAngle(new context.class({ ...jointOptionsOf(values), axis: values.axis }), values.restAngle),
});
