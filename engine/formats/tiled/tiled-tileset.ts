import type { Vector2 } from '../../math/vector.js';
import { Fields } from '../common/fields.js';
import type { TiledTileData, TilesetData } from './tiled-data.js';
import { readObject } from './tiled-objects.js';
import { readImage, readProperties, readType } from './tiled-values.js';

/** The nine alignments, row by row. */
const ALIGNMENTS = ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'];

/** The part of a tileset's data that does not depend on the map that uses it. */
export type TilesetContent = Omit<TilesetData, 'firstGid' | 'source' | 'fromTemplate'>;

export function readTileset(tileset: Fields): TilesetContent {
  const image = readImage(tileset);
  const offset = tileset.optionalRecord('tileoffset');
  return {
    name: tileset.name('name', ''),
    tileWidth: tileset.integer('tilewidth', undefined, image ? 1 : 0),
    tileHeight: tileset.integer('tileheight', undefined, image ? 1 : 0),
    margin: tileset.integer('margin', 0),
    spacing: tileset.integer('spacing', 0),
    image,
    tileOffset: { x: offset.number('x', 0), y: offset.number('y', 0) },
    objectAlignment: readAlignment(tileset),
    renderSize: tileset.choice('tilerendersize', ['tile', 'grid']),
    fillMode: tileset.choice('fillmode', ['stretch', 'preserve-aspect-fit']),
    tiles: new Map(
      tilesOf(tileset)
        .map(readTile)
        .map((tile) => [tile.id, tile]),
    ),
    properties: readProperties(tileset),
  };
}

function readAlignment(tileset: Fields): Vector2 | null {
  const index = ALIGNMENTS.indexOf(tileset.choice('objectalignment', ['unspecified', ...ALIGNMENTS]));
  return index < 0 ? null : { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 };
}

/** Before Tiled 1.2, JSON kept tiles, their properties and the properties' types in three objects, keyed by id. */
function tilesOf(tileset: Fields): Fields[] {
  if (Array.isArray(tileset.get('tiles'))) return tileset.records('tiles');
  const [tiles, values, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    tileset.optionalRecord(key),
  );
  return [...new Set([...tiles.values.keys(), ...values.values.keys()])].map((id) =>
    (tiles.has(id) ? tiles.record(id) : new Fields(tileset.address, values.line))
      .set('id', id)
      .set('properties', values.get(id))
      .set('propertytypes', types.get(id)),
  );
}

function readTile(tile: Fields): TiledTileData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => tile.integer(key, 0));
  return {
    id: tile.integer('id'),
    type: readType(tile),
    image: readImage(tile),
    imageRect: width * height > 0 ? { x, y, width, height } : null,
    animation: tile
      .records('animation')
      .map((frame) => ({ id: frame.integer('tileid'), duration: frame.number('duration', undefined, 0) / 1000 })),
    shapes: tile
      .optionalRecord('objectgroup')
      .records('objects')
      .map((shape) => readObject(shape)),
    properties: readProperties(tile),
  };
}
