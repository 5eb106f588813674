// The tiles that block the way: walls, fences and the forest's floor.
import { CELL, depthAt, joins, MASKS, tile } from './autotile.mjs';
import { GROUND_TILES } from './ground-tiles.mjs';
import { shade } from './palette.mjs';
import { art, layers, Picture, times } from './picture.mjs';
import { bevel, bricks, chance, hills, stones, wrap } from './textures.mjs';

/** The bits of a face's shape: whether the wall goes on to the left and right, and whether the face does above and below. */
export const [LEFT, RIGHT, ABOVE, BELOW] = [1, 2, 4, 8];

/** The side of a wall that is seen. Its four variants are neighbours in one pattern. */
const face = (ramp, stoneAt, lipAt) => ({
  type: 'wall',
  shapes: times(16, (bits) => bits),
  variants: 4,
  paint: (bits, variant) =>
    tile((x, y) => {
      const [across, down] = [x + variant * CELL, y + (bits & ABOVE ? CELL : 0)];
      const toFoot = bits & BELOW ? CELL : CELL - 1 - y - Math.floor(2.5 * hills(across, 0, 4, 3, 64));
      const inset = Math.max(0, 3 - toFoot) + Math.round(hills(0, down, 4, 8));
      const [toLeft, toRight] = [bits & LEFT ? CELL : x - inset, bits & RIGHT ? CELL : CELL - 1 - x - inset];
      const toEdge = Math.min(toFoot, toLeft, toRight);
      if (toEdge <= 0) return toEdge === 0 ? ramp[0] : '_';
      const stone = stoneAt(across, down);
      const light = 3 + bevel(stoneAt, across, down) - (stone.id < 0.3 || (stone.y ?? down) > 23);
      return lipAt(across, down) || shade(ramp, light - (toRight < 4) - (toFoot < 3));
    }),
});

function grassLip(x, y) {
  const length = 1 + 4 * hills(x, 0, 4, 5, 64) + (x % 2);
  return y < length - 2 ? 'd' : y < length - 1 ? 'c' : y < length ? 'b' : y < length + 1.5 && 'A';
}

const rimAt = stones(16 / 3, 16 / 3, 7, 3, 3);
const copingAt = bricks(8, 8, 1, 2);

const roughDepth = (mask, x, y) => depthAt(mask, x, y, 8) - 2.4 * hills(x, y, 4, 1, CELL);

/** The top of a wall. */
const top = (variants, paint) => ({ type: 'wall', shapes: MASKS, variants, paint });

const post = art`
  .lL.
  lLji
  Ljji
  Ljih
  Ljji
  Ljji
  jjih
  Ljji
  jiih
  iihh`.outlined('g');
const rails = new Picture(8, 10, (_, y) => 'gLig.gjh._'[y]);
const railAway = new Picture(5, 8, (x) => 'gLig_'[x]);

export const SOLID_TILES = {
  cliffFace: face('gABCD', stones(8, 13, 1, 8), grassLip),
  rockFace: face('kK1234', stones(8, 11, 5, 8), (_, y) => y === 0 && 'K'),
  brickFace: face('gABHC', bricks(64 / 6, 6, 3, 6), (_, y) => 'CBg'[y]),
  cliffTop: top(6, (mask, variant) =>
    GROUND_TILES.grass.paint(0, variant).map((color, x, y) => {
      const depth = roughDepth(mask, x, y) + 1;
      if (depth < 1) return depth > 0 && 'g';
      if (depth < 4) return shade('ABCD', 2 + bevel(rimAt, x, y));
      return depth < 5 ? 'c' : depth < 6.3 ? 'e' : color;
    }),
  ),
  rockTop: top(1, (mask) =>
    tile((x, y) => {
      const stone = rimAt(x, y);
      const depth = depthAt(mask, x, y, 6) - 2 * stone.distance + 0.6;
      if (depth < 1) return depth > 0 ? 'k' : '_';
      const level = [4, 4, 3, 2, 1][Math.floor(Math.max(0, depthAt(mask, stone.x, stone.y)) / 2.4)];
      return level && depth < 12 ? shade('KK12345', level + Math.min(bevel(rimAt, x, y), level - 1)) : 'K';
    }),
  ),
  brickTop: top(1, (mask) =>
    tile((x, y) => {
      const depth = depthAt(mask, x, y, 0);
      if (depth < 1) return 'g';
      if (depth > 7) return depth < 8 ? 'k' : 'K';
      return copingAt(x, y).id !== copingAt(wrap(x + 1, CELL), y).id || y % 8 === 7 ? 'B' : shade('DDCCCCBB', depth);
    }),
  ),
  fence: {
    type: 'fence',
    shapes: times(16, (mask) => mask),
    paint: (mask) =>
      layers(
        CELL,
        CELL,
        joins(mask, -1, 0) && [rails, 0, 4],
        joins(mask, 1, 0) && [rails, 8, 4],
        joins(mask, 0, -1) && [railAway, 6, 0],
        joins(mask, 0, 1) && [railAway, 6, 8],
        [post, 5, 1],
      ),
  },
  forest: {
    type: 'forest',
    shapes: MASKS,
    paint: (mask) => tile((x, y) => shade('.cccbb', roughDepth(mask, x, y) + 2 * chance(x, y >> 1) - 1)),
  },
};
