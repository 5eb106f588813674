import { defineSchema, property } from '../../index.js';
import { Joint, type JointOptions } from '../joint.js';
import { RigidBody } from '../rigid-body.js';
import { ANY, vectorOf } from './ranges.js';

export const anchor = vectorOf(0, 0, { readOnly: true, description: "Where it holds its body, in the node's space." });

/** The base of the schemas of joints between two bodies. Its class is abstract, so no file holds this type. */
export const jointSchema = defineSchema('Joint', Joint, {
  properties: {
    other: property.reference(RigidBody, { readOnly: true, description: 'Unset, the joint holds on to the world.' }),
    anchor,
    otherAnchor: property.optional(vectorOf(0, 0), {
      readOnly: true,
      description: "In the other node's space, or else the world's. Unset, the first step decides.",
    }),
    collide: property.boolean(false, { readOnly: true, description: 'Whether the two bodies still collide.' }),
  },
  get: { otherAnchor: (joint) => joint._otherAnchor },
});

/** For the joints that count an angle between their bodies. */
export const restAngle = property.optional(property.number(0, { ...ANY, isAngle: true }), {
  readOnly: true,
  description: "The body's angle less the other's, from which the joint counts. Unset, the first step decides.",
});

/** The options that every joint's constructor takes. The values may also hold a subclass's own properties. */
export function jointOptionsOf({ other, anchor, otherAnchor, collide }: JointOptions): JointOptions {
  return { other, anchor, otherAnchor, collide };
}

export function withRestAngle<Kind extends Joint>(joint: Kind, angle: number | undefined): Kind {
  joint._restAngle = angle;
  return joint;
}
