import { clamp, lerp, magnitude, mixColors } from 'hazel-web';
import { gradient, line, oval, painted, posed, shape } from '../../kit/painting.js';
import { relief, repeating } from './relief.js';
import { noise, stoneAt } from './stones.js';

export const TILE = 40;
/** The floor and the rock repeat after this many tiles. */
export const [FLOOR_TILES, ROCK_TILES] = [6, 4];

/** Rises from 0 to 1 like a quarter of a circle. */
const dome = (share: number): number => Math.sqrt(1 - (1 - clamp(share, 0, 1)) ** 2);

export const floor = relief(FLOOR_TILES * TILE, (x, y) => {
  const wobble = 0.09 * noise(x / 16, y / 16, 15);
  const { inset, shade, tilt } = stoneAt(x / 20 + wobble, y / 20 - wobble, 12);
  const rise = dome((inset - 0.03) / 0.2);
  const grain = noise(x / 2.5, y / 2.5, 96);
  const stone = mixColors(0x7c6f64, 0xa89680, shade * 0.8 + 0.1 * grain + 0.1);
  return {
    height: rise * (1 + 2.5 * tilt) + 0.16 * grain + 0.7 * noise(x / 10, y / 10, 24),
    color: mixColors(0x574c44, stone, clamp(inset / 0.12, 0, 1)),
  };
});

/**
 * How far a point of a tile lies inside the rock, in tiles. The four bits of `corners` say which corners are rock:
 * top left, top right, bottom right and bottom left.
 */
function rockDepth(corners: number, u: number, v: number): number {
  const isRock = (corner: number): boolean => (corners & (1 << corner)) !== 0;
  const inward = (corner: number): number =>
    0.5 - magnitude(u - Number(corner === 1 || corner === 2), v - (corner >> 1));
  if ([3, 6, 9, 12].includes(corners))
    return isRock(0) === isRock(1) ? (isRock(0) ? 0.5 - v : v - 0.5) : isRock(0) ? 0.5 - u : u - 0.5;
  const isMostlyRock = [7, 11, 13, 14, 15].includes(corners);
  let nearest = -0.5;
  for (let corner = 0; corner < 4; corner++)
    if (isRock(corner) !== isMostlyRock) nearest = Math.max(nearest, inward(corner));
  return isMostlyRock ? -nearest : nearest;
}

const BLOCK = ROCK_TILES * TILE;
const depths = Array.from({ length: 16 }, (_, corners) =>
  repeating(TILE, (x, y) => TILE * rockDepth(corners, x / TILE, y / TILE)),
);

/** The rock's own bumps. All 16 blocks of the sheet share them. */
const cragAt = repeating(BLOCK, (x, y) => {
  const { inset, shade, tilt } = stoneAt(x / 32, y / 32, 5);
  return {
    height: dome(inset / 0.5) * (8 + 12 * tilt) + 0.25 * noise(x / 2.5, y / 2.5, 64) + noise(x / 8, y / 8, 20),
    color: mixColors(0x35303a, mixColors(0xa8a4b8, 0xe0d4cc, shade), clamp(inset / 0.14, 0, 1)),
  };
});

/** A block of 4 by 4 tiles for each of the 16 sets of corners. */
export const rock = relief(
  4 * BLOCK,
  (x, y) => {
    const corners = Math.floor(x / BLOCK) + 4 * Math.floor(y / BLOCK);
    const crag = cragAt(x, y);
    const depth = depths[corners](x, y) + 0.8 * crag.height - 3;
    // The rock darkens the floor at its foot.
    if (depth < 0) return { height: 0, color: 0x0c0a10, opacity: 0.7 * clamp(1 + depth / 11, 0, 1) ** 2 };
    const height = crag.height + 18 * dome(depth / 17);
    return { height, color: depth < 2 ? mixColors(0x0c0a10, crag.color, depth / 2) : crag.color };
  },
  TILE,
);

/** A stalagmite from above, with a radius of 20. */
export const stalagmite = relief(64, (x, y) => {
  const { inset, shade, tilt } = stoneAt(x / 11, y / 11, 8);
  const depth = 20.5 - magnitude(x - 32, y - 32) + 1.2 * noise(x / 7, y / 7, 16);
  if (depth < 0) return { height: 0, color: 0x0c0a10, opacity: 0.6 * clamp(1 + depth / 9, 0, 1) ** 2 };
  const color = mixColors(0x8d8280, 0xc4b5a2, 0.4 * shade + depth / 36);
  return {
    height: lerp(19 * dome(depth / 20), depth, 0.4) + dome(inset / 0.4) * (0.8 + 3 * tilt),
    color: mixColors(0x0c0a10, color, clamp(depth / 1.5, 0, 1)),
  };
});

/** A pale cluster, for a sprite to tint. */
export const crystals = painted(80, 80, (brush) => {
  oval(brush, '#0008', 40, 56, 25, 12);
  // biome-ignore format: the foot, the lean and the size of each, back to front
  const shards = [[47, 55, 0.55, 0.9], [31, 56, -0.6, 0.75], [39, 57, -0.08, 1.15], [51, 61, 1.05, 0.5], [31, 63, -0.95, 0.42], [43, 65, 0.2, 0.45]];
  for (const [x, y, angle, size] of shards) {
    posed(brush, x, y, angle, () => {
      brush.scale(size, size);
      shape(brush, gradient(brush, -44, 4, '#ccc', '#444'), 'M-3 3L-7-1L-9-33L0-44z');
      shape(brush, gradient(brush, -44, 4, '#888', '#222'), 'M3 3L7-1L9-33L0-44z');
      shape(brush, gradient(brush, -32, 4, '#ddd', '#666'), 'M-3 3L-4-31H4L3 3z');
      shape(brush, '#fff', 'M-4-31L0-44L4-31z');
      line(brush, '#fffb', 0.8, 'M-9-33L-4-31H4L9-33M-4-31L-3.4-10');
    });
  }
});

/** An explorer from above, who faces right and holds out a torch. */
export const explorer = painted(64, 64, (brush) => {
  oval(brush, '#0005', 31, 32, 17, 18);
  shape(brush, '#5a3a26', 'M15 24q0-3 3-3h9v22h-9q-3 0-3-3z');
  line(brush, '#8f4a36', 7, 'M16 22v20');
  line(brush, '#2c6470', 6.5, 'M31 21q5-3 9-1M31 43q6 3 13-1');
  oval(brush, '#35788a', 30, 32, 8, 14.5);
  line(brush, '#4d3220', 3, 'M41 44l11-6');
  for (const [x, y] of [
    [41, 20.5],
    [45, 41.5],
  ])
    oval(brush, '#e8b48a', x, y, 3.2);
  oval(brush, '#8a6236', 32, 32, 11, 10.5);
  oval(brush, '#4a3020', 31.5, 32, 7.4, 6.8);
  oval(brush, '#b08548', 31.5, 32, 6.2, 5.6);
  line(brush, '#8a6236', 1.5, 'M28 32h7');
});
