// The island's pixel art. A picture is a function from a pixel, with y down, to 0xrrggbbaa.

const SHADOW = 0x10302050;
const solid = (color) => color * 256 + 255;

export function speckle(x, y) {
  const mixed = Math.imul(Math.imul(x, 0x85ebca6b) ^ Math.imul(y + 7, 0xc2b2ae35), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16) / 65536;
}

/** From 0 to 1: how deep a pixel lies in the terrain that the set bits of `corners` have. */
function coverage(corners, x, y) {
  const [u, v] = [(x + 0.5) / 16, (y + 0.5) / 16];
  const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
  return weights.reduce((sum, weight, at) => sum + weight * ((corners >> at) & 1), 0);
}

function grass(tile, x, y) {
  const petal = Math.abs(x - 3 - ((tile * 5) % 10)) + Math.abs(y - 3 - ((tile * 7) % 10));
  if (tile < 2 && petal < 2) return solid(petal === 0 ? 0xffd54a : [0xffffff, 0xf7a6c8][tile]);
  const blade = speckle(x + 16 * tile, y >> 1);
  return solid(blade < 0.04 ? 0x5aa84f : blade > 0.98 ? 0x8bd46c : 0x6fbf5a);
}

function path(tile, x, y) {
  const depth = coverage(tile, x, y) + 0.14 * speckle(x, y);
  if (depth < 0.5) return 0;
  return solid(depth < 0.62 || speckle(y, x >> 1) < 0.05 ? 0xc4a26a : 0xdcbf85);
}

function water(tile, x, y) {
  const depth = coverage(tile, x, y);
  if (depth + 0.08 * speckle(x, y) < 0.22) return 0;
  if (depth < 0.8) return solid(depth < 0.5 ? 0xf0dfa8 : depth < 0.58 ? 0xeafaff : 0x6cc8e6);
  return solid(speckle(x >> 2, y) < 0.04 ? 0x6cc8e6 : 0x48a8d8);
}

/** Shades a mass of round clumps, lit from the top left. Later clumps are in front. */
function clumps(list, shades, x, y) {
  const clump = list.findLast(([atX, atY, radius]) => Math.hypot(x - atX, y - atY) <= radius);
  if (!clump) return 0;
  const light = (x - clump[0] + 1.5 * (y - clump[1])) / clump[2] + 0.5 * speckle(x, y);
  return solid(shades[light < -0.45 ? 0 : light < 0.9 ? 1 : 2]);
}

// biome-ignore format: x, y and radius
const CROWN = [[16, 25, 9], [8, 23, 7], [23, 23, 7], [10, 15, 7], [21, 15, 7], [16, 11, 7], [15, 20, 7]];
const trunk = (x, y) => (x >= 13 && x < 19 && y > 28 && y < 44 ? solid(x > 16 ? 0x6b4430 : 0x8f6040) : 0);

function pine(x, y) {
  const reach = y < 3 || y > 37 ? 0 : 1 + ((y - 2) % 12) * 0.7 + Math.floor((y - 2) / 12) * 2.8;
  const side = (x - 15.5) / reach + 0.4 * speckle(x, y);
  return Math.abs(x - 15.5) > reach ? 0 : solid(side < -0.2 ? 0x3f9468 : side < 0.6 ? 0x2c7655 : 0x1f5a46);
}

const PROPS = [
  (x, y) => clumps(CROWN, [0x63b84e, 0x3f9444, 0x2a7040], x, y) || trunk(x, y),
  (x, y) => pine(x, y) || trunk(x, y),
  (x, y) => clumps(CROWN, [0xffd3e2, 0xf4a3c2, 0xcf7aa6], x, y) || trunk(x, y),
  // biome-ignore format: x, y and radius
  (x, y) => (y < 44 ? clumps([[14, 39, 6], [20, 41, 4]], [0xd5dbe8, 0xa3abbf, 0x767f99], x, y) : 0),
];

const INKS = { r: 0xe8505b, R: 0xa83248, c: 0xffe0bd, k: 0x2b2540, b: 0x4a6fe0, B: 0x34489e };
const BODY =
  '...rrrr... ..rrrrrr.. .rrrrrrrr. .RRRRRRRRR .kcccccck. .cckcckcc. .cccccccc. ..cccccc.. .bbbbbbbb. cbbbbbbbbc cBbbbbbbBc ..BBBBBB..';
const LEGS = ['..kk..kk.. ..kk..kk..', '..kk..kk.. ..kk......', '..kk..kk.. ......kk..'];

function walker(x, y) {
  const ink = INKS[`${BODY} ${LEGS[x >> 4]}`.split(' ')[y - 1]?.[(x & 15) - 3]];
  return ink ? solid(ink) : Math.hypot(((x & 15) - 7.5) / 3, y - 14) < 1.8 ? SHADOW : 0;
}

export const PICTURES = {
  ground: [256, 48, (x, y) => [grass, path, water][y >> 4](x >> 4, x & 15, y & 15)],
  props: [
    128,
    48,
    (x, y) => PROPS[x >> 5](x & 31, y) || (Math.hypot(((x & 31) - 15.5) / 3, y - 43) < 3.8 ? SHADOW : 0),
  ],
  walker: [48, 16, walker],
};
