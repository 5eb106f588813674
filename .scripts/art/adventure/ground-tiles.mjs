// The tiles that are walked on. A set has a tile for each of its `shapes` and `variants`; see tileset.mjs.
import { CELL, CORNERS, cornerDepth, depthAt, joins, MASKS, tile } from './autotile.mjs';
import { shade } from './palette.mjs';
import { sheet, times } from './picture.mjs';
import { bevel, chance, hills, stones } from './textures.mjs';

/** A tile of one colour, with a few of the marks at uneven places. */
function speckled(plain, marks, seed) {
  const [picture, count] = [tile(() => plain), 1 + (seed % 3)];
  for (let index = 0; index < count; index++) {
    const mark = marks[Math.floor(chance(index, seed, 1) * marks.length)];
    const top = ((index + chance(index, seed, 3)) / count) * (CELL - mark.height);
    picture.draw(mark, chance(index, seed, 2) * (CELL - mark.width), top);
  }
  return picture;
}

const BLADES = sheet`
  ...... ..e... ...... ...... ...... ...e..
  e..e.. e.e..e .e.... ...... ...... .e.d..
  d.ed.. d.d.e. .d..e. .e.... G...G. .d.d.e
  c.cG.. .ccGc. .G.Gc. .G.... .G.G.. .GccGc`;
const CHIPS = sheet`
  ...... .33... ...... 2..... ...... ..333.
  .3.... 3XX2.. 22.... .22... ..33.. .3XXX2
  .2.... .221.. ..222. ...2.. ...... ..222.`;
const PEBBLES = sheet`
  ...... .ll... ...... ...... ...... l.....
  .l.... lLLj.. jj.... ..ll.. j..... ....j.
  .j.... .jj... ...jj. ...... ...l.. ......`;

/** Ground with darker patches. */
const patchy = (marks, from, to) => ({
  shapes: CORNERS,
  variants: 9,
  paint: (corners, variant) =>
    speckled(from[0], marks, variant + corners * 9).map((color, x, y) =>
      cornerDepth(corners, x, y, variant) + 5 * chance(x, y >> 1) > 3 ? to[from.indexOf(color)] : color,
    ),
});

/** A terrain that lies over the ground, with a ragged edge. `edge` is the colours of its outer pixels. */
const ragged = (edge, marks, from, to = from) => ({
  shapes: CORNERS,
  variants: 9,
  paint: (corners, variant) =>
    speckled(from[0], marks, variant + 200).map((color, x, y) => {
      const depth = cornerDepth(corners, x, y, variant) + 0.6 - 1.6 * chance(x, y >> 1);
      return depth > 0 && (edge[Math.floor(depth)] ?? to[from.indexOf(color)]);
    }),
});

const cobbleAt = stones(8, 16 / 3, 6, 2, 3);

function cobbles(corners, variant) {
  return tile((x, y) => {
    const stone = cobbleAt(x, y);
    if (cornerDepth(corners, stone.x, stone.y) < 1.5) return '.';
    const isInner = Math.abs(stone.x - 8) < 4 && Math.abs(stone.y - 8) < 4;
    const light = cobbleAt(x, y - 1).id === stone.id ? Math.min(0, bevel(cobbleAt, x, y)) : bevel(cobbleAt, x, y);
    return shade(isInner && variant === 0 ? 'BCCD' : isInner && variant === 1 ? 'B33E' : 'BEE4', 2 + light);
  });
}

/** A flagstone, or two or four smaller ones. Some are darker, and some are cracked. */
function paving(variant) {
  const [width, height] = [variant % 4 === 3 ? 8 : CELL, variant % 4 > 1 ? 8 : CELL];
  return tile((x, y) => {
    const [u, v] = [x % width, y % height];
    const isDark = chance(Math.floor(x / width), Math.floor(y / height), variant) < 0.3;
    const toCorner = Math.min(u, width - 2 - u) + Math.min(v, height - 2 - v);
    const isCrack = variant === 4 && y < 10 && x === 4 + y - (y > 2) - (y > 4) * 2 - (y > 7) * 2;
    if (u === width - 1 || v === height - 1 || toCorner < 1 || isCrack) return '2';
    const isLit = u * v === 0 && hills(x, y, 3, variant) > 0.35;
    return 'XX3E'[(isDark ? 1 : 2) + isLit - (v === height - 2 || hills(x, y * 2, 3, variant + 1) > 0.86)];
  });
}

export const GROUND_TILES = {
  grass: patchy(BLADES, 'dGec', 'Gcdc'),
  rock: patchy(CHIPS, 'X231', '2131'),
  dirt: ragged('cj', PEBBLES, 'Llj'),
  gravel: ragged('2', PEBBLES, 'Llj', 'HCB'),
  moss: ragged('V', BLADES, 'dGec', 'TVUV'),
  cobbles: { shapes: CORNERS, variants: 5, paint: cobbles },
  paving: { variants: 12, paint: (_, variant) => paving(variant) },
  soil: { shapes: MASKS, paint: (mask) => tile((x, y) => depthAt(mask, x, y, 4) > 0.6 && 'iijiiihh'[y % 8]) },
  planks: {
    shapes: MASKS,
    paint: (mask) =>
      tile((x, y) => {
        if (depthAt(mask, x, y, 0) < 1) return 'g';
        if (y > 12 && !joins(mask, 0, 1)) return x % 8 < 2 ? 'g' : 'h';
        return y % 8 === 2 && x % 4 === 1 ? 'h' : chance(x, y >> 2) < 0.12 && x % 4 < 3 ? 'i' : 'Ljjh'[x % 4];
      }),
  },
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
