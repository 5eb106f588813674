import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ScreenStick } from '../../ui/widgets/screen-stick.js';
import { widgetSchema } from './widget.js';

/** The schema of `ScreenStick`. */
export const screenStickSchema = defineSchema('ScreenStick', ScreenStick, {
  extends: widgetSchema,
  properties: {
    control: property.text('Screen:stick', {
      readOnly: true,
      description: 'It starts with "Screen:". The stick presses this name with .left, .right, .up and .down.',
    }),
  },
  get: { control: (stick) => stick._screenControl },
  create: ({ control }, context) => new context.class(control),
  preview: true,
});
