import { property } from '../../../schema/property.js';
import { nonNegative } from '../../values/numbers.js';

/** What a layout works out for each child. */
export const POSITION = ['x', 'y'];

/** The properties of a row, which a column and a grid vary. */
export const layoutProperties = {
  gap: property.optional(nonNegative(12, { slider: [0, 64] }), {
    description: "The space between children. Unset, it is the theme's spacing.",
  }),
  padding: property.optional(nonNegative(12, { slider: [0, 64] }), {
    description: "The space around the children. Unset, there is none, except the theme's in a panel.",
  }),
  align: property.choice(['stretch', 'start', 'center', 'end'], { description: 'Where children lie across it.' }),
  justify: property.choice(['start', 'center', 'end', 'between'], { description: 'Where children lie along it.' }),
};
