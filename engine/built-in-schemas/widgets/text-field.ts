import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { TextField } from '../../ui/text-field/text-field.js';
import { editableTextGetters, editableTextProperties } from './values/editable-text.js';
import { widgetSchema } from './widget.js';

/** The schema of `TextField`. */
export const textFieldSchema = defineSchema('TextField', TextField, {
  extends: widgetSchema,
  properties: {
    text: property.text(''),
    ...editableTextProperties,
    password: property.boolean(false, { readOnly: true, description: 'Shows dots in place of the text.' }),
  },
  get: { ...editableTextGetters, password: (field) => field._isPassword },
  create: ({ accessibleName, maxLength, inputMode, password }, context) =>
    new context.class(accessibleName, { maxLength, inputMode, password }),
  preview: true,
});
