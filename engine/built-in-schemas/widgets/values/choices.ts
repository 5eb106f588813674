import { property } from '../../../schema/property.js';
import { ValueError } from '../../../schema/value-error.js';
import { type Choice } from '../../../ui/widgets/choices.js';

const plainValue = property.oneOf({
  text: property.text(''),
  number: property.number(0),
  boolean: property.boolean(false),
});

const choice = property.record({
  text: property.text(''),
  value: property.optional(plainValue, { description: 'Unset, it is the text. No two choices may have the same.' }),
  enabled: property.boolean(true),
});

export const choicesProperty = property.list(
  property.converted(choice, {
    fromStored: ({ text, value = text, enabled }): Choice<unknown> =>
      enabled ? { text, value } : { text, value, enabled },
    toStored({ text, value, enabled = true }) {
      if (value === null) throw new ValueError('has the value null. Use text, a number or a boolean.');
      return { text, value: value === text ? undefined : (value as string), enabled };
    },
  }),
);

export const choiceValue = property.optional(plainValue, { description: 'The value of the selected choice, if any.' });
