import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ScreenButton } from '../../ui/widgets/screen-button.js';
import { widgetSchema } from './widget.js';

/** The schema of `ScreenButton`. */
export const screenButtonSchema = defineSchema('ScreenButton', ScreenButton, {
  extends: widgetSchema,
  properties: {
    control: property.text('Screen:button', {
      readOnly: true,
      description: 'The name to bind. It starts with "Screen:".',
    }),
    text: property.text('', { readOnly: true }),
  },
  get: { control: (button) => button._screenControl, text: (button) => button._label.text },
  create: ({ control, text }, context) => new context.class(control, text),
  preview: true,
});
