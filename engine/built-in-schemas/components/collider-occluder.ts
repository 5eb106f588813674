import { ColliderOccluder } from '../../lights/collider-occluder.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { BITS } from './collider-settings.js';
import { litDepth } from './lit-depth.js';

/** The schema of `ColliderOccluder`. */
export const colliderOccluderSchema = defineSchema('ColliderOccluder', ColliderOccluder, {
  properties: {
    mask: property.number(-1, { ...BITS, description: 'The groups of the colliders that cast shadows.' }),
    litDepth,
  },
  preview: true,
});
