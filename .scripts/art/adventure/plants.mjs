// Trees and bushes.
import { shade } from './palette.mjs';
import { art, layers, oval, Picture } from './picture.mjs';
import { ballLight, chance, stones } from './textures.mjs';

/** A mass of leaves, made of `[x, y, radius]` lobes from back to front. Each sprig of leaves takes one tone. */
function foliage(width, height, ramp, seed, lobes) {
  const sprigAt = stones(3.6, 2.8, seed);
  return new Picture(width, height, (x, y) => {
    const sprig = sprigAt(x, y);
    const lobe = lobes.findLast(([atX, atY, radius]) => Math.hypot(sprig.x - atX, (sprig.y - atY) * 1.15) < radius);
    if (!lobe) return '.';
    const own = ballLight((sprig.x - lobe[0]) / lobe[2], (sprig.y - lobe[1]) / lobe[2]);
    const whole = ballLight((2 * sprig.x) / width - 1, (2 * sprig.y) / height - 1);
    const isTip = sprigAt(x, y + 1).id !== sprig.id && sprig.id < 0.45;
    return shade(ramp, (own * 0.72 + whole * 0.5 - 0.17) * ramp.length - isTip * 0.8);
  }).outlined(ramp[0] === 'm' ? 'g' : 'a');
}

const trunk = art`
  ...gggggggg...
  ...ghhgghgg...
  ....hhhhhg....
  ....ihihhg....
  ....jiihhg....
  ....jihihg....
  ....jihihg....
  ....jiiihg....
  ...jjiihhhg...
  ..jjihiihhhg..
  .jiih.iih.hhg.
  ......ih......`.outlined('g');

// biome-ignore format: a table reads better than a column
const CROWN = [[23, 22, 17], [12, 30, 9], [34, 30, 9], [23, 33, 9], [8, 23, 7], [38, 23, 7], [23, 9, 9], [33, 14, 8], [13, 14, 8], [29, 24, 9], [18, 22, 8]];

const broadleaf = (ramp, seed) =>
  layers(48, 60, [oval(38, 13, '_'), 7, 47], [trunk, 16, 43], [foliage(46, 43, ramp, seed, CROWN), 0, 3]);

function bough(width, height) {
  return new Picture(width, height + 3, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    const hem = height - 4 * across ** 2 + [0, 1, 2, 1][x % 4];
    if (y > hem || Math.abs(across) > (y + 1 + (y % 3 === 2)) / (height - 2)) return '.';
    const needle = chance(Math.round(x - across * y * 0.6), y >> 1, width);
    return shade('VVbTcd', 0.4 + (3 * y) / height - across * 2 + needle * 1.3);
  }).outlined('a');
}

const boughs = [
  [30, 18, 28],
  [26, 16, 19],
  [20, 14, 10],
  [12, 12, 1],
];

export const oak = broadleaf('abcGdef', 1);
export const maple = broadleaf('mmNqqry', 2);
export const pine = layers(
  32,
  60,
  [oval(26, 10, '_'), 5, 49],
  [trunk, 8, 43],
  ...boughs.map(([width, height, top]) => [bough(width, height), 15 - width / 2, top]),
);
export const bush = layers(
  22,
  20,
  [oval(20, 7, '_'), 2, 13],
  [
    foliage(20, 16, 'bbcdeef', 6, [
      [6, 10, 5],
      [14, 10, 5],
      [10, 7, 6],
    ]),
    0,
    0,
  ],
);
export const reeds = art`
  ....j.......
  ....i...j...
  .j..h...i...
  .i..d...h...
  .h..d.e.d..e
  .d.ec.d.c.d.
  .c.dc.d.c.c.
  ..cdc.cdcc..
  ..cbcbcbcb..
  ...bbbbbb...`;
