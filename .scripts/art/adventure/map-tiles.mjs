// Chooses the tiles of a map's layers from its rows of terrain characters.
import { maskOf } from './autotile.mjs';
import { ABOVE, BELOW, LEFT, RIGHT } from './solid-tiles.mjs';
import { chance, hills } from './textures.mjs';
import { gidOf } from './tileset.mjs';

/** The sets of tiles that each theme has for the characters. A wall has two sets: its top and its face. */
export const THEMES = {
  village: {
    background: '#17363c',
    ground: 'grass',
    litter: 'weeds',
    paths: { ':': 'dirt', '=': 'cobbles', '"': 'soil', b: 'planks' },
    details: { ',': 'flowers', '"': 'crops' },
    solids: { '~': 'pond', '^': 'lava', f: 'fence', T: 'forest' },
    walls: { '#': 'cliff', B: 'brick' },
  },
  cave: {
    background: '#241c38',
    ground: 'rock',
    litter: 'rubble',
    paths: { ':': 'gravel', '=': 'paving', ',': 'moss', b: 'planks' },
    details: {},
    solids: { '~': 'pool', '^': 'lava', f: 'fence' },
    walls: { '#': 'rock', B: 'brick' },
  },
};

/** The other characters that a terrain runs up to with no edge. */
const JOINS = { ':': '=b', '=': '#B', '~': 'b', '^': 'b', T: '#' };

const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

/** For each layer's name, a function from a cell to its gid, which is falsy for an empty cell. */
export function tileChoosers(rows, theme) {
  const at = (x, y) => rows[clamp(y, rows.length)][clamp(x, rows[0].length)];
  const variantAt = (x, y) => Math.floor(chance(x, y, 6) * 840);
  const isWall = (x, y) => at(x, y) in theme.walls;
  const isFoot = (x, y) => isWall(x, y) && !isWall(x, y + 1);
  const isFace = (x, y) => isFoot(x, y) || (isWall(x, y) && isWall(x, y - 1) && isFoot(x, y + 1));
  const bitsOf = (flags) => flags.reduce((bits, flag, bit) => bits | (flag << bit), 0);

  function terrain(sets, x, y) {
    const [set, same] = [sets[at(x, y)], at(x, y) + (JOINS[at(x, y)] ?? '')];
    const mask = maskOf((right, down) => same.includes(at(x + right, y + down)));
    return set && gidOf(set, set === 'fence' ? mask & 15 : mask, variantAt(x, y));
  }

  function wall(x, y) {
    const kind = theme.walls[at(x, y)];
    if (isFace(x, y)) {
      const sides = (isWall(x - 1, y) && LEFT) | (isWall(x + 1, y) && RIGHT);
      return gidOf(`${kind}Face`, sides | (isFace(x, y - 1) && ABOVE) | (!isFoot(x, y) && BELOW), x);
    }
    // The grass on a cliff hangs over its face, so it has no rim there.
    const goesOn = (right, down) =>
      isWall(x + right, y + down) && (!isFace(x + right, y + down) || (kind === 'cliff' && down > 0));
    return gidOf(`${kind}Top`, maskOf(goesOn), variantAt(x, y));
  }

  return {
    ground(x, y) {
      const corners = [0, 1, 2, 3].map((corner) => hills(x + (corner & 1), y + (corner >> 1), 2.6, 11) > 0.56);
      return gidOf(theme.ground, bitsOf(corners), variantAt(x, y));
    },
    paths: (x, y) => terrain(theme.paths, x, y),
    detail(x, y) {
      const set = theme.details[at(x, y)] ?? (at(x, y) === '.' && chance(x, y, 8) < 0.16 && theme.litter);
      return set && gidOf(set, 0, set === 'crops' ? y : variantAt(x, y));
    },
    shade(x, y) {
      const bits = bitsOf([isWall(x, y - 1), isWall(x - 1, y), isWall(x - 1, y - 1)]);
      return !isWall(x, y) && bits && gidOf('shadow', bits, 0);
    },
    walls: (x, y) => (isWall(x, y) ? wall(x, y) : terrain(theme.solids, x, y)),
  };
}
