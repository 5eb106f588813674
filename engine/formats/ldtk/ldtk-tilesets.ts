import type { RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { Fields } from '../common/fields.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { resolvePath } from '../common/paths.js';
import type { LdtkTilesetData } from './ldtk-data.js';
import { MAX_DISTANCE, readSize } from './ldtk-values.js';

/** Reads a project's tilesets, by uid. */
export function readTilesets(definitions: readonly Fields[]): Map<number, LdtkTilesetData> {
  const tilesets = new Map<number, LdtkTilesetData>();
  let tileCount = 0;
  for (const definition of definitions) {
    const tileset = readTileset(definition);
    tileCount += tileset.columns * tileset.rows;
    if (tileCount > FORMAT_LIMITS.cells)
      definition.fail(`The tilesets have more tiles than the limit of ${FORMAT_LIMITS.cells}.`, 'pxWid');
    tilesets.set(tileset.uid, tileset);
  }
  return tilesets;
}

/** A tile's part of the image, from the top left. It may reach past the image's edge. */
export function areaOfTile({ columns, gridSize, padding, spacing }: LdtkTilesetData, id: number): RectLike {
  const step = gridSize + spacing;
  const [x, y] = [padding + (id % columns) * step, padding + Math.floor(id / columns) * step];
  return { x, y, width: gridSize, height: gridSize };
}

/** The id of the tile at a point of the image, or undefined outside the tiles. */
export function tileIdAt(tileset: LdtkTilesetData, { x, y }: Readonly<Vector2>): number | undefined {
  const { columns, rows, gridSize, padding, spacing } = tileset;
  const [column, row] = [
    Math.floor((x - padding) / (gridSize + spacing)),
    Math.floor((y - padding) / (gridSize + spacing)),
  ];
  return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : undefined;
}

function readTileset(definition: Fields): LdtkTilesetData {
  const [width, height] = ['pxWid', 'pxHei'].map((key) => definition.integer(key, undefined, 0, MAX_DISTANCE));
  const [padding, spacing] = ['padding', 'spacing'].map((key) => definition.integer(key, 0, 0, MAX_DISTANCE));
  const gridSize = readSize(definition, 'tileGridSize');
  const countIn = (pixels: number): number => Math.max(0, Math.ceil((pixels - 2 * padding) / (gridSize + spacing)));
  const file = definition.string('relPath', '') || null;
  return {
    uid: definition.integer('uid'),
    name: definition.name('identifier'),
    file,
    address: file && resolvePath(definition.address, file),
    width,
    height,
    gridSize,
    padding,
    spacing,
    columns: countIn(width),
    rows: countIn(height),
    tiles: readTileDetails(definition),
  };
}

function readTileDetails(definition: Fields): LdtkTilesetData['tiles'] {
  const tiles = new Map<number, { data: string; tags: string[] }>();
  const entryOf = (id: number): { data: string; tags: string[] } => {
    const entry = tiles.get(id) ?? { data: '', tags: [] };
    tiles.set(id, entry);
    return entry;
  };
  for (const custom of definition.records('customData'))
    entryOf(custom.integer('tileId')).data = custom.string('data', '');
  for (const tag of definition.records('enumTags')) {
    const name = tag.name('enumValueId');
    for (const id of tag.list('tileIds'))
      entryOf(Number.isInteger(id) ? Number(id) : tag.throwInvalid('tileIds', 'a list of tile ids', id)).tags.push(
        name,
      );
  }
  return tiles;
}
