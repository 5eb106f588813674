import { FormatError } from '../formats/common/format-error.js';
import type { IdleTimer, IdleTimers } from './idle-timers.js';
import { checkSize, type LoadedFile } from './read-file.js';

/** The options of a load that apply to each of its requests. */
export interface RequestOptions {
  readonly version: string | undefined;
  /** Seconds without data after which a request fails. */
  readonly timeout: number;
}

/** One request for a file. */
export interface FileRequest extends RequestOptions {
  readonly signal: AbortSignal;
  readonly bypassesCache: boolean;
  readonly timers: IdleTimers;
}

const HTTP = /^https?:/;

/** Fetches a whole file. Every failure is a `FormatError` that names `address`. */
export async function fetchFile(address: string, request: FileRequest): Promise<LoadedFile> {
  const { signal, timeout, timers } = request;
  signal.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = timers.start(new URL(address).host, timeout, abort);
  signal.addEventListener('abort', abort);
  try {
    const response = await send(address, { ...request, signal: controller.signal });
    timer.reset();
    return { bytes: await readBody(address, response, timer), address: response.redirected ? response.url : address };
  } catch (error) {
    const hasTimedOut = controller.signal.aborted && !signal.aborted;
    abort(); // Drop the rest of the body.
    if (!hasTimedOut) throw error;
    throw timeoutError(address, timeout);
  } finally {
    timer.stop();
    signal.removeEventListener('abort', abort);
  }
}

export function timeoutError(address: string, seconds: number): FormatError {
  return new FormatError(
    address,
    `the server sent nothing for ${seconds} s. Try again, or raise the load's "timeout".`,
  );
}

async function send(address: string, { signal, version, bypassesCache }: FileRequest): Promise<Response> {
  const cache = bypassesCache ? 'reload' : 'default';
  const response = await fetch(withVersion(address, version), { signal, cache }).catch((error: Error) => {
    const detail = error.cause instanceof Error ? error.cause.message : error.message;
    const advice = address.startsWith('file:')
      ? 'Check the path. Most browsers do not let a page read from disk: serve the folder over HTTP.'
      : 'Check the connection, and that a server on another origin allows CORS.';
    throw new FormatError(address, `the request failed (${detail}). ${advice}`);
  });
  const { ok, status, statusText, headers } = response;
  // Responses from a disk or from an app's custom scheme have no HTTP status.
  if (!ok && (status !== 0 || HTTP.test(address))) {
    const advice = status === 404 ? ' Check the path and its capitals.' : '';
    throw new FormatError(address, `the server answered ${`${status} ${statusText}`.trim()}.${advice}`);
  }
  checkSize(address, Number(headers.get('Content-Length')));
  return response;
}

export function withVersion(address: string, version: string | undefined): string {
  if (version === undefined || !HTTP.test(address)) return address;
  const url = new URL(address);
  // `searchParams` would rewrite the rest of the query.
  url.search += `${url.search ? '&' : ''}v=${encodeURIComponent(version)}`;
  return url.href;
}

async function readBody(address: string, { body }: Response, timer: IdleTimer): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const throwTruncated = (): never => {
    throw new FormatError(address, `the download was cut off after ${size} bytes. Try again.`);
  };
  while (reader) {
    const { value } = await reader.read().catch(throwTruncated);
    if (!value) break;
    timer.reset();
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
