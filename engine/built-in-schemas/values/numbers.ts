import { property } from '../../schema/property.js';
import type { NumberOptions, Property } from '../../schema/property-types.js';

/** The least value of a number that must be above 0. */
const MIN_POSITIVE = 1e-6;

export const positive = (initial: number, options?: NumberOptions): Property<number> =>
  property.number(initial, { min: MIN_POSITIVE, ...options });

export const nonNegative = (initial: number, options?: NumberOptions): Property<number> =>
  property.number(initial, { min: 0, ...options });

/** A number from 0 to 1. */
export const fraction = (initial: number, options?: NumberOptions): Property<number> =>
  property.number(initial, { min: 0, max: 1, slider: [0, 1], ...options });
