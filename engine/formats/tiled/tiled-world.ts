import { describe } from '../../checks/checks.js';
import { readDocument, throwInvalidDocument } from '../common/document.js';
import type { Fields } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import { resolvePath } from '../common/paths.js';
import type { FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import type { TiledProperties } from './tiled-data.js';
import { readProperties } from './tiled-values.js';
import { matchPatterns, type WorldEntry } from './world-patterns.js';

/** A Tiled world as its file describes it: in pixels, with y down. */
export interface TiledWorldData {
  /** The maps that the file lists, and then those that its patterns match. */
  readonly maps: readonly TiledWorldMapData[];
  /** Whether Tiled shows only the neighbours of the map that is being edited. */
  readonly onlyShowAdjacentMaps: boolean;
  readonly properties: TiledProperties;
}

/** A map's place in a world. */
export interface TiledWorldMapData {
  /** The file's name without its folder and extension. Files that would share a name have their paths instead. */
  readonly name: string;
  readonly address: string;
  /** The x of the map's top left corner, in pixels. */
  readonly x: number;
  /** The y of the map's top left corner, in pixels. */
  readonly y: number;
  /** The map's width in pixels, or 0 if the world does not give it. */
  readonly width: number;
  /** The map's height in pixels, or 0 if the world does not give it. */
  readonly height: number;
}

/**
 * Parses a Tiled `.world` file. It reads none of the maps. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find the maps.
 * @param fileNames The names of the files beside the world. Only a world with patterns needs them.
 */
export function parseTiledWorld(content: FileContent, address = '', fileNames?: readonly string[]): TiledWorldData {
  checkFileNames('parseTiledWorld', fileNames);
  const root = readDocument(content, address, 'a Tiled world');
  const isWorld = root.get('type') === 'world' || root.has('maps') || root.has('patterns');
  if (root instanceof ElementFields || !isWorld) throwInvalidDocument(root, 'a Tiled world');

  const listed = root.records('maps').map(readEntry);
  const listedPaths = new Set(listed.map(({ path }) => path.normalize()));
  const matched = matchPatterns(root, fileNames).filter(({ path }) => !listedPaths.has(path.normalize()));
  const entries = [...listed, ...matched];
  const nameOf = namesFor(entries.map(({ path }) => path));
  return {
    maps: entries.map(({ path, ...place }) => ({ name: nameOf(path), address: resolvePath(address, path), ...place })),
    onlyShowAdjacentMaps: root.boolean('onlyShowAdjacentMaps'),
    properties: readProperties(root),
  };
}

export function checkFileNames(call: string, fileNames: readonly string[] | undefined): void {
  if (fileNames === undefined || (Array.isArray(fileNames) && fileNames.every((name) => typeof name === 'string')))
    return;
  throw new TypeError(`${call}: fileNames must be a list such as ["map-0-0.tmx"], but got ${describe(fileNames)}.`);
}

function readEntry(map: Fields): WorldEntry {
  const path = map.string('fileName').replaceAll('\\', '/').replace(/^\.\//, '');
  if (path === '' || path.endsWith('/')) map.fail(`"fileName" must name a map, but is ${quote(path)}.`, 'fileName');
  const [x, y] = ['x', 'y'].map((key) => map.integer(key, 0, -0x7fffffff));
  const [width, height] = ['width', 'height'].map((key) => map.integer(key, 0));
  return { path, x, y, width: height && width, height: width && height };
}

/** Returns a function that names each of the paths. */
function namesFor(paths: readonly string[]): (path: string) => string {
  const stemOf = (path: string): string => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return name.slice(0, name.includes('.') ? name.lastIndexOf('.') : undefined).normalize();
  };
  const counts = new Map<string, number>();
  for (const stem of Array.from(new Set(paths), stemOf)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return (path) => (counts.get(stemOf(path)) === 1 ? stemOf(path) : path.normalize());
}
