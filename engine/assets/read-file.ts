import { FormatError } from '../formats/format-error.js';
import { nodeProcess } from './node.js';

/** Bytes. Far above any game's largest file, and little enough to hold in memory. */
const LARGEST_FILE = 256 * 1024 * 1024;

/** A whole file, from a server or, in Node, from disk. `isRetry` goes past the browser's cache. */
export async function readFile(address: string, signal: AbortSignal, isRetry: boolean): Promise<Uint8Array> {
  if (address.startsWith('file:')) return readFromDisk(address, signal);
  const response = await fetch(address, { signal, cache: isRetry ? 'reload' : 'default' }).catch((error: Error) => {
    const detail = error.cause instanceof Error ? error.cause.message : error.message;
    throw new FormatError(
      address,
      `the request failed (${detail}). Check the connection, and that a server on another origin allows CORS.`,
    );
  });
  try {
    if (!response.ok) throw new FormatError(address, refusalOf(response));
    checkSize(address, Number(response.headers.get('Content-Length')));
  } catch (error) {
    response.body?.cancel().catch(() => undefined);
    throw error;
  }
  return readBody(address, response);
}

function refusalOf({ status, statusText }: Response): string {
  const advice = status === 404 ? ' Check the path and its capitals.' : '';
  return `the server answered ${`${status} ${statusText}`.trim()}.${advice}`;
}

async function readBody(address: string, { body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const refuseCut = (): never => {
    throw new FormatError(address, `the download was cut off after ${size} bytes. Try again.`);
  };
  while (reader) {
    const { value } = await reader.read().catch(refuseCut);
    if (!value) break;
    chunks.push(value);
    size += value.length;
    checkSize(address, size);
  }
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

async function readFromDisk(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const files = nodeProcess()?.getBuiltinModule('node:fs/promises');
  if (!files) throw new FormatError(address, 'a page cannot read from disk. Serve the folder over HTTP.');
  const refuse = ({ code, message }: Error & { code?: string }): never => {
    const reasons: Record<string, string> = {
      ENOENT: 'there is no such file. Check the path, its capitals and its accents.',
      EISDIR: 'it is a folder, not a file.',
    };
    throw new FormatError(address, reasons[code ?? ''] ?? `it could not be read (${message}).`);
  };
  const file = new URL(address);
  checkSize(address, (await files.stat(file).catch(refuse)).size);
  // A copy, because the methods of Node's Buffer differ from those of a plain array.
  return new Uint8Array(await files.readFile(file, { signal }).catch(refuse));
}

function checkSize(address: string, size: number): void {
  if (size > LARGEST_FILE) throw new FormatError(address, 'it is over the limit of 256 MiB. Split or compress it.');
}
