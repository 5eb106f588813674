import { type ControlList } from '../../core/bindings.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { type Property } from '../../schema/property-types.js';
import { Draggable } from '../../ui/drag/draggable.js';
import { dragTypeProperty } from './values/drag-type.js';

const controls = property.list(property.text('Space'), { description: 'The keys and pad buttons that pick it up.' });

/** The schema of `Draggable`. */
export const draggableSchema = defineSchema('Draggable', Draggable<unknown>, {
  properties: {
    type: dragTypeProperty,
    data: property.optional(property.json<unknown>(''), {
      description: 'What a drag carries. Unset, there is no drag.',
    }),
    controls: controls as Property<ControlList>,
    accessibleName: property.optional(property.text(''), { description: "Replaces the node's accessible name." }),
    pickUpName: property.optional(property.text(''), {
      description: 'Unset, a screen reader says "Move" and the name.',
    }),
    cancelName: property.text('Cancel', { description: 'What a screen reader calls putting the node back.' }),
  },
  defaults: { controls: ['Space', 'PadWest'] },
  create: ({ type }, context) => new context.class(type),
});
