import { lerp, magnitude, Random } from 'hazel-web';

const random = new Random(7);
const TABLE = Array.from({ length: 4096 }, () => random.next());

/** A number from 0 to 1 for each cell of a grid that repeats after `period` cells. */
function hash(column: number, row: number, period: number, salt = 0): number {
  return TABLE[(((column + period) % period) * 67 + ((row + period) % period) * 1031 + salt * 353) & 4095];
}

/** Smooth noise from -1 to 1, with a bump in each unit square. It repeats after `period` units. */
export function noise(x: number, y: number, period: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const smooth = (t: number): number => t * t * (3 - 2 * t);
  const across = (at: number): number =>
    lerp(hash(column, at, period, 5), hash(column + 1, at, period, 5), smooth(x - column));
  return 2 * lerp(across(row), across(row + 1), smooth(y - row)) - 1;
}

/** Where a point lies on a pavement of irregular stones, one to each unit square. */
export interface Stone {
  /** From 0 in a crack, to about 1 in the middle of a stone. */
  inset: number;
  /** From 0 to 1, and the same all over one stone. */
  shade: number;
  /** The height that the stone's own tilt gives. */
  tilt: number;
}

/** The pavement repeats after `period` units. */
export function stoneAt(x: number, y: number, period: number): Stone {
  let nearest = 9;
  let second = 9;
  let shade = 0;
  let tilt = 0;
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const dx = x - column - hash(column, row, period, 0);
      const dy = y - row - hash(column, row, period, 1);
      const away = magnitude(dx, dy);
      second = Math.min(second, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      shade = hash(column, row, period, 2);
      tilt = dx * (hash(column, row, period, 3) - 0.5) + dy * (hash(column, row, period, 4) - 0.5);
    }
  }
  return { inset: second - nearest, shade, tilt };
}
