import { ColliderComponent } from '../../scene/collisions.js';
import type { Component } from '../../scene/graph/component.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import type { Schema } from '../../schema/schema.js';
import { groupAndMask, solid } from './collider-settings.js';
import { shapeProperty } from './shape-property.js';

/** The schema of the collider that `addCollider` gives a node. Get a loaded one from `collidersOf`. */
export const colliderSchema: Schema<Component> = defineSchema('Collider', ColliderComponent, {
  properties: {
    shape: property.optional(shapeProperty, { readOnly: true, description: "Unset, it is the node's rectangle." }),
    ...groupAndMask,
    solid,
    swept: property.boolean(false, { description: 'Tests the whole path, so that a fast bullet cannot tunnel.' }),
  },
  omit: ['enabled', 'persistent'],
  get: {
    shape: ({ givenShape }) => givenShape,
    group: ({ collider }) => collider.group,
    mask: ({ collider }) => collider.mask,
    // A collider takes any value for these two, and counts an unknown `solid` as one-way.
    solid: ({ collider }) => collider.solid === true || (collider.solid ? 'one-way' : false),
    swept: ({ collider }) => Boolean(collider.swept),
  },
  set: {
    group: ({ collider }, group) => (collider.group = group),
    mask: ({ collider }, mask) => (collider.mask = mask),
    solid: ({ collider }, kind) => (collider.solid = kind),
    swept: ({ collider }, swept) => (collider.swept = swept),
  },
  create: (values) => new ColliderComponent(values),
});
