// Turns a layout from layouts.mjs into a Tiled map.
import { CELL } from './autotile.mjs';
import { readerOf, tileLayers } from './map-tiles.mjs';
import { chance, hills } from './textures.mjs';
import { THEMES } from './themes.mjs';
import { propertiesOf, TILE_COUNT } from './tileset.mjs';

function check(name, { theme, rows, objects }, props) {
  const fail = (cause) => {
    throw new Error(`The layout "${name}" ${cause}.`);
  };
  if (!(theme in THEMES)) fail(`has the theme "${theme}", and not ${Object.keys(THEMES).join(' or ')}`);
  const { floors, details, solids, walls } = THEMES[theme];
  const known = [
    ...new Set(['.', ...floors.flatMap((floor) => [...floor[2]]), ...Object.keys({ ...details, ...solids, ...walls })]),
  ];
  for (const [y, row] of rows.entries()) {
    if (row.length !== rows[0].length) fail(`has ${row.length} cells in row ${y}, and ${rows[0].length} in row 0`);
    const x = [...row].findIndex((character) => !known.includes(character));
    if (x >= 0) fail(`has "${row[x]}" at (${x}, ${y}), which is none of ${known.join(' ')}`);
  }
  const unknown = objects.find((object) => object.type === 'prop' && !(object.name in props));
  if (unknown) fail(`has the prop "${unknown.name}", which is none of ${Object.keys(props).join(', ')}`);
}

/** Plants a forest with a tree on every other cell and bushes along its edge, and a cliff's top more thinly. */
function plantsOf(rows, theme) {
  const at = readerOf(rows);
  function plantAt(x, y) {
    const tree = chance(x, y, 3) < 0.1 ? 'maple' : hills(x, y, 3, 4) > 0.5 ? 'pine' : 'oak';
    const isCliffTop = [0, 1, 2].every((down) => theme.walls[at(x, y + down)] === 'cliff');
    if (isCliffTop)
      return (
        (x + y) % 2 === 0 && chance(x, y, 5) < 0.75 && (at(x, y + 3) === '#' ? tree : chance(x, y, 7) < 0.5 && 'bush')
      );
    const isEdge = [at(x - 1, y), at(x + 1, y), at(x, y + 1)].some((next) => next !== 'T');
    return at(x, y) === 'T' && ((x + y) % 2 === 0 ? tree : isEdge && 'bush');
  }
  return rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => {
      const [name, right, down] = [
        plantAt(x, y),
        ...[1, 2].map((seed) => (chance(x, y, seed) - 0.5) * (at(x, y) === 'T' ? 0.3 : 0.6)),
      ];
      return name ? [{ type: 'prop', name, x: x + right, y: y + 0.25 + down }] : [];
    }),
  );
}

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
  const objects = [...layout.objects, ...plantsOf(rows, theme)].map((object, index) =>
    placeObject(object, index + 1, props),
  );
  const mouths = layout.objects.filter((object) => object.name === 'cave-mouth');
  const isOpening = (x, y) => mouths.some((mouth) => Math.round(mouth.x) === x && Math.floor(mouth.y) === y);
  const layers = [
    ...tileLayers(rows, theme, isOpening).flatMap(({ gidAt, ...layer }) => {
      const data = rows.flatMap((row, y) => [...row].map((_, x) => gidAt(x, y) || 0));
      return data.some(Boolean) ? [{ type: 'tilelayer', ...layer, ...size, data }] : [];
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
