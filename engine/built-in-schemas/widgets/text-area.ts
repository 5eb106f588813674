import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { TextArea } from '../../ui/text-field/text-area.js';
import { editableTextGetters, editableTextProperties } from './values/editable-text.js';
import { widgetSchema } from './widget.js';

/** The schema of `TextArea`. */
export const textAreaSchema = defineSchema('TextArea', TextArea, {
  extends: widgetSchema,
  properties: {
    text: property.text('', { multiline: true }),
    ...editableTextProperties,
    rows: property.number(4, { min: 1, integer: true, slider: [1, 20], description: 'How many lines are in sight.' }),
    submitOnEnter: property.boolean(false, { description: 'Enter submits, and Shift+Enter starts a line.' }),
  },
  get: editableTextGetters,
  create: ({ accessibleName, maxLength, inputMode }, context) =>
    new context.class(accessibleName, { maxLength, inputMode }),
  preview: true,
});
