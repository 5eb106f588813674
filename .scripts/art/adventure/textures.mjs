// Patterns that tiles and props share. The light always comes from the top left.
import { speckle } from '../tiled-world-pictures.mjs';

export const wrap = (value, period) => ((value % period) + period) % period;

/** A fixed number from 0 to 1 for each point and seed. */
export const chance = (x, y, seed = 0) => speckle(x + 131 * seed + 17, y + 977 * seed);

export const pick = (list, x, y, seed) => list[Math.floor(chance(x, y, seed) * list.length)];

/** Smooth noise from 0 to 1, with a hill about every `size` units. It repeats after `period` units. */
export function hills(x, y, size, seed = 0, period = 1024 * size) {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [u, v] = [x / size - column, y / size - row];
  const at = (right, down) => chance(wrap(column + right, period / size), wrap(row + down, period / size), seed);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v;
}

/**
 * Divides the plane into irregular stones of about `width` x `height`, which repeat after `across` x `down` of them.
 * The result gives the stone at a pixel: its centre, and an `id` from 0 to 1.
 */
export const stones =
  (width, height, seed = 0, across = 999, down = 999) =>
  (x, y) => {
    let nearest = { distance: Infinity };
    for (let at = 0; at < 9; at++) {
      const [column, row] = [Math.floor(x / width) + (at % 3) - 1, Math.floor(y / height) + Math.floor(at / 3) - 1];
      const [id, u, v] = [0, 1, 2].map((salt) => chance(wrap(column, across), wrap(row, down), seed * 3 + salt));
      const centre = { x: (column + wrap(row, 2) * 0.4 + u * 0.6) * width, y: (row + 0.15 + v * 0.7) * height };
      const distance = Math.hypot((x + 0.5 - centre.x) / width, (y + 0.5 - centre.y) / height);
      if (distance < nearest.distance) nearest = { ...centre, id, distance };
    }
    return nearest;
  };

/** As `stones`, for courses of bricks. */
export const bricks =
  (width, height, seed = 0, across = 999) =>
  (x, y) => {
    const row = Math.floor(y / height);
    return { id: chance(wrap(Math.floor(x / width + wrap(row, 2) / 2), across), row, seed) };
  };

/** How a pixel of a stone is lit: -2 in a joint, -1 on the far edge, 1 on the near edge, and otherwise 0. */
export function bevel(stoneAt, x, y) {
  const { id } = stoneAt(x, y);
  const differs = (right, down) => stoneAt(x + right, y + down).id !== id;
  if (differs(1, 0) || differs(0, 1)) return -2;
  if (differs(0, -1) || differs(-1, 0)) return 1;
  return differs(0, 2) || differs(2, 0) ? -1 : 0;
}

/** The light on a ball, from 0 to 1, at a point from -1 to 1 each way. */
export const ballLight = (u, v) => 1 - Math.min(1, Math.hypot(u + 0.35, v + 0.5) / 1.6);
