import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { DropTarget } from '../../ui/drag/drop-target.js';
import { dragTypeProperty } from './values/drag-type.js';

/** The schema of `DropTarget`. */
export const dropTargetSchema = defineSchema('DropTarget', DropTarget<unknown>, {
  properties: {
    type: dragTypeProperty,
    accessibleName: property.optional(property.text(''), { description: "Unset, it is the node's accessible name." }),
    highlight: property.boolean(true, { description: 'Marks the target while an accepted drag is over it.' }),
  },
  create: ({ type }, context) => new context.class(type),
});
