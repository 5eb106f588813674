import { IDENTITY } from '../../filters/color-matrices.js';
import { ColorMatrixFilter } from '../../filters/color-matrix-filter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { fraction, nonNegative } from '../values/numbers.js';

const factor = nonNegative(1, { slider: [0, 3] });

/** The schema of `ColorMatrixFilter`. */
export const colorMatrixFilterSchema = defineSchema('ColorMatrixFilter', ColorMatrixFilter, {
  properties: {
    brightness: factor,
    contrast: factor,
    saturation: factor,
    hue: property.number(0, { isAngle: true }),
    grayscale: fraction(0),
    sepia: fraction(0),
    invert: fraction(0),
    matrix: property.list(property.number(0), { description: "20 numbers, as in SVG's feColorMatrix." }),
    amount: fraction(1),
  },
  defaults: { matrix: [...IDENTITY] },
  preview: true,
});
