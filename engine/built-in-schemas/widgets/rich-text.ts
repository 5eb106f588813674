import { RichText } from '../../rich-text/rich-text.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fontProperty } from '../assets/font-property.js';
import { nonNegative } from '../values/numbers.js';
import { textStyleProperties } from '../values/text-style.js';
import { withOptions } from '../values/with-options.js';
import { richContent } from './values/rich-content.js';
import { namedImages, namedStyles } from './values/rich-resources.js';
import { textRole } from './values/text-role.js';
import { widgetSchema } from './widget.js';

const followsTheme = { description: "Unset, it is the theme's." };

/** The schema of `RichText`. */
export const richTextSchema = defineSchema('RichText', RichText, {
  extends: widgetSchema,
  properties: {
    // The text names the styles and the images, so they come before it.
    styles: namedStyles,
    images: namedImages,
    text: richContent,
    role: textRole,
    ...textStyleProperties,
    font: property.optional(fontProperty, followsTheme),
    fontSize: withOptions(textStyleProperties.fontSize, followsTheme),
    color: property.optional(textStyleProperties.color, followsTheme),
    revealedCount: property.optional(nonNegative(0), { description: 'How many characters show. Unset, all do.' }),
  },
  get: {
    role: (text) => text._textRole,
    font: (text) => text._givenStyle.font,
    fontSize: (text) => text._givenStyle.fontSize,
    color: (text) => text._givenStyle.color,
    lineHeight: (text) => text._givenStyle.lineHeight,
    revealedCount: (text) => text._givenRevealedCount,
  },
  set: { revealedCount: (text, count) => (text.revealedCount = count ?? Infinity) },
  create: ({ text, styles, images, role }, context) => new context.class(text, { styles, images, role }),
  preview: true,
});
