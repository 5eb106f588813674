import { parseTiledMap, Texture, TileMap } from 'hazel-web';

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const DIAGONAL = 0x20000000;

/** A JSON tile layer from rows of gids, or of digits with a dot for none. */
export function tileLayer(rows, more) {
  const cells = rows.map((row) => (typeof row === 'string' ? Array.from(row, (mark) => Number(mark) || 0) : row));
  return {
    type: 'tilelayer',
    name: 'ground',
    width: cells[0].length,
    height: cells.length,
    data: cells.flat(),
    ...more,
  };
}

/** A map of 16 px cells and one tileset, `set`. It is as large as its first layer, or else 4 x 4. */
export function mapOf(layers, { tileset, texture = new Texture({ width: 64, height: 32 }), ...more } = {}) {
  const { width = 4, height = 4 } = layers[0];
  const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', tilewidth: 16, tileheight: 16, ...tileset }];
  const data = parseTiledMap(
    JSON.stringify({ width, height, tilewidth: 16, tileheight: 16, tilesets, layers, ...more }),
  );
  return new TileMap({ data, textures: new Map(data.images.map((address) => [address, texture])) });
}

/** Every orientation, with every way of staggering. */
export const GRIDS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric', tileheight: 8 },
  ...['staggered', 'hexagonal'].flatMap((orientation) =>
    ['x', 'y'].flatMap((staggeraxis) =>
      ['odd', 'even'].map((staggerindex) => ({ orientation, staggeraxis, staggerindex, hexsidelength: 8 })),
    ),
  ),
];
