import { FormatError } from '../formats/common/format-error.js';
import { nodeProcess } from './nodejs.js';

/** A whole file. */
export interface LoadedFile {
  readonly bytes: Uint8Array;
  /** The file's URL after any redirects. */
  readonly address: string;
}

/** The size limit in bytes. It is far above any game's largest file, yet small enough to hold in memory. */
const MAX_FILE_BYTES = 256 * 1024 * 1024;

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path, its capitals and its accents.',
  EISDIR: 'it is a folder, not a file.',
};

/** Reads a `file:` URL in Node. Returns undefined for any other URL, and in a browser. */
export async function readFromDisk(address: string, signal: AbortSignal): Promise<LoadedFile | undefined> {
  const files = address.startsWith('file:') ? nodeProcess()?.getBuiltinModule('node:fs/promises') : undefined;
  if (!files) return undefined;
  const throwUnreadable = ({ code, message }: Error & { code?: string }): never => {
    throw new FormatError(address, DISK_ERRORS[code ?? ''] ?? `it could not be read (${message}).`);
  };
  const file = new URL(address);
  checkSize(address, (await files.stat(file).catch(throwUnreadable)).size);
  // Copy the bytes, because the methods of Node's Buffer differ from those of a plain Uint8Array.
  return { address, bytes: new Uint8Array(await files.readFile(file, { signal }).catch(throwUnreadable)) };
}

export function checkSize(address: string, size: number): void {
  if (size > MAX_FILE_BYTES) throw new FormatError(address, 'it is over the limit of 256 MiB. Split or compress it.');
}
