// The platformer's map and tileset, as Tiled writes them. They open in Tiled, and can be changed there.
import { TILES } from './platformer-pictures.mjs';

// # ground, < > slopes, = planks, ^ spikes, S spring, o coin, ~ w water, P start, F flag, H home, s slime, T tree,
// - a lift that goes sideways, | a lift that rises
const PLAN = `
..................................................................................................................................
..................................................................................................................................
..................................................................................................................................
..........................................................................ooo.....................................................
.......................................................................o.....F.........................................oo.........
.......................................................................o.#######>..........oo..............................H...T..
............................................ooo.............ooo........o.########>.......................................#########
.......ooo....................o........................ooo..===..........#########>...s................................oo#########
.......===........oo.........o.o......oo....###..........................################...###..ooo.....................#########
...............T..s........................####........===.......===.....################...###............o..o..o.......#########
..P..T......<#########>...............^^..#####...F....................S.################^^^###....s..T.F................#########
#############################...######################..............######################################-.......#####|.#########
#############################~~~######################~~~~~~~~~~~~~~######################################~~~~~~~~################
#############################www######################wwwwwwwwwwwwww######################################wwwwwwww################
`
  .trim()
  .split('\n');

const [COLUMNS, ROWS] = [PLAN[0].length, PLAN.length];
const MIRRORED = 0x80000000;
const PROPS = 41;
const idOf = (name) => Object.keys(TILES).indexOf(name);
const gidOf = (name) => idOf(name) + 1;
const at = (column, row) => PLAN[row]?.[column] ?? '#';

function groundAt(column, row) {
  const mark = at(column, row);
  const slopeOf = (side, name) => gidOf(name) + (side === '>' ? MIRRORED : 0);
  if ('<>'.includes(mark)) return slopeOf(mark, 'slope');
  if (mark !== '#') return gidOf({ '=': 'plank', '^': 'spikes', S: 'spring' }[mark]);
  if ('<>'.includes(at(column, row - 1))) return slopeOf(at(column, row - 1), 'under-slope');
  const isOpen = (across, down) => Number(!'#<>'.includes(at(column + across, row + down)));
  return gidOf(`ground-${isOpen(0, -1) + 2 * isOpen(-1, 0) + 4 * isOpen(1, 0)}`);
}

function plantAt(column, row) {
  if (at(column, row) !== '.' || PLAN[row + 1]?.[column] !== '#') return 0;
  return column === 0 ? gidOf('sign') : gidOf(['tuft', '', 'flowers', '', '', 'tuft', ''][(column * 5 + row) % 7]);
}

let [layerCount, objectCount] = [0, 0];

const tileLayer = (
  name,
  gidAt,
  attributes = '',
) => ` <layer id="${++layerCount}" name="${name}" width="${COLUMNS}" height="${ROWS}"${attributes}>
  <data encoding="csv">
${PLAN.map((line, row) => Array.from(line, (_, column) => gidAt(column, row))).join(',\n')}
</data>
 </layer>`;

const backdrop = (
  name,
  width,
  height,
  top,
  parallax,
) => `  <imagelayer id="${++layerCount}" name="${name}" offsetx="0" offsety="${top}" parallaxx="${parallax}" repeatx="1">
   <image source="${name}.png" width="${width}" height="${height}"/>
  </imagelayer>`;

/** `kinds` gives an object's attributes and content for a mark, from the bottom left of its cell. */
function objectLayer(name, kinds) {
  const objects = PLAN.flatMap((line, row) =>
    line.split('').flatMap((mark, column) => kinds[mark]?.(column * 16, row * 16 + 16) ?? []),
  ).map((object) => `  <object id="${++objectCount}" ${object}`);
  return ` <objectgroup id="${++layerCount}" name="${name}">\n${objects.join('\n')}\n </objectgroup>`;
}

const point =
  (attributes, content = '') =>
  (x, y) =>
    `${attributes} x="${x + 8}" y="${y}">${content}\n   <point/>\n  </object>`;
const ROAM = '\n   <properties>\n    <property name="roam" type="float" value="34"/>\n   </properties>';

const lift = (across, up) =>
  point(
    'type="lift"',
    `\n   <properties>\n    <property name="across" type="float" value="${across}"/>\n    <property name="up" type="float" value="${up}"/>\n   </properties>`,
  );

const layers = [
  ` <group id="${++layerCount}" name="distance">`,
  backdrop('sky', 8, 224, 0, 0),
  backdrop('clouds', 288, 72, 30, 0.12),
  backdrop('peaks', 320, 150, 84, 0.25),
  backdrop('hills', 256, 110, 128, 0.5),
  ' </group>',
  objectLayer('scenery', {
    T: (x, y) => `gid="${PROPS}" x="${x - 16}" y="${y}" width="48" height="56"/>`,
    H: (x, y) => `name="home" gid="${PROPS + 1}" x="${x - 16}" y="${y}" width="48" height="44"/>`,
  }),
  tileLayer('plants', plantAt),
  tileLayer('ground', groundAt),
  tileLayer('coins', (column, row) => (at(column, row) === 'o' ? gidOf('coin-0') : 0)),
  objectLayer('actors', {
    P: point('name="start"'),
    F: point('type="flag"'),
    s: point('type="slime"', ROAM),
    // A lift is two cells wide, and its point is the middle of its top.
    '-': (x, y) => lift(96, 0)(x + 8, y - 16),
    '|': (x, y) => lift(0, 80)(x + 8, y - 16),
  }),
  tileLayer('water', (column, row) => gidOf({ '~': 'water-0', w: 'deep' }[at(column, row)]), ' opacity="0.85"'),
];

export const level = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${COLUMNS}" height="${ROWS}" tilewidth="16" tileheight="16" infinite="0" backgroundcolor="#62b8f0" nextlayerid="${layerCount + 1}" nextobjectid="${objectCount + 1}">
 <tileset firstgid="1" source="meadow.xml"/>
 <tileset firstgid="${PROPS}" name="props" tilewidth="48" tileheight="56" tilecount="2" columns="0">
  <tile id="0">
   <image width="48" height="56" source="tree.png"/>
  </tile>
  <tile id="1">
   <image width="48" height="44" source="cottage.png"/>
  </tile>
 </tileset>
${layers.join('\n')}
</map>
`;

const shape = (object) => `  <objectgroup draworder="index">\n   <object id="1" ${object}\n  </objectgroup>\n`;
const box = (x, y, width, height) => shape(`x="${x}" y="${y}" width="${width}" height="${height}"/>`);
const animation = (name, duration) =>
  `  <animation>\n${[0, 1, 2, 3].map((frame) => `   <frame tileid="${idOf(`${name}-${frame}`)}" duration="${duration}"/>\n`).join('')}  </animation>\n`;

const DETAILS = {
  slope: shape('x="0" y="16">\n    <polygon points="0,0 16,0 16,-16"/>\n   </object>'),
  plank: box(0, 0, 16, 5),
  spikes: box(3, 10, 10, 6),
  spring: `  <properties>\n   <property name="launch" type="float" value="470"/>\n  </properties>\n${box(1, 8, 14, 8)}`,
  'coin-0': box(3, 3, 10, 10) + animation('coin', 130),
  'water-0': animation('water', 180),
};

export const tileset = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="meadow.png" width="128" height="80"/>
${Object.keys(TILES)
  .map((name, id) => ` <tile id="${id}" type="${name}"${DETAILS[name] ? `>\n${DETAILS[name]} </tile>` : '/>'}`)
  .join('\n')}
</tileset>
`;
