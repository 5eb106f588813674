// A point light is drawn as a fan of sectors, so that a pixel tests only the edges that lie in its own direction.
// Directions are measured around a diamond, from 0 to 4, which needs no trigonometry.

import { magnitude, type Vector2 } from '../math/vector.js';

/** A set of sectors is the bits of one integer. */
export const SECTOR_COUNT = 32;
/** Radians. No sector is wider than twice this. */
export const MAX_HALF_SECTOR = 0.125;

/** The sector that holds a direction. */
export function sectorOf(x: number, y: number): number {
  const rise = y / (Math.abs(x) + Math.abs(y));
  const turn = x < 0 ? 2 - rise : rise + 4;
  return Math.floor(turn * (SECTOR_COUNT / 4)) % SECTOR_COUNT;
}

/** The set of the sectors from `first` counter-clockwise to `last`, both included. */
export function sectorsBetween(first: number, last: number): number {
  const fromFirst = -1 << first;
  const upToLast = ~(-2 << last);
  return first <= last ? fromFirst & upToLast : fromFirst | upToLast;
}

/** The unit vector at which each sector starts, and then the first again. */
export const SECTOR_STARTS: readonly Vector2[] = /* @__PURE__ */ Array.from(
  { length: SECTOR_COUNT + 1 },
  (_, sector) => {
    const turn = (4 * sector) / SECTOR_COUNT;
    const x = Math.abs(turn - 2) - 1;
    const y = (1 - Math.abs(x)) * (turn < 2 ? 1 : -1);
    return { x: x / magnitude(x, y), y: y / magnitude(x, y) };
  },
);

/** For each sector, the indices of the edges that may shadow it. `EdgeList.flush` empties a bin. */
export const sectorBins: readonly number[][] = /* @__PURE__ */ Array.from({ length: SECTOR_COUNT }, () => []);
