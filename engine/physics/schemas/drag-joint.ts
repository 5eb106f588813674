import { defineSchema, property } from '../../index.js';
import { DragJoint } from '../drag-joint.js';
import { anchor } from './joint.js';
import { FORCE, vectorOf } from './ranges.js';

/** The schema of `DragJoint`. */
export const dragJointSchema = defineSchema('DragJoint', DragJoint, {
  properties: {
    target: vectorOf(0, 0, { description: 'The point of the world to pull toward.' }),
    anchor,
    maxForce: property.optional(property.number(1e6, FORCE), {
      readOnly: true,
      description: "Unset, it is 100 times the body's weight on Earth.",
    }),
  },
  get: { maxForce: (joint) => joint._maxForce },
  create: ({ target, anchor, maxForce }, context) => new context.class({ target, anchor, maxForce }),
});
