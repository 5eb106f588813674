import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ChoiceList } from '../../ui/widgets/choice-list.js';
import { positive } from '../values/numbers.js';
import { columnSchema } from './column.js';
import { choicesProperty, choiceValue } from './values/choices.js';
import { hiddenName } from './widget.js';

/** The schema of `ChoiceList`. */
export const choiceListSchema = defineSchema('ChoiceList', ChoiceList<unknown>, {
  extends: columnSchema,
  properties: {
    accessibleName: hiddenName,
    choices: choicesProperty,
    value: choiceValue,
    wrapWidth: property.optional(positive(300), { readOnly: true, description: 'The widest that a text may be.' }),
  },
  defaults: { gap: 0 },
  get: { wrapWidth: (list) => (list._rowWrapWidth === Infinity ? undefined : list._rowWrapWidth) },
  create: ({ accessibleName, wrapWidth }, context) => new context.class(accessibleName, [], { wrapWidth }),
  preview: true,
});
