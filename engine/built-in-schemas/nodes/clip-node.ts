import { childrenOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ValueError } from '../../schema/value-error.js';
import { restoreOrder } from '../values/child-order.js';

/** The schema of `ClipNode`. A file holds the mask as one of the children. */
export const clipNodeSchema = defineSchema('ClipNode', ClipNode, {
  properties: {
    mask: property.reference(SceneNode, {
      description: 'A child whose shape gives the area, instead of the rectangle.',
    }),
    inverted: property.boolean(false, { description: 'Shows the descendants outside the area instead.' }),
  },
  set: {
    mask(clip, mask) {
      if (mask === clip.mask) return;
      if (mask && mask.parent !== clip) throw new ValueError('must be a child of the ClipNode. Move it there.');
      // The setter takes a node with no parent, adds it last, and detaches the previous mask.
      const children = childrenOf(clip);
      mask?.detach();
      clip.mask = mask;
      restoreOrder(clip, children);
    },
  },
  preview: true,
});
