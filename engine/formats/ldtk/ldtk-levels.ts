import type { Fields } from '../common/fields.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { resolvePath } from '../common/paths.js';
import type { LdtkLevelData } from './ldtk-data.js';
import type { LdtkDefinitions } from './ldtk-definitions.js';
import { readFields } from './ldtk-fields.js';
import { gridOfLayer, readLayer } from './ldtk-layers.js';
import { DIRECTIONS, readChoice, readColor, readNumbers, readOffset, readPair, readSize } from './ldtk-values.js';

const MAX_LAYERS = 1000;

/** Throws if the levels of one file have too many cells, before any cell is read. */
export function checkCellCount(levels: readonly Fields[]): void {
  const count = (layers: readonly Fields[], what: string, remedy: string): void => {
    let total = 0;
    for (const layer of layers) {
      const [columns, rows] = gridOfLayer(layer);
      total += columns * rows;
      if (total > FORMAT_LIMITS.cells)
        layer.fail(`${what} more cells than the limit of ${FORMAT_LIMITS.cells}. ${remedy}`, '__cWid');
    }
  };
  const layers = levels.map((level) =>
    level.records('layerInstances').filter((each) => each.get('__type') !== 'Entities'),
  );
  for (const ofLevel of layers) count(ofLevel, 'The level has', 'Split it into several levels.');
  const intGrids = layers.flat().filter((layer) => layer.get('__type') === 'IntGrid');
  count(intGrids, 'The IntGrid layers have', 'Turn on "Save levels to separate files".');
}

/** Reads a level, or the summary that a project keeps of a separate level. */
export function readLevel(level: Fields, definitions: LdtkDefinitions): LdtkLevelData {
  const height = readSize(level, 'pxHei');
  const file = level.has('layerInstances') ? null : level.string('externalRelPath', '');
  if (file === '') level.throwInvalid('layerInstances', 'a list of layers, since the level names no separate file');
  if (level.list('layerInstances').length > MAX_LAYERS)
    level.fail(`The level has more layers than the limit of ${MAX_LAYERS}.`, 'layerInstances');
  return {
    name: level.name('identifier'),
    iid: iidOf(level, 'iid', 'uid'),
    x: level.number('worldX', 0),
    y: level.number('worldY', 0),
    width: readSize(level, 'pxWid'),
    height,
    depth: readOffset(level, 'worldDepth', 0),
    file,
    address: file && resolvePath(definitions.address, file),
    backgroundColor: readColor(level, '__bgColor', definitions.levelColor),
    backgroundImage: readBackground(level, definitions.address),
    neighbors: level.records('__neighbours').map((neighbor) => ({
      direction: DIRECTIONS[readChoice(neighbor, 'dir', Object.keys(DIRECTIONS))],
      levelIid: iidOf(neighbor, 'levelIid', 'levelUid'),
    })),
    fields: readFields(level, { definitions, gridSize: definitions.gridSize, origin: { x: 0, y: height } }),
    layers: file ? null : level.records('layerInstances').map((layer) => readLayer(layer, definitions, height)),
  };
}

/** Before LDtk 1.0, a level had only a number. */
function iidOf(fields: Fields, key: string, oldKey: string): string {
  return fields.has(key) || !fields.has(oldKey) ? fields.string(key) : String(fields.integer(oldKey));
}

function readBackground(level: Fields, projectAddress: string): LdtkLevelData['backgroundImage'] {
  const file = level.string('bgRelPath', '');
  // LDtk writes no position for an image that it could not find.
  if (!file || !level.has('__bgPos')) return null;
  const position = level.record('__bgPos');
  const [x, y, width, height] = readNumbers(position, 'cropRect', 4);
  const scale = readPair(position, 'scale');
  return {
    address: resolvePath(projectAddress, file),
    crop: { x, y, width, height },
    area: { ...readPair(position, 'topLeftPx'), width: width * scale.x, height: height * scale.y },
    repeats: level.get('bgPos') === 'Repeat',
  };
}
