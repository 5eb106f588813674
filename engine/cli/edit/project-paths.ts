// Decides which file a path from the page means. `root` is always the real path of the project's folder.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { HttpError } from './http-error.js';

/** On Windows, a colon names a drive or a stream. */
const BAD_CHARACTER = process.platform === 'win32' ? /[\\:]/ : /\\/;

const isPlainName = (name: string): boolean =>
  name !== '' && !name.startsWith('.') && !name.includes('\0') && !BAD_CHARACTER.test(name);

/** Whether the editor leaves a path out of its list: a dot-file, a package or a build's output. */
export function isUnlisted(path: string): boolean {
  const names = path.split('/');
  return !names.every(isPlainName) || names.includes('node_modules') || ['dist', 'out'].includes(names[0]);
}

export const pathFrom = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');

/** The real path of a file that need not exist. Throws unless it is in the project and no dot-file, also by its links. */
export function locate(root: string, path: string): string {
  if (!path.split('/').every(isPlainName)) {
    const rule = 'No part of a path may be empty, start with a dot or hold a backslash.';
    throw new HttpError(403, `"${path}" is no path in the project. ${rule}`);
  }
  const file = followLinks(join(root, path));
  const realPath = file && pathFrom(root, file);
  if (!file || !realPath || isAbsolute(realPath) || !realPath.split('/').every(isPlainName))
    throw new HttpError(403, `"${path}" has a link that is broken, or leads out of the project or to a dot-file.`);
  return file;
}

/** Returns undefined for a broken link, because writing through one would create its target. */
function followLinks(file: string): string | undefined {
  if (existsSync(file)) return realpathSync.native(file);
  const folder = followLinks(dirname(file));
  return folder === undefined || isLink(file) ? undefined : join(folder, basename(file));
}

function isLink(file: string): boolean {
  try {
    return lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}
