import { defineSchema, property } from '../../index.js';
import { DistanceJoint } from '../distance-joints.js';
import { jointSchema } from './joint.js';
import { LENGTH } from './ranges.js';

/** The base of the schemas of the rope and the spring. Its class is abstract, so no file holds this type. */
export const distanceJointSchema = defineSchema('DistanceJoint', DistanceJoint, {
  extends: jointSchema,
  properties: {
    length: property.optional(property.number(100, LENGTH), {
      description: 'Unset, it is the distance between the anchors at the first step.',
    }),
  },
  defaults: { collide: true },
  get: { length: (joint) => joint._length },
  set: { length: (joint, length) => (joint._length = length) },
});
