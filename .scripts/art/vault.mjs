// Writes the LDtk example's project and tileset: node .scripts/art/vault.mjs
// The project has the keys that a game reads, and none of those that only the editor uses.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { TILES } from './vault-pictures.mjs';

const FOLDER = 'sandbox/examples/ldtk/assets';
const NAMES = Object.keys(TILES);
const COLUMNS = 6;

// # is a wall, ~ water, @ the hero and * a gem. A plate's small letter opens the gate with its capital.
// biome-ignore format: one row of cells on each line
const LEVELS = [
  { name: 'Hall', title: 'The hall', x: 0, y: 0, neighbors: { Cistern: 'e', Treasury: 's' }, rows: [
    '################',
    '################',
    '#....#.....*...#',
    '#.a..#.........#',
    '#....#...##....#',
    '#........##....A',
    '#......@........',
    '#.~~~..........#',
    '#.~~~~.....#...#',
    '#*.~~......#...#',
    '#..............#',
    '#######B.#######',
  ] },
  { name: 'Cistern', title: 'The cistern', x: 256, y: 0, neighbors: { Hall: 'w', Treasury: 's' }, rows: [
    '##############',
    '##############',
    '#..~~~~~~~..*#',
    '#..~~~~~~~...#',
    '#.....~~~~~..#',
    '...~~..~~~~..#',
    '...~~~.......#',
    '#.~~~~~~.~~~~#',
    '#.~~*~~~.~~~~#',
    '#.~~.......b.#',
    '#....~~~~....#',
    '##############',
  ] },
  { name: 'Treasury', title: 'The treasury', x: 0, y: 192, neighbors: { Hall: 'n', Cistern: 'n' }, rows: [
    '#######..#####################',
    '#.............#..............#',
    '#..#...........~~~~...#...*..#',
    '#.*....#..#....~~~~..........#',
    '#.....................#...*..#',
    '#~~~..........#..............#',
    '##############################',
  ] },
];

const sourceOf = (name) =>
  [NAMES.indexOf(name) % COLUMNS, Math.floor(NAMES.indexOf(name) / COLUMNS)].map((at) => 16 * at);
const rectOf = (name) => ({ tilesetUid: 1, x: sourceOf(name)[0], y: sourceOf(name)[1], w: 16, h: 16 });
const tileOf = (name, x, y, more) => ({ px: [x, y], src: sourceOf(name), f: 0, t: NAMES.indexOf(name), ...more });
const fieldOf = (__identifier, __type, __value) => ({ __identifier, __type, __value });
const referenceTo = (mark) => ({
  entityIid: mark,
  levelIid: LEVELS.find(({ rows }) => rows.join('').includes(mark)).name,
});
const cellsOf = ({ rows }) =>
  rows.flatMap((line, row) => Array.from(line, (mark, column) => [mark, 16 * column, 16 * row]));

/** The mark at a pixel of the world. Outside the levels there are walls. */
function markAt(x, y) {
  const marks = LEVELS.map((level) => level.rows[(y - level.y) >> 4]?.[(x - level.x) >> 4]);
  return marks.find(Boolean) ?? '#';
}

/** The tiles that LDtk's rules would give a cell, back to front. */
function autoTilesOf(level, [mark, x, y]) {
  const at = (across, down) => markAt(level.x + x + 16 * across, level.y + y + 16 * down);
  const luck = (x * 7 + y * 13 + ((x * y) >> 6)) / 4;
  const isRoof = (across) => at(across, 0) === '#' && at(across, 1) === '#';
  const rules = [
    [mark !== '#' && mark !== '~', luck % 7 < 2 ? 'cobbles' : 'floor'],
    [mark === '.' && luck % 11 < 1, 'moss', { px: [x + (luck % 5) - 2, y - (luck % 7) - 1], f: (x >> 4) & 1 }],
    [mark === 'a' || mark === 'b', 'socket'],
    [mark === '~', 'water'],
    [mark === '~' && at(0, -1) !== '~', 'bank'],
    [mark !== '#' && at(0, -1) === '#', 'shadow', { a: 0.35 }],
    [mark === '#', isRoof(0) ? 'roof' : 'brick'],
    [isRoof(0) && !isRoof(-1), 'roofSide'],
    [isRoof(0) && !isRoof(1), 'roofSide', { f: 1 }],
    [isRoof(0) && at(0, -1) !== '#', 'roofBack'],
  ];
  return rules.flatMap(([applies, name, more]) => (applies ? tileOf(name, x, y, more) : []));
}

const KINDS = ['Hero', 'Gem', 'Plate', 'Gate'];

function entityOf(level, [mark, x, y]) {
  const make = (kind, look, more) => ({
    __identifier: kind,
    defUid: 20 + KINDS.indexOf(kind),
    iid: kind === 'Gem' ? `${level.name}-${x}-${y}` : mark,
    px: [x + 8, y + 8],
    __pivot: [0.5, 0.5],
    __tile: rectOf(look),
    width: 16,
    height: 16,
    ...more,
  });
  const color = mark.toLowerCase() === 'a' ? 'amber' : 'rose';
  if (mark === '@') return make('Hero', 'hero', { fieldInstances: [fieldOf('look', 'Tile', rectOf('hero'))] });
  if (mark === '*') return make('Gem', 'gem');
  if (/[AB]/.test(mark))
    return make('Gate', `${color}Gate`, { px: [x, y], __pivot: [0, 0], [mark === 'A' ? 'height' : 'width']: 32 });
  if (!/[ab]/.test(mark)) return [];
  // A plate lies flat, so its feet are at its top edge.
  const fieldInstances = [
    fieldOf('opens', 'EntityRef', referenceTo(mark.toUpperCase())),
    fieldOf('ySortOffset', 'Int', 24),
  ];
  return make('Plate', `${color}Plate`, { fieldInstances });
}

function levelOf(level) {
  const [columns, rows, cells] = [level.rows[0].length, level.rows.length, cellsOf(level)];
  const grid = { __cWid: columns, __cHei: rows, __gridSize: 16, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 };
  const things = { __identifier: 'Things', __type: 'Entities', layerDefUid: 10, ...grid };
  const terrain = { __identifier: 'Terrain', __type: 'IntGrid', layerDefUid: 11, __tilesetDefUid: 1, ...grid };
  return {
    identifier: level.name,
    iid: level.name,
    worldX: level.x,
    worldY: level.y,
    pxWid: 16 * columns,
    pxHei: 16 * rows,
    __bgColor: '#171425',
    __neighbours: Object.entries(level.neighbors).map(([levelIid, dir]) => ({ levelIid, dir })),
    fieldInstances: [fieldOf('title', 'String', level.title)],
    layerInstances: [
      { ...things, entityInstances: cells.flatMap((cell) => entityOf(level, cell)) },
      {
        ...terrain,
        intGridCsv: cells.map(([mark]) => '#~'.indexOf(mark) + 1),
        autoLayerTiles: cells.flatMap((cell) => autoTilesOf(level, cell)),
      },
    ],
  };
}

const png = new PNG({ width: 16 * COLUMNS, height: 16 * Math.ceil(NAMES.length / COLUMNS) });
for (let at = 0; at < png.width * png.height; at++) {
  const [x, y] = [at % png.width, Math.floor(at / png.width)];
  png.data.writeUInt32BE(TILES[NAMES[(y >> 4) * COLUMNS + (x >> 4)]]?.(x & 15, y & 15) ?? 0, 4 * at);
}

const intGridValues = [
  { value: 1, identifier: 'wall', color: '#93625C', groupUid: 1 },
  { value: 2, identifier: 'water', color: '#3587B8', groupUid: 1 },
];
const project = {
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defaultGridSize: 16,
  toc: [{ identifier: 'Hero', instancesData: [{ iids: referenceTo('@') }] }],
  defs: {
    tilesets: [
      { identifier: 'Vault', uid: 1, relPath: 'vault.png', pxWid: png.width, pxHei: png.height, tileGridSize: 16 },
    ],
    layers: [
      { identifier: 'Things', __type: 'Entities', uid: 10 },
      {
        identifier: 'Terrain',
        __type: 'IntGrid',
        uid: 11,
        intGridValues,
        intGridValuesGroups: [{ uid: 1, identifier: 'solid' }],
      },
    ],
    entities: KINDS.map((identifier, index) => ({ identifier, uid: 20 + index, tileRenderMode: 'Repeat' })),
  },
  levels: LEVELS.map(levelOf),
};

writeFileSync(`${FOLDER}/vault.png`, PNG.sync.write(png));
writeFileSync(`${FOLDER}/vault.ldtk`, `${JSON.stringify(project)}\n`);
