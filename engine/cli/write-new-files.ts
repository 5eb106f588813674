import { existsSync, lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from './usage-error.js';

/** Writes all of the files or none, and changes nothing that was there. */
export function writeNewFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const made: string[] = [];
  try {
    checkRoom(folder, [...files.keys()]);
    for (const [path, contents] of files) {
      const file = join(folder, path);
      makeFolder(dirname(file), made);
      writeFileSync(file, '', { flag: 'wx' }); // Fails if another program has made the file since the check.
      made.push(file);
      writeFileSync(file, contents);
    }
  } catch (error) {
    for (const path of made.toReversed()) rmSync(path, { recursive: true, force: true });
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${folder} cannot be written (${(error as Error).message}). Choose another folder.`);
  }
}

/** One level at a time, because a recursive mkdir that fails half-way does not say what it made. */
function makeFolder(folder: string, made: string[]): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), made);
  mkdirSync(folder);
  made.push(folder);
}

function checkRoom(folder: string, paths: string[]): void {
  if (isInTheWay(folder)) throw new UsageError(`${folder} exists and is not a folder. Choose another name.`);
  const obstacleTo = (path: string): string | undefined =>
    parentsOf(path).find((parent) => isInTheWay(join(folder, parent))) ??
    (isTaken(join(folder, path)) ? path : undefined);
  const obstacles = new Set(paths.flatMap((path) => obstacleTo(path) ?? []));
  if (obstacles.size === 0) return;
  const list = [...obstacles].map((path) => `  ${path}\n`).join('');
  throw new UsageError(
    `these already exist in ${folder}, and create does not overwrite:\n${list}Nothing was written. Move them, or choose another folder.`,
  );
}

/** The folders of a relative path, outermost first. */
function parentsOf(path: string): string[] {
  return dirname(path) === '.' ? [] : [...parentsOf(dirname(path)), dirname(path)];
}

/** A link counts, even if it leads nowhere. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Whether something other than a folder is where a folder must be. */
function isInTheWay(path: string): boolean {
  return isTaken(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
}
