// The tiles that are walked on. A set has a tile for each of its `shapes` and `variants`; see tileset.mjs.
import { CELL, depthAt, joins, MASKS } from './autotile.mjs';
import { shade } from './palette.mjs';
import { Picture, sheet, times } from './picture.mjs';
import { bevel, bricks, chance, hills, stones } from './textures.mjs';

export const tile = (colorAt) => new Picture(CELL, CELL, colorAt);

/** The depth of a pixel behind an uneven edge. Variants differ only away from the tile's sides, so they all join. */
export function roughDepth(mask, x, y, variant = 0, radius = 8) {
  const own = Math.sin((Math.PI * (x + 0.5)) / CELL) + Math.sin((Math.PI * (y + 0.5)) / CELL) - 1;
  return (
    depthAt(mask, x, y, radius) - 2.4 * hills(x, y, 4, 1, CELL) - 6 * Math.max(0, own) * (chance(variant, 3) - 0.3)
  );
}

/** Draws some of the marks at fixed, uneven places. */
function scatter(picture, marks, count, seed) {
  for (let index = 0; index < count; index++) {
    const mark = marks[Math.floor(chance(index, seed, 1) * marks.length)];
    const top = ((index + chance(index, seed, 3)) / count) * (CELL - mark.height);
    picture.draw(mark, chance(index, seed, 2) * (CELL - mark.width), top);
  }
  return picture;
}

const BLADES = sheet`
  e.... ..e.. ..... .e... .....
  G.e.. e.G.e .e.e. .G... G...G
  G.G.. .GGG. .G.G. ..... .G.G.`;
const CHIPS = sheet`
  ..... .44.. ..... 2.... ..... .....
  .4... .322. 22... .22.. ..44. ..2..
  .2... ..... ..22. ...2. ..... .....`;

/** Ground with patches of a second colour. The shape has a bit for each corner that lies in a patch. */
const patchy = (plain, marks, from, to) => ({
  shapes: times(16, (corners) => corners),
  variants: 6,
  paint(corners, variant) {
    const ground = scatter(
      tile(() => plain),
      marks,
      1 + (variant % 3),
      variant + corners * 6,
    );
    return ground.map((color, x, y) => {
      const [u, v] = [(x + 0.5) / CELL, (y + 0.5) / CELL];
      const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
      const cover = weights.reduce((sum, weight, bit) => sum + weight * ((corners >> bit) & 1), 0);
      return cover + 0.36 * chance(x, y >> 1) > 0.68 ? to[from.indexOf(color)] : color;
    });
  },
});

/** A terrain that lies over the ground. */
const overlay = (variants, colorAt) => ({
  shapes: MASKS,
  variants,
  paint: (mask, variant) =>
    tile((x, y) => colorAt({ x, y, variant, mask, depth: roughDepth(mask, x, y, variant) - 0.8 * chance(x, y) })),
});

const trail = ([edge, dark, plain, light]) =>
  overlay(4, ({ x, y, variant, depth }) => {
    if (depth < 1) return depth > 0 && edge;
    const isPebble = (down) => chance(x >> 1, y + down, variant) < 0.022;
    if (depth < 2.2 || isPebble(-1)) return dark;
    return isPebble(0) ? light : chance(x, y, variant + 9) < 0.025 ? dark : plain;
  });

const cobbleAt = stones(16 / 3, 4, 4, 3, 4);
const slabAt = bricks(16, 8, 2, 1);

export const GROUND_TILES = {
  grass: patchy('d', BLADES, 'dGe', 'Gcd'),
  rock: patchy(
    'X',
    CHIPS.map((chip) => chip.recolor('432', '332')),
    'X23',
    '213',
  ),
  dirt: trail('cjLl'),
  gravel: trail('2BCD'),
  cobbles: overlay(2, ({ x, y, variant, mask, depth }) => {
    const stone = cobbleAt(x, y);
    if (depth < 1 || depthAt(mask, stone.x, stone.y) < 2.5) return depth > 0 && (depth < 1 ? 'c' : 'j');
    const isInner = Math.min(stone.x, stone.y) > 3 && Math.max(stone.x, stone.y) < 13;
    const ramp = isInner && (stone.id + variant / 2) % 1 < 0.3 ? 'CDDl' : 'C445';
    return shade(ramp, 2 + Math.min(bevel(cobbleAt, x, y), cobbleAt(x, y - 1).id === stone.id ? 0 : 1));
  }),
  moss: overlay(3, ({ x, y, variant, depth }) => {
    const isTuft = (down) => chance(x, y + down, variant) < 0.06;
    if (depth < 1.5) return depth > 0 && chance(x, y, 5) < 0.6 && 'T';
    return isTuft(0) ? 'U' : isTuft(-1) ? 'V' : 'T';
  }),
  paving: overlay(4, ({ x, y, variant, mask }) => {
    if (depthAt(mask, x, y, 3) < 1) return depthAt(mask, x, y, 3) > 0 && '2';
    const isCrack = variant === 3 && y < 7 && x === 4 + y - (y > 2) - (y > 4) * 2;
    const light = bevel(slabAt, x, y);
    if (light === -2 || isCrack) return '2';
    return (light === 1 && y % 8 === 0 && hills(x, y, 3, variant) > 0.3) || chance(x, y, variant) < 0.03 ? '4' : '3';
  }),
  soil: overlay(1, ({ y, depth }) => depth > -1 && (depth < 0.3 ? 'h' : 'iijiiihh'[y % 8])),
  planks: overlay(1, ({ x, y, mask }) => {
    if (depthAt(mask, x, y, 0) < 1) return 'g';
    if (y > 12 && !joins(mask, 0, 1)) return x % 8 < 2 ? 'g' : 'h';
    return y % 8 === 2 && x % 4 === 1 ? 'h' : chance(x, y >> 2) < 0.12 && x % 4 < 3 ? 'i' : 'Ljjh'[x % 4];
  }),
  /** The shadow of a wall. The shape's bits are a wall above, to the left, and above to the left. */
  shadow: {
    shapes: times(8, (bits) => bits),
    paint: (bits) =>
      tile((x, y) => {
        const distance = Math.min(bits & 1 ? y : CELL, bits & 2 ? x + 1 : CELL, bits & 4 ? Math.hypot(x + 1, y) : CELL);
        return distance < 3 + 2 * hills(x, y, 4, 2, CELL) ? '_' : distance < 7 && '-';
      }),
  },
};
