import { SceneNode } from '../../scene/graph/scene-node.js';
import { Trail } from '../../scene/trail.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { nonNegative, positive } from '../values/numbers.js';
import { PlaceholderNode, unlessPlaceholder } from '../values/placeholder-node.js';
import { meshSchema } from './mesh.js';

/** The schema of `Trail`. */
export const trailSchema = defineSchema('Trail', Trail, {
  extends: meshSchema,
  properties: {
    target: property.reference(SceneNode, { readOnly: true, description: 'The node whose path the trail shows.' }),
    lifetime: positive(0.5, { slider: [0.05, 3], description: 'Seconds until a point has faded away.' }),
    thickness: nonNegative(16, { slider: [0, 100] }),
  },
  omit: ['triangles'],
  get: { target: (trail) => unlessPlaceholder(trail._target) },
  create: ({ target }, context) => new context.class(target ?? new PlaceholderNode()),
  preview: true,
});
