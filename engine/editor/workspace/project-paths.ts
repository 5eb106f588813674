// Paths within the project's folder, and their URLs.

import { decodePath } from '../../assets/urls.js';
import { FormatError, quote } from '../../formats/common/format-error.js';
import { messageOf } from '../../schema/value-error.js';
import { EditError } from '../model/edit-error.js';

const SCENE_EXTENSION = '.scene.json';
/** Characters and names that a file cannot have on some system. */
const UNSAFE_NAME = /[<>:"|?*\p{Cc}]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^node_modules$/iu;

export const isScenePath = (path: string): boolean => path.endsWith(SCENE_EXTENSION);

/** The folder of a file, ending in `/`, or empty for the project's own. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const sceneNameOf = (path: string): string => fileNameOf(path).replace(/(\.scene)?\.json$/, '');

export function urlOfPath(projectUrl: string, path: string): string {
  return new URL(`./${path.replace(/[%#?\\]|^ | $/g, encodeURIComponent)}`, projectUrl).href;
}

/** Undefined for a URL outside the project's folder. */
export function pathOfUrl(projectUrl: string, url: string): string | undefined {
  const folder = new URL(projectUrl).href;
  if (!url.startsWith(folder)) return undefined;
  return decodePath(url.slice(folder.length).replace(/[?#].*/, ''));
}

/** An error's message, with the project's paths in place of their URLs. */
export function describeError(projectUrl: string, error: unknown): string {
  if (!(error instanceof FormatError)) return messageOf(error).replaceAll(projectUrl, '');
  const file = pathOfUrl(projectUrl, error.address) ?? error.address;
  return `${file}${error.line === undefined ? '' : `, line ${error.line}`}: ${error.reason}`;
}

/** The path for a new scene file from what the user has typed. It throws an `EditError` if there can be no such file. */
export function checkedScenePath(typed: unknown): string {
  const text = typeof typed === 'string' ? typed.trim().replaceAll('\\', '/').replace(/^\.\//, '') : '';
  const stem = text.replace(/(\.scene)?(\.json)?$/i, '');
  if (fileNameOf(stem) === '') throw new EditError('Give the file a name, such as "level.scene.json".');
  const parts = (stem + SCENE_EXTENSION).split('/');
  if (/^([a-z]:)?\//i.test(text) || parts.includes('..'))
    throw new EditError(`${quote(text)} is outside the project. Give a path from the project's folder, with no "..".`);
  const unsafe = parts.find((part) => part === '' || UNSAFE_NAME.test(part));
  if (unsafe === undefined) return parts.join('/');
  throw new EditError(`${quote(unsafe)} cannot name a file or a folder. Use letters, digits, "-" and "_".`);
}

/** A path that no file has: in `folder`, or else where most of the project's scenes, or else its pictures, lie. */
export function suggestPath(paths: readonly string[], name: string, folder = usualFolderOf(paths)): string {
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  const stem = folder + (name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'scene');
  for (let count = 1; ; count++) {
    const path = stem + (count > 1 ? `-${count}` : '') + SCENE_EXTENSION;
    if (!taken.has(path.toLowerCase())) return path;
  }
}

function usualFolderOf(paths: readonly string[]): string {
  const scenes = paths.filter(isScenePath);
  const files = scenes.length > 0 ? scenes : paths.filter((path) => /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(path));
  const counts = new Map<string, number>();
  for (const folder of files.map(folderOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  // A build publishes only what lies in public/, if the project has that folder.
  const fallback = paths.some((path) => path.startsWith('public/')) ? 'public/' : '';
  return [...counts].sort((first, second) => second[1] - first[1])[0]?.[0] ?? fallback;
}
