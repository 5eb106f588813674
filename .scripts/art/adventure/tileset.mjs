// Lays every tile out in one image, and describes the tiles and the props as Tiled tilesets.
import { CELL } from './autotile.mjs';
import { DETAIL_TILES } from './detail-tiles.mjs';
import { GROUND_TILES } from './ground-tiles.mjs';
import { LIQUID_TILES } from './liquid-tiles.mjs';
import { RGBA } from './palette.mjs';
import { layers, times } from './picture.mjs';
import { SOLID_TILES } from './solid-tiles.mjs';

const COLUMNS = 48;
const FRAME_MS = 260;

export const SETS = { ...GROUND_TILES, ...DETAIL_TILES, ...LIQUID_TILES, ...SOLID_TILES };
const TILES = Object.entries(SETS).flatMap(([set, { shapes = [0], variants = 1, frames = 1 }]) =>
  shapes.flatMap((shape) =>
    times(variants, (variant) => times(frames, (frame) => [set, shape, variant, frame])).flat(),
  ),
);
const IDS = new Map(TILES.map((key, id) => [key.join(), id]));
const [WIDTH, HEIGHT] = [COLUMNS * CELL, Math.ceil(TILES.length / COLUMNS) * CELL];

export const TILE_COUNT = (WIDTH * HEIGHT) / CELL ** 2;

/** The gid of a tile. The variant may be any whole number from 0. */
export const gidOf = (set, shape, variant) => 1 + IDS.get([set, shape, variant % (SETS[set].variants ?? 1), 0].join());

export function tilesPicture() {
  const parts = TILES.map(([set, ...key], id) => [
    SETS[set].paint(...key),
    (id % COLUMNS) * CELL,
    Math.floor(id / COLUMNS) * CELL,
  ]);
  return layers(WIDTH, HEIGHT, ...parts);
}

const TYPE_NAMES = { string: 'string', boolean: 'bool', number: 'float' };

/** Custom properties as Tiled lists them. */
export const propertiesOf = (values = {}) =>
  Object.entries(values).map(([name, value]) => {
    if (!((typeof value) in TYPE_NAMES)) throw new Error(`The property "${name}" must be a string, number or boolean.`);
    return { name, type: Number.isInteger(value) ? 'int' : TYPE_NAMES[typeof value], value };
  });

const HEADER = { type: 'tileset', version: '1.10', margin: 0, spacing: 0 };

export function terrainTileset() {
  const tiles = TILES.flatMap(([set, , , frame], id) => {
    const { type, frames } = SETS[set];
    const animation = frames && times(frames, (index) => ({ tileid: id + index, duration: FRAME_MS }));
    return (type || frames) && frame === 0 ? [{ id, type, animation }] : [];
  });
  const image = { image: 'tiles.png', imagewidth: WIDTH, imageheight: HEIGHT };
  const grid = { tilewidth: CELL, tileheight: CELL, columns: COLUMNS, tilecount: TILE_COUNT };
  return { ...HEADER, name: 'terrain', ...image, ...grid, tiles };
}

/** A collection of images, each of which is a frame of the sprite atlas. */
export function propTileset(props, { frames, meta }) {
  const tiles = Object.entries(props).map(([name, { margin, footprint, light, chimney, isFlat }], id) => {
    const { x, y, w, h } = frames[name].frame;
    const properties = propertiesOf({ ySortOffset: isFlat ? h + CELL : margin });
    if (chimney) properties.push(...propertiesOf({ smokeX: chimney[0], smokeY: chimney[1] + margin }));
    if (light) {
      const [lightX, above, lightRadius, color] = light;
      const value = `#ff${(RGBA[color] >>> 8).toString(16).padStart(6, '0')}`;
      properties.push(...propertiesOf({ lightX, lightY: above + margin, lightRadius }), {
        name: 'lightColor',
        type: 'color',
        value,
      });
    }
    const [width, height] = footprint ?? [];
    const objects = [{ id: 1, x: (w - width) / 2, y: h - margin - height, width, height, visible: true }];
    const objectgroup = footprint && { type: 'objectgroup', draworder: 'index', opacity: 1, visible: true, objects };
    const image = { image: meta.image, imagewidth: meta.size.w, imageheight: meta.size.h };
    return { id, type: 'prop', ...image, x, y, width: w, height: h, properties, objectgroup };
  });
  const [tilewidth, tileheight] = ['width', 'height'].map((side) => Math.max(...tiles.map((tile) => tile[side])));
  return {
    ...HEADER,
    name: 'props',
    objectalignment: 'bottom',
    tilewidth,
    tileheight,
    columns: 0,
    tilecount: tiles.length,
    tiles,
  };
}
