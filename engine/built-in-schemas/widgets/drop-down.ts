import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { DropDown } from '../../ui/widgets/drop-down.js';
import { choicesProperty, choiceValue } from './values/choices.js';
import { widgetSchema } from './widget.js';

/** The schema of `DropDown`. */
export const dropDownSchema = defineSchema('DropDown', DropDown<unknown>, {
  extends: widgetSchema,
  properties: {
    text: property.text(''),
    choices: choicesProperty,
    value: choiceValue,
    placeholder: property.text('', { description: 'Shows while no choice is selected.' }),
  },
  create: ({ text }, context) => new context.class(text, []),
  preview: true,
});
