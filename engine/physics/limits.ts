// Rapier computes with 32-bit floats, and traps or gives NaN when they overflow. These checks keep its input in range.
import { describe, throwInvalidNumber } from '../checks/checks.js';
import type { Vector2 } from '../index.js';

/** The largest size of a coordinate, a length or a setting. */
export const MAX_VALUE = 1e9;
/** The largest size of a force, a torque or an impulse, which grow with mass. */
export const MAX_FORCE = 1e15;
/** World units. A thinner shape has no area that Rapier can work with. */
export const MIN_THICKNESS = 1e-3;

export function checkRange(what: string, value: number, min = -MAX_VALUE, max = MAX_VALUE): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return throwInvalidNumber(what, `a number from ${format(min)} to ${format(max)}`, value);
}

/** Returns a copy of the vector. */
export function checkVector(what: string, vector: Readonly<Vector2>, max = MAX_VALUE): Vector2 {
  if (typeof vector !== 'object' || vector === null)
    throw new TypeError(`${what} must be an object with x and y, but got ${describe(vector)}.`);
  return { x: checkRange(`${what}.x`, vector.x, -max, max), y: checkRange(`${what}.y`, vector.y, -max, max) };
}

const format = (limit: number): string =>
  Math.abs(limit) >= 1e6 ? limit.toExponential().replace('+', '') : `${limit}`;
