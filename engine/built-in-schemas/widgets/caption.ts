import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { Caption } from '../../ui/widgets/caption.js';
import { positive } from '../values/numbers.js';
import { textRole } from './values/text-role.js';
import { widgetSchema } from './widget.js';

/** The schema of `Caption`. */
export const captionSchema = defineSchema('Caption', Caption, {
  extends: widgetSchema,
  properties: {
    text: property.text('', { multiline: true }),
    role: textRole,
    align: property.choice(['center', 'left', 'right'], { readOnly: true }),
    wrapWidth: property.optional(positive(300), { readOnly: true, description: 'The widest that a line may be.' }),
    maxLines: property.number(Infinity, { min: 1, max: Infinity, integer: true }),
    ellipsis: property.text('…', { description: 'What ends a text that maxLines has cut off.' }),
  },
  get: {
    role: (caption) => caption._fixedOptions.role,
    align: (caption) => caption._fixedOptions.align,
    wrapWidth: (caption) => caption._fixedOptions.wrapWidth,
    // A subclass that has not asked for a line limit reads these two as undefined.
    maxLines: (caption) => caption.maxLines ?? Infinity,
    ellipsis: (caption) => caption.ellipsis ?? '…',
  },
  create: ({ text, role, align, wrapWidth, maxLines, ellipsis }, context) =>
    new context.class(text, { role, align, wrapWidth, maxLines, ellipsis }),
  preview: true,
});
