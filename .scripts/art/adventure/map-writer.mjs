// Turns a layout from layouts.mjs into a Tiled map.
import { CELL } from './autotile.mjs';
import { THEMES, tileChoosers } from './map-tiles.mjs';
import { chance, hills } from './textures.mjs';
import { propertiesOf, TILE_COUNT } from './tileset.mjs';

function check(name, { theme, rows, objects }, props) {
  const fail = (cause) => {
    throw new Error(`The layout "${name}" ${cause}.`);
  };
  if (!(theme in THEMES)) fail(`has the theme "${theme}", and not ${Object.keys(THEMES).join(' or ')}`);
  const { paths, details, solids, walls } = THEMES[theme];
  const known = Object.keys({ '.': true, ...paths, ...details, ...solids, ...walls });
  for (const [y, row] of rows.entries()) {
    if (row.length !== rows[0].length) fail(`has ${row.length} cells in row ${y}, and ${rows[0].length} in row 0`);
    const x = [...row].findIndex((character) => !known.includes(character));
    if (x >= 0) fail(`has "${row[x]}" at (${x}, ${y}), which is none of ${known.join(' ')}`);
  }
  const unknown = objects.find((object) => object.type === 'prop' && !(object.name in props));
  if (unknown) fail(`has the prop "${unknown.name}", which is none of ${Object.keys(props).join(', ')}`);
}

/** A tree on every other cell of a forest, and a bush on the cells between that face open ground. */
const forestOf = (rows) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((character, x) => {
      const isTree = (x + y) % 2 === 0;
      const isEdge = [row[x - 1], row[x + 1], rows[y + 1]?.[x]].some((next) => next && next !== 'T');
      if (character !== 'T' || !(isTree || isEdge)) return [];
      const kind = chance(x, y, 3) < 0.1 ? 'maple' : hills(x, y, 3, 4) > 0.5 ? 'pine' : 'oak';
      const [right, down] = [1, 2].map((seed) => (chance(x, y, seed) - 0.5) * 0.3);
      return [{ type: 'prop', name: isTree ? kind : 'bush', x: x + right, y: y + 0.25 + down }];
    }),
  );

function placeObject({ type, name = '', x, y, width, height, properties }, id, props) {
  const object = { id, name, type, rotation: 0, visible: true, properties: properties && propertiesOf(properties) };
  if (width !== undefined) return { ...object, x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
  const centre = { x: Math.round((x + 0.5) * CELL), y: Math.round((y + 0.5) * CELL) };
  if (type !== 'prop') return { ...object, ...centre, point: true };
  const { picture, margin } = props[name];
  const gid = TILE_COUNT + 1 + Object.keys(props).indexOf(name);
  return { ...object, gid, x: centre.x, y: centre.y + margin, width: picture.width, height: picture.height };
}

export function mapOf(name, layout, props) {
  check(name, layout, props);
  const { rows } = layout;
  const theme = THEMES[layout.theme];
  const size = { width: rows[0].length, height: rows.length };
  const objects = [...layout.objects, ...forestOf(rows)].map((object, index) => placeObject(object, index + 1, props));
  const layers = [
    ...Object.entries(tileChoosers(rows, theme)).map(([layer, gidAt]) => {
      const data = rows.flatMap((row, y) => [...row].map((_, x) => gidAt(x, y) || 0));
      return { type: 'tilelayer', name: layer, ...size, data };
    }),
    { type: 'objectgroup', name: 'props', draworder: 'topdown', objects: objects.filter(({ gid }) => gid) },
    { type: 'objectgroup', name: 'objects', draworder: 'topdown', objects: objects.filter(({ gid }) => !gid) },
  ];
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    ...size,
    tilewidth: CELL,
    tileheight: CELL,
    backgroundcolor: theme.background,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    properties: propertiesOf(layout.properties),
    tilesets: [
      { firstgid: 1, source: 'terrain.tsj' },
      { firstgid: TILE_COUNT + 1, source: 'props.tsj' },
    ],
    layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
  };
}
