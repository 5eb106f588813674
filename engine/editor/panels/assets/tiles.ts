// What the assets panel lists.

import { SCENE_TYPE } from '../../../scene-files/scene-data.js';
import type { AssetFile } from '../../workspace/asset-catalog.js';
import { fileNameOf, folderOf } from '../../workspace/project-paths.js';
import { searchIn } from '../search.js';

/** Asset types that take any file with their ending. Such a file is offered only by the properties that ask for one. */
const DATA_TYPES = ['json', 'text', 'bytes'];

/** A file, or one of its frames. */
export interface Tile {
  readonly file: AssetFile;
  readonly frame?: string;
}

export const isShown = ({ schemas }: AssetFile): boolean => schemas.some(({ type }) => !DATA_TYPES.includes(type));

export const isScene = ({ file }: Tile): boolean => file.schemas[0].type === SCENE_TYPE;

/** Whether a tile opens to its frames. */
export const isAtlas = ({ file, frame }: Tile): boolean => frame === undefined && file.schemas[0].frames !== undefined;

export const nameOf = ({ file, frame }: Tile): string => frame ?? fileNameOf(file.path);

/** The folders that hold files, each ending in `/`. The project's own folder is left out. */
export const foldersOf = (files: readonly AssetFile[]): string[] =>
  [...new Set(files.map(({ path }) => folderOf(path)))].filter(Boolean).sort();

/** Scenes and prefabs come first, and sounds last, so that what is dragged most needs no scrolling. */
const rankOf = ({ schemas: [{ type, base }] }: AssetFile): number =>
  type === SCENE_TYPE ? 0 : (base?.type ?? type) === 'sound' ? 2 : 1;

/** The files in a folder and below it. A search also finds the frames that are known without loading. */
export function tilesIn(files: readonly AssetFile[], folder: string, query: string): readonly Tile[] {
  const inside = files
    .filter(({ path }) => path.startsWith(folder))
    .sort((first, second) => rankOf(first) - rankOf(second));
  const frames =
    query.trim() === '' ? [] : inside.flatMap((file) => file.frames?.map((frame) => ({ file, frame })) ?? []);
  return searchTiles([...inside.map((file) => ({ file })), ...frames], query);
}

export const searchTiles = (tiles: readonly Tile[], query: string): readonly Tile[] =>
  searchIn(tiles, query, (tile) => [nameOf(tile), tile.frame === undefined ? tile.file.path : '']);
