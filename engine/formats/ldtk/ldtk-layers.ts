import type { Fields, Value } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import type { LdtkLayerData, LdtkTileData, LdtkTilesetData } from './ldtk-data.js';
import type { LdtkDefinitions } from './ldtk-definitions.js';
import { readEntity } from './ldtk-entities.js';
import { tileIdAt } from './ldtk-tilesets.js';
import {
  MAX_DISTANCE,
  readChoice,
  readOffset,
  readOpacity,
  readPair,
  readSize,
  requireRecords,
} from './ldtk-values.js';

const LAYER_TYPES = ['IntGrid', 'Entities', 'Tiles', 'AutoLayer'] as const;

/** A layer's size in cells. */
export function gridOfLayer(layer: Fields): [columns: number, rows: number] {
  return [layer.integer('__cWid', undefined, 0, MAX_DISTANCE), layer.integer('__cHei', undefined, 0, MAX_DISTANCE)];
}

export function readLayer(layer: Fields, definitions: LdtkDefinitions, levelHeight: number): LdtkLayerData {
  const type = readChoice(layer, '__type', LAYER_TYPES);
  const definition = definitions.layerOf(layer);
  const [columns, rows] = gridOfLayer(layer);
  const gridSize = readSize(layer, '__gridSize');
  const offset = { x: readOffset(layer, '__pxTotalOffsetX'), y: readOffset(layer, '__pxTotalOffsetY') };
  const tileset = layer.has('__tilesetDefUid') ? definitions.tilesetOf(layer, '__tilesetDefUid') : null;
  const context = { definitions, gridSize, origin: { x: offset.x, y: levelHeight - offset.y } };
  const tiles = tileset ? requireRecords(layer, type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles') : [];
  const entities = type === 'Entities' ? requireRecords(layer, 'entityInstances') : [];
  return {
    ...definition,
    name: layer.name('__identifier'),
    type,
    gridSize,
    columns,
    rows,
    offset,
    opacity: readOpacity(layer, '__opacity'),
    visible: layer.boolean('visible', true),
    tileset,
    tiles: tileset ? tiles.map((tile) => readTile(tile, tileset)) : [],
    intGrid: type === 'IntGrid' ? readIntGrid(layer, columns, rows, definition.intGridValues) : new Uint32Array(),
    entities: entities.map((entity) => readEntity(entity, context)),
  };
}

function readTile(tile: Fields, tileset: LdtkTilesetData): LdtkTileData {
  const { x, y } = readPair(tile, 'px');
  const flips = tile.integer('f', undefined, 0, 3);
  // LDtk draws automatic tiles from `src`. A tile whose `src` is off the image, which has since shrunk, keeps its id.
  const id = tileIdAt(tileset, readPair(tile, 'src')) ?? tile.integer('t');
  return { x, y, id, flipX: (flips & 1) !== 0, flipY: (flips & 2) !== 0, opacity: readOpacity(tile, 'a') };
}

function readIntGrid(layer: Fields, columns: number, rows: number, known: LdtkLayerData['intGridValues']): Uint32Array {
  const count = columns * rows;
  const key = layer.has('intGridCsv') || !layer.has('intGrid') ? 'intGridCsv' : 'intGrid';
  const check = (value: Value): number =>
    typeof value === 'number' && (value === 0 || known.has(value))
      ? value
      : layer.throwInvalid(key, 'a list of 0 and the values that the project defines for the layer', value);
  if (key === 'intGridCsv') {
    const values = layer.list(key);
    if (values.length === count) return Uint32Array.from(values, check);
    const name = quote(layer.string('__identifier'));
    layer.fail(`The layer ${name} has ${values.length} cells, but its size of ${columns}x${rows} needs ${count}.`, key);
  }
  // Before LDtk 0.8, only the filled cells were listed, and their values counted from 0.
  const values = new Uint32Array(count);
  for (const cell of layer.records(key))
    values[cell.integer('coordId', undefined, 0, count - 1)] = check(cell.integer('v', undefined, -1) + 1);
  return values;
}
