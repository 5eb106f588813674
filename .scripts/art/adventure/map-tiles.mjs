// Chooses the tiles of a map's layers from its rows of terrain characters.
import { CELL, CORNERS, MASKS, maskOf } from './autotile.mjs';
import { times } from './picture.mjs';
import { ABOVE, BELOW, LEFT, RIGHT } from './solid-tiles.mjs';
import { chance, hills } from './textures.mjs';
import { gidOf, SETS } from './tileset.mjs';

const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));
const bitsOf = (flags) => flags.reduce((bits, flag, bit) => bits | (flag << bit), 0);
const cornersOf = (test, x, y) => bitsOf(times(4, (corner) => test(x + (corner & 1), y + (corner >> 1))));
const variantAt = (x, y) => Math.floor(chance(x, y, 6) * 2520);

/** The character at any cell. Beyond the map's edges, the edges go on. */
export const readerOf = (rows) => (x, y) => rows[clamp(y, rows.length)][clamp(x, rows[0].length)];

const isNear = (at, x, y, characters) =>
  times(9, (next) => at(x - 1 + (next % 3), y - 1 + Math.floor(next / 3))).some((found) => characters.includes(found));

/** Rock that borders a built floor, or rises behind one, is drawn as bricks, so that a room has one kind of wall. */
function wallKind(at, { walls, builtFloors }, x, y) {
  const floorBelow = (column) => times(4, (down) => at(column, y + down)).find((found) => !(found in walls));
  const isBuilt =
    isNear(at, x, y, builtFloors) || [x - 1, x, x + 1].some((column) => builtFloors.includes(floorBelow(column)));
  return isBuilt ? 'brick' : walls[at(x, y)];
}

/** A floor whose tiles are chosen by their corners lies half a cell off the grid, which rounds its inner corners too. */
function floorLayer(at, [name, set, characters, covers]) {
  const has = (x, y) => characters.includes(at(x, y)) || (covers.includes(at(x, y)) && isNear(at, x, y, characters));
  if (SETS[set].shapes === CORNERS) {
    const gidAt = (x, y) => cornersOf(has, x, y) && gidOf(set, cornersOf(has, x, y), variantAt(x, y));
    return { name, offsetx: CELL / 2, offsety: CELL / 2, gidAt };
  }
  const shapeAt = (x, y) => (SETS[set].shapes === MASKS ? maskOf((right, down) => has(x + right, y + down)) : 0);
  return { name, gidAt: (x, y) => has(x, y) && gidOf(set, shapeAt(x, y), variantAt(x, y)) };
}

/** The lowest two cells of a wall are its face, and the rest are its top. */
function wallTile(kind, isWall, x, y) {
  const isFoot = (right, down) => isWall(x + right, y + down) && !isWall(x + right, y + down + 1);
  const isFace = (right, down) =>
    isFoot(right, down) || (isWall(x + right, y + down) && isWall(x + right, y + down - 1) && isFoot(right, down + 1));
  if (isFace(0, 0)) {
    const sides = (isWall(x - 1, y) && LEFT) | (isWall(x + 1, y) && RIGHT);
    return gidOf(`${kind}Face`, sides | (isFace(0, -1) && ABOVE) | (!isFoot(0, 0) && BELOW), x);
  }
  // The grass on a cliff hangs over its face, so it has no rim there.
  const goesOn = (right, down) =>
    isWall(x + right, y + down) && (!isFace(right, down) || (kind === 'cliff' && down > 0));
  return gidOf(`${kind}Top`, maskOf(goesOn), variantAt(x, y));
}

/**
 * The tile layers, each with a `gidAt(x, y)` that is falsy for an empty cell. `isOpening` marks the open cells that
 * the walls around them are drawn to run past, as at a cave's mouth.
 */
export function tileLayers(rows, theme, isOpening) {
  const at = readerOf(rows);
  const isWall = (x, y) => at(x, y) in theme.walls || isOpening(x, y);
  const isPatch = (x, y) => hills(x, y, 2.6, 11) > 0.56;
  const choosers = {
    detail(x, y) {
      const [set, share] = theme.details[at(x, y)] ?? [];
      return (
        chance(x, y, 8) < share &&
        !(set === 'lilies' && isNear(at, x, y, '.,:b')) &&
        gidOf(set, 0, set === 'crops' ? y : variantAt(x, y))
      );
    },
    shade(x, y) {
      const bits = bitsOf([isWall(x, y - 1), isWall(x - 1, y), isWall(x - 1, y - 1)]);
      return !isWall(x, y) && bits && gidOf('shadow', bits, 0);
    },
    walls(x, y) {
      if (at(x, y) in theme.walls) return wallTile(wallKind(at, theme, x, y), isWall, x, y);
      const set = theme.solids[at(x, y)];
      const mask = maskOf((right, down) => at(x + right, y + down) === at(x, y));
      return set && gidOf(set, { fence: mask & 15, forest: mask }[set] ?? 0, 0);
    },
  };
  return [
    { name: 'ground', gidAt: (x, y) => gidOf(theme.ground, cornersOf(isPatch, x, y), variantAt(x, y)) },
    ...theme.floors.map((floor) => floorLayer(at, floor)),
    ...Object.entries(choosers).map(([name, gidAt]) => ({ name, gidAt })),
  ];
}
