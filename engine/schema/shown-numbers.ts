// Converts between stored numbers and what a panel shows. Angles are shown in degrees.

import { expectedOf, fitsPlainProperty } from './check-value.js';
import type { PropertyOfKind } from './decode.js';

export type NumberProperty = PropertyOfKind<'number'>;

const unitOf = ({ isAngle }: NumberProperty): number => (isAngle ? Math.PI / 180 : 1);

/** Drops the digits that hold only rounding. */
const tidy = (value: number, digits = 12): number => Number(value.toPrecision(digits)) + 0;

export const toShown = (property: NumberProperty, stored: number): number => stored / unitOf(property);

export function formatNumber(property: NumberProperty, stored: number): string {
  const shown = toShown(property, stored);
  return String(Math.abs(shown) < 0.01 ? tidy(shown, 3) : Number(shown.toFixed(4)));
}

/** The stored number for one that the user has typed. It may be out of range. */
export const fromTyped = (property: NumberProperty, typed: number): number => tidy(typed, 15) * unitOf(property);

export function faultOf(property: NumberProperty, stored: number): string | undefined {
  if (fitsPlainProperty(property, stored)) return undefined;
  const [min, max] = [property.min, property.max].map((end) => end && tidy(toShown(property, end), 6));
  return `Must be ${expectedOf({ ...property, min, max })}.`;
}

/** The nearest valid value to a shown number. */
export function fromShown(property: NumberProperty, shown: number): number {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer } = property;
  const value = tidy(Number(shown.toFixed(9))) * unitOf(property);
  return Math.min(max, Math.max(min, integer ? Math.round(value) : value)) + 0;
}

/** The ends of a number's slider as shown, if it has one. */
export function sliderOf(property: NumberProperty): number[] | undefined {
  return property.slider?.map((end) => tidy(toShown(property, end)));
}

/** How much a pixel of dragging changes the shown number. */
export function stepOf(property: NumberProperty): number {
  if (property.integer || property.isAngle) return 1;
  const [from, to] = property.slider ?? [property.min ?? -Infinity, property.max ?? Infinity];
  const initial = Math.abs(Number(property.default));
  const range = property.slider || to - from <= 100 ? to - from : initial > 0 && initial < 3 ? 1 : Infinity;
  return range <= 0.2 ? 0.001 : range <= 5 ? 0.01 : range <= 50 ? 0.1 : 1;
}
