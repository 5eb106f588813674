// Reads the numbers that a user types.

import type { Json } from '../../../../schema/json.js';
import { faultOf, fromTyped, type NumberProperty } from '../../../../schema/shown-numbers.js';
import { evaluate } from './arithmetic.js';

/** A number whose comma may be a decimal point, or may separate thousands. */
const AMBIGUOUS = /(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d,])/;

/** Throws an error for the user if the text is no valid value. */
export function parseNumber(property: NumberProperty, text: string): Json {
  const [ambiguous, before, after] = AMBIGUOUS.exec(text) ?? [];
  if (ambiguous) throw new RangeError(`Write ${ambiguous} as ${before}${after} or as ${Number(`${before}.${after}`)}.`);
  const value = fromTyped(property, evaluate(property.isAngle ? text.replaceAll('°', '') : text));
  const fault = faultOf(property, value);
  if (fault) throw new RangeError(fault);
  return Number.isFinite(value) ? value : String(value);
}
