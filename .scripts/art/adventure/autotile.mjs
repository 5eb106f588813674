// A cell's mask has a bit for each of its eight neighbours that holds the same terrain.
import { times } from './picture.mjs';

export const CELL = 16;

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
