// The two ways to choose a terrain's tile: by a mask, which has a bit for each of a cell's eight neighbours that holds
// the same terrain, or by corners, which have a bit for each corner of the tile that lies in the terrain.
import { Picture, times } from './picture.mjs';
import { chance, hills } from './textures.mjs';

export const CELL = 16;

export const tile = (colorAt) => new Picture(CELL, CELL, colorAt);

// biome-ignore format: a table reads better than a column
const NEIGHBOURS = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

export const joins = (mask, right, down) =>
  ((mask >> NEIGHBOURS.findIndex(([x, y]) => x === right && y === down)) & 1) === 1;

/** A corner counts only if both sides beside it do, which leaves 47 masks. */
export const maskOf = (isSame) =>
  NEIGHBOURS.reduce((mask, [x, y], bit) => {
    const counts = isSame(x, y) && (x * y === 0 || (isSame(x, 0) && isSame(0, y)));
    return mask | (Number(counts) << bit);
  }, 0);

export const MASKS = [...new Set(times(256, (bits) => maskOf((x, y) => joins(bits, x, y))))];

/** How far a pixel lies inside its terrain, up to a cell. Outer corners are rounded by `radius`. */
export function depthAt(mask, x, y, radius = 7) {
  let depth = CELL;
  for (const [right, down] of NEIGHBOURS.slice(4)) {
    const [across, along] = [right > 0 ? CELL - x - 0.5 : x + 0.5, down > 0 ? CELL - y - 0.5 : y + 0.5];
    const [endsAcross, endsAlong] = [!joins(mask, right, 0), !joins(mask, 0, down)];
    if (endsAcross) depth = Math.min(depth, across);
    if (endsAlong) depth = Math.min(depth, along);
    if (!joins(mask, right, down)) depth = Math.min(depth, Math.hypot(across, along));
    if (endsAcross && endsAlong && across < radius && along < radius)
      depth = Math.min(depth, radius - Math.hypot(radius - across, radius - along));
  }
  return depth;
}

/** The bits are the corners in reading order. */
export const CORNERS = times(16, (bits) => bits);

/** About how far a pixel lies inside its terrain, from -6 to 6. Variants bulge differently, but join at the tile's sides. */
export function cornerDepth(corners, x, y, variant = 0) {
  const [u, v] = [x, y].map((at) => Math.max(0, Math.min(1, (at + 0.5) / CELL)));
  const [right, down] = [u, v].map((share) => share * share * (3 - 2 * share));
  const weights = [(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down];
  const cover = weights.reduce((sum, weight, bit) => sum + weight * ((corners >> bit) & 1), 0);
  const bulge = Math.sin(Math.PI * u) * Math.sin(Math.PI * v) * (chance(variant, corners) - 0.5) * 5;
  return (cover - 0.5) * 12 + 4 * cover * (1 - cover) * (bulge + hills(x, y, 4, 1, CELL) - 0.5);
}
