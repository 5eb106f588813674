import { FormatError } from '../formats/common/format-error.js';
import { nodeProcess } from './nodejs.js';

/** A whole file. */
export interface LoadedFile {
  readonly bytes: Uint8Array;
  /** Where it came from, after any redirects. */
  readonly address: string;
}

/** Bytes. Far above any game's largest file, and little enough to hold in memory. */
const MAX_FILE = 256 * 1024 * 1024;

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path, its capitals and its accents.',
  EISDIR: 'it is a folder, not a file.',
};

/** Undefined unless the address is a `file:` one and this is Node. */
export async function readFromDisk(address: string, signal: AbortSignal): Promise<LoadedFile | undefined> {
  const files = address.startsWith('file:') ? nodeProcess()?.getBuiltinModule('node:fs/promises') : undefined;
  if (!files) return undefined;
  const refuse = ({ code, message }: Error & { code?: string }): never => {
    throw new FormatError(address, DISK_ERRORS[code ?? ''] ?? `it could not be read (${message}).`);
  };
  const file = new URL(address);
  checkSize(address, (await files.stat(file).catch(refuse)).size);
  // A copy, because the methods of Node's Buffer differ from those of a plain array.
  return { address, bytes: new Uint8Array(await files.readFile(file, { signal }).catch(refuse)) };
}

export function checkSize(address: string, size: number): void {
  if (size > MAX_FILE) throw new FormatError(address, 'it is over the limit of 256 MiB. Split or compress it.');
}
