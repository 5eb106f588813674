import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Toggle } from '../../ui/widgets/toggle.js';
import { widgetSchema } from './widget.js';

/** The schema of `Toggle`. */
export const toggleSchema = defineSchema('Toggle', Toggle, {
  extends: widgetSchema,
  properties: { text: property.text(''), checked: property.boolean(false) },
  create: ({ text }, context) => new context.class(text),
  preview: true,
});
