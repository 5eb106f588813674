import { alignToTexels, Label } from '../../scene/nodes/label.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { STYLE_KEYS } from '../../text/text-style.js';
import { textStyleProperties } from '../values/text-style.js';
import { drawableNodeSchema } from './drawable.js';

/** The schema of `Label`. */
export const labelSchema = defineSchema('Label', Label, {
  extends: drawableNodeSchema,
  properties: {
    text: property.text('', { multiline: true }),
    ...textStyleProperties,
    alignToTexels: property.boolean(false, { description: 'Keeps the lines of a pixel font on one grid.' }),
  },
  omit: ['width', 'height'],
  // The members fill in the font's own size and line height, and a subclass may have no line limit.
  get: {
    fontSize: (label) => label._content.style.fontSize,
    lineHeight: (label) => label._content.style.lineHeight,
    maxLines: (label) => label._content.style.maxLines,
    ellipsis: (label) => label._content.style.ellipsis,
    alignToTexels: (label) => label._content.snapsIndents,
  },
  set: { alignToTexels },
  create: (values, context) =>
    new context.class(values.text, Object.fromEntries(STYLE_KEYS.map((key) => [key, values[key]]))),
  preview: true,
});
