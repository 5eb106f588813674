// node .scripts/art/tiled-world.mjs: writes the island's tiles, maps and world. It needs the `zstd` program.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../install.mjs';
import { PICTURES, speckle } from './tiled-world-pictures.mjs';

/** The island is 3 x 2 maps of 20 x 15 cells. */
const [ACROSS, DOWN, COLUMNS, ROWS, CELL] = [3, 2, 20, 15, 16];
const NAMES = ['pines', 'meadow', 'cape', 'beach', 'orchard', 'grove'];
/** The first gids of the ground's three rows of 16 tiles, and of the props. */
const [GRASS, PATH, WATER, PROPS] = [1, 17, 33, 49];

const isWater = (x, y) =>
  Math.hypot((x - 30) / 27, (y - 15) / 12.5) + 0.06 * Math.sin(x * 0.6) * Math.cos(y * 0.7) > 1 ||
  Math.hypot(x - 26.5, (y - 10) * 1.3) < 3.2;
const isPath = (x, y) =>
  (Math.abs(y - 15.5 - 2 * Math.sin(x / 4.5)) < 0.9 && Math.abs(x - 30) < 22) ||
  (Math.abs(x - 34 - 1.5 * Math.sin(y / 3)) < 0.9 && Math.abs(y - 15) < 9);

/** A bit for each corner of a cell that passes a test, in reading order. */
const cornersOf = (test, x, y) =>
  [0, 1, 2, 3].reduce((bits, at) => bits | (test(x + (at & 1), y + (at >> 1)) << at), 0);
const tileIn = (first, test) => (x, y) => cornersOf(test, x, y) && first + cornersOf(test, x, y);

function mapOf(left, top) {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => [
    left + (at % COLUMNS),
    top + Math.floor(at / COLUMNS),
  ]);
  const layer = (name, gidAt) => {
    const input = Uint32Array.from(cells, ([x, y]) => gidAt(x, y));
    const packed = execFileSync('zstd', ['-19', '--no-check', `--stream-size=${input.byteLength}`], { input });
    return ` <layer name="${name}" width="${COLUMNS}" height="${ROWS}">
  <data encoding="base64" compression="zstd">${packed.toString('base64')}</data>
 </layer>`;
  };
  const props = cells
    .filter(
      ([x, y]) => !cornersOf(isWater, x, y) && !cornersOf(isPath, x, y) && !isWater(x, y + 2) && speckle(x, y) < 0.13,
    )
    .map(([x, y], index) => {
      const kind = speckle(y, x) < 0.25 ? 3 : x + 12 * speckle(y, x) < 30 ? 1 : y > 16 ? 2 : 0;
      const gid = PROPS + kind + (x % 2) * 0x80000000;
      const [atX, atY] = [(x - left) * CELL + 5 + ((y * 5) % 7), (y - top) * CELL + 9 + ((x * 3) % 5)];
      return `  <object id="${index + 1}" gid="${gid}" x="${atX}" y="${atY}" width="32" height="48"/>`;
    });
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="${COLUMNS}" height="${ROWS}" tilewidth="${CELL}" tileheight="${CELL}">
 <tileset firstgid="${GRASS}" source="ground.xml"/>
 <tileset firstgid="${PROPS}" source="props.xml"/>
${layer('grass', (x, y) => GRASS + Math.floor(16 * speckle(x + 99, y)))}
${layer('path', tileIn(PATH, isPath))}
${layer('water', tileIn(WATER, isWater))}
 <objectgroup name="props">
${props.join('\n')}
 </objectgroup>
</map>
`;
}

const boxes = (list) =>
  `<objectgroup>${list.map(([x, y, width, height]) => `<object x="${x}" y="${y}" width="${width}" height="${height}"/>`).join('')}</objectgroup>`;
const shores = Array.from({ length: 14 }, (_, index) => {
  const wet = [0, 1, 2, 3].filter((at) => ((index + 1) >> at) & 1);
  return ` <tile id="${WATER + index}">${boxes(wet.map((at) => [(at & 1) * 8, (at >> 1) * 8, 8, 8]))}</tile>`;
});
const trunks = [0, 1, 2, 3].map(
  (id) => ` <tile id="${id}">${boxes([id < 3 ? [13, 40, 6, 4] : [9, 39, 14, 5]])}</tile>`,
);

const folder = join(root, 'sandbox/examples/tiled-world/assets');
const write = (name, content) => writeFileSync(join(folder, name), content);
mkdirSync(folder, { recursive: true });
// A .tsx would be taken for TypeScript by the tools that read the sandbox.
write(
  'ground.xml',
  `<tileset name="ground" tilewidth="16" tileheight="16">\n <image source="ground.png"/>\n${shores.join('\n')}\n</tileset>\n`,
);
write(
  'props.xml',
  `<tileset name="props" tilewidth="32" tileheight="48" objectalignment="bottom">
 <tileoffset x="0" y="4"/>\n <image source="props.png"/>\n${trunks.join('\n')}\n</tileset>\n`,
);
const maps = Array.from({ length: ACROSS * DOWN }, (_, at) => {
  const [left, top] = [(at % ACROSS) * COLUMNS, Math.floor(at / ACROSS) * ROWS];
  write(`${NAMES[at]}.tmx`, mapOf(left, top));
  return { fileName: `${NAMES[at]}.tmx`, x: left * CELL, y: top * CELL, width: COLUMNS * CELL, height: ROWS * CELL };
});
write('island.world', `${JSON.stringify({ maps, onlyShowAdjacentMaps: false, type: 'world' }, null, 2)}\n`);
for (const [name, [width, height, colorAt]] of Object.entries(PICTURES)) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.writeUInt32BE(colorAt(at % width, Math.floor(at / width)), at * 4);
  write(`${name}.png`, PNG.sync.write(png));
}
