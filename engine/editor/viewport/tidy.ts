// Rounds what the tools write, so that files hold the numbers that a person would type.

import type { Vector2 } from '../../math/vector.js';

/** A number that has changed by less than this has only been through a transform and its inverse. */
const NOISE = 1e-9;
const MAX_DECIMALS = 4;

/** Adding 0 turns -0 into 0. */
export const tidy = (value: number, decimals = MAX_DECIMALS): number => Number(value.toFixed(decimals)) + 0;

export const tidyPoint = ({ x, y }: Vector2, decimals?: number): Vector2 => ({
  x: tidy(x, decimals),
  y: tidy(y, decimals),
});

/** Leaves a number exactly as it was, unless it has really changed. */
export const tidyChange = (before: number, after: number, round: (value: number) => number = tidy): number =>
  Math.abs(after - before) < NOISE ? before : round(after);

export const roundTo = (value: number, step: number): number => tidy(Math.round(value / step) * step, 10);

export const toDegrees = (radians: number): number => (radians / Math.PI) * 180;

export const toRadians = (degrees: number): number => (degrees / 180) * Math.PI;

/** A tidy number of degrees above -180 and up to 180, in radians. */
export function tidyAngle(radians: number): number {
  const degrees = tidy(toDegrees(radians));
  return toRadians(tidy(degrees - 360 * Math.ceil((degrees - 180) / 360)));
}

/** The decimals that a pointer can set where one unit shows as this many view units. Below 4, it is none. */
export function decimalsAt(scale: number): number {
  let decimals = 0;
  for (let step = scale; step >= 4 && decimals < MAX_DECIMALS; step /= 10) decimals++;
  return decimals;
}
