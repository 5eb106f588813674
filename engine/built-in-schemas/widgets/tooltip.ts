import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ValueError } from '../../schema/value-error.js';
import { Tooltip } from '../../ui/tooltip/tooltip.js';
import { nonNegative } from '../values/numbers.js';

/** The schema of `Tooltip`. */
export const tooltipSchema = defineSchema('Tooltip', Tooltip, {
  properties: {
    content: property.text('', { multiline: true, description: 'The text to show.' }),
    description: property.optional(property.text(''), {
      description: 'What a screen reader says. Unset, it is the text.',
    }),
    delay: nonNegative(0.5, { slider: [0, 2], description: 'The seconds of hover or focus before it shows.' }),
    side: property.choice(['top', 'bottom', 'left', 'right'], { description: 'The side of the node that it prefers.' }),
  },
  get: {
    content({ content }) {
      if (!content || typeof content === 'string') return content ?? '';
      throw new ValueError(
        'is a node, which a file cannot hold here. Give it after loading, or set the tooltip to transient.',
      );
    },
    description: (tooltip) => tooltip._givenDescription,
  },
  create: ({ content }, context) => new context.class(content),
});
