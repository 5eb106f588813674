import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Slider } from '../../ui/widgets/slider.js';
import { positive } from '../values/numbers.js';
import { widgetSchema } from './widget.js';

/** The schema of `Slider`. */
export const sliderSchema = defineSchema('Slider', Slider, {
  extends: widgetSchema,
  properties: {
    text: property.text(''),
    min: property.number(0, { readOnly: true }),
    max: property.number(1, { readOnly: true, description: 'It must be above min.' }),
    step: property.optional(positive(0.1), { readOnly: true, description: "What the user's values snap to." }),
    value: property.optional(property.number(0), { description: 'Unset, it is min.' }),
  },
  get: { value: ({ value, min }) => (value === min ? undefined : value) },
  set: { value: (slider, value) => (slider.value = value ?? slider.min) },
  create: ({ text, min, max, step }, context) => new context.class(text, { min, max, step }),
  preview: true,
});
