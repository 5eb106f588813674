import { existsSync, lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from './usage-error.js';

/** Writes all of the files or none, and never changes an existing file. */
export function writeNewFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const created: string[] = [];
  try {
    checkNoConflicts(folder, [...files.keys()]);
    for (const [path, contents] of files) {
      const file = join(folder, path);
      makeFolder(dirname(file), created);
      writeFileSync(file, '', { flag: 'wx' }); // Fails if another program has made the file since the check.
      created.push(file);
      writeFileSync(file, contents);
    }
  } catch (error) {
    for (const path of created.toReversed()) rmSync(path, { recursive: true, force: true });
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${folder} cannot be written (${(error as Error).message}). Choose another folder.`);
  }
}

/** Creates one level at a time, because a recursive mkdir that fails half-way does not report what it created. */
function makeFolder(folder: string, created: string[]): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), created);
  mkdirSync(folder);
  created.push(folder);
}

function checkNoConflicts(folder: string, paths: string[]): void {
  if (isNonFolder(folder)) throw new UsageError(`${folder} exists and is not a folder. Choose another name.`);
  const conflictOf = (path: string): string | undefined =>
    parentsOf(path).find((parent) => isNonFolder(join(folder, parent))) ??
    (isTaken(join(folder, path)) ? path : undefined);
  const conflicts = new Set(paths.flatMap((path) => conflictOf(path) ?? []));
  if (conflicts.size === 0) return;
  const list = [...conflicts].map((path) => `  ${path}\n`).join('');
  throw new UsageError(
    `these already exist in ${folder}, and create does not overwrite:\n${list}Nothing was written. Move them, or choose another folder.`,
  );
}

/** Returns the ancestor folders of a relative path, outermost first. */
function parentsOf(path: string): string[] {
  return dirname(path) === '.' ? [] : [...parentsOf(dirname(path)), dirname(path)];
}

/** Whether anything exists at the path. A symbolic link counts, even a broken one. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Whether something other than a folder exists at the path. */
function isNonFolder(path: string): boolean {
  return isTaken(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
}
