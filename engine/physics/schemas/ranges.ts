import { type Property, property, type Vector2 } from '../../index.js';
import { MAX_FORCE, MAX_VALUE } from '../limits.js';

export const ANY = { min: -MAX_VALUE, max: MAX_VALUE };
export const LENGTH = { min: 0, max: MAX_VALUE };
export const FORCE = { min: 0, max: MAX_FORCE };
export const FREQUENCY = { min: 0.001, max: 1000, slider: [0.1, 20], description: 'Swings in each second.' } as const;
export const DAMPING_RATIO = {
  min: 0,
  max: 1000,
  slider: [0, 1],
  description: '0 swings longest, and 1 comes to rest soonest.',
} as const;

/** A vector within the range that the physics library takes. */
export function vectorOf(
  x: number,
  y: number,
  options?: { readOnly?: boolean; description?: string },
): Property<Vector2> {
  return property.record({ x: property.number(x, ANY), y: property.number(y, ANY) }, options);
}
