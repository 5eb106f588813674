// Reads and writes for the page. Every call is synchronous, so no two saves overlap.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { StoredFile } from '../../editor/index.js';
import { decodeText } from '../../formats/common/text.js';
import { HttpError } from './http-error.js';
import { isUnlisted, locate, pathFrom } from './project-paths.js';

/** The largest file that the editor opens or saves. Pictures and sounds may be of any size. */
const MAX_MEGABYTES = 64;
const SCENE_EXTENSION = '.scene.json';

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 32);

export function checkSize(path: string, bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024)
    throw new HttpError(413, `"${path}" is larger than ${MAX_MEGABYTES} MB, which is the editor's limit.`);
}

export function readStoredFile(root: string, path: string): StoredFile | undefined {
  const bytes = readBytes(locate(root, path), path);
  return bytes && { text: decodeText(bytes, path), version: hashOf(bytes) };
}

/** Returns the new version, or writes nothing and returns undefined if the file's version is not `expected`. */
export function writeSceneFile(root: string, path: string, bytes: Uint8Array, expected?: string): string | undefined {
  const file = locate(root, path);
  for (const each of [path, pathFrom(root, file)]) {
    if (!each.endsWith(SCENE_EXTENSION))
      throw new HttpError(403, `"${each}" is no scene file. Choose a name that ends in ${SCENE_EXTENSION}.`);
    if (isUnlisted(each))
      throw new HttpError(403, `"${each}" is in a folder that builds or installs replace. Choose another folder.`);
  }
  const isAsExpected = (): boolean => {
    const current = readBytes(file, path);
    return (current && hashOf(current)) === expected;
  };
  try {
    return isAsExpected() && replaceFile(file, bytes, isAsExpected) ? hashOf(bytes) : undefined;
  } catch (error) {
    if (!['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new HttpError(403, 'The file or its folder is read-only, or another program has locked it.');
  }
}

function readBytes(file: string, path: string): Uint8Array | undefined {
  if (!fs.existsSync(file)) return undefined;
  const entry = fs.statSync(file);
  if (!entry.isFile()) throw new HttpError(403, `"${path}" is a folder or a device. Choose another name.`);
  checkSize(path, entry.size);
  return fs.readFileSync(file);
}

/** After a crash the file is whole, old or new. `mayReplace` is asked last, because flushing takes a while. */
function replaceFile(file: string, bytes: Uint8Array, mayReplace: () => boolean): boolean {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  // Renaming would replace even a read-only file.
  if (old) fs.accessSync(file, fs.constants.W_OK);
  fs.mkdirSync(dirname(file), { recursive: true });
  const temporary = join(dirname(file), `.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, bytes, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) fs.chmodSync(temporary, old.mode);
    if (!mayReplace()) return false;
    fs.renameSync(temporary, file);
    flushFolder(dirname(file));
    return true;
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Makes a rename outlast a power cut. */
function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    fs.fsyncSync((descriptor = fs.openSync(folder, 'r')));
  } catch {
    // Windows and some network drives cannot flush a folder. The file is saved all the same.
  }
  if (descriptor !== undefined) fs.closeSync(descriptor);
}
