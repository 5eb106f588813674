import { property } from '../../schema/property.js';
import { fontProperty } from '../assets/font-property.js';
import { fraction, nonNegative, positive } from './numbers.js';

/** The properties of a `TextStyle`, with a label's defaults. */
export const textStyleProperties = {
  font: fontProperty,
  fontSize: property.optional(positive(16, { slider: [6, 96] }), {
    description: "Unset, it is 16, or a bitmap font's own size.",
  }),
  color: property.color(0xffffff),
  align: property.choice(['start', 'end', 'left', 'center', 'right']),
  wrapWidth: nonNegative(Infinity, { max: Infinity, description: 'The widest that a line may be.' }),
  maxLines: property.number(Infinity, { min: 1, max: Infinity, integer: true }),
  ellipsis: property.text('…', { description: 'What ends a text that maxLines has cut off.' }),
  lineHeight: property.optional(positive(1.25, { slider: [0.5, 3] }), {
    description: "A multiple of the font size. Unset, it is the font's own.",
  }),
  letterSpacing: property.number(0, { slider: [-5, 20] }),
  direction: property.choice(['auto', 'ltr', 'rtl']),
  outline: property.optional(property.record({ width: nonNegative(2, { slider: [0, 10] }), color: property.color(0) })),
  shadow: property.optional(
    property.record({
      x: property.number(0),
      y: property.number(0),
      blur: nonNegative(0, { slider: [0, 20] }),
      color: property.color(0),
      opacity: fraction(1),
    }),
  ),
};
