import { createReadStream, existsSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { HttpError } from './http-error.js';
import { locate } from './project-paths.js';

/** The types that a browser insists on or needs for an element. HTML is left out, so a project's page never runs. */
const CONTENT_TYPES = new Map([
  ...['png', 'jpeg', 'gif', 'webp', 'avif', 'bmp'].map((name) => [`.${name}`, `image/${name}`] as const),
  ...['wav', 'ogg', 'flac', 'aac'].map((name) => [`.${name}`, `audio/${name}`] as const),
  ...['mp4', 'webm'].map((name) => [`.${name}`, `video/${name}`] as const),
  ['.jpg', 'image/jpeg'],
  ['.svg', 'image/svg+xml'],
  ['.mp3', 'audio/mpeg'],
  ['.m4a', 'audio/mp4'],
  ['.opus', 'audio/ogg'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
  ['.mjs', 'text/javascript'],
  ['.json', 'application/json'],
  ['.wasm', 'application/wasm'],
]);

/** An SVG file that is opened by itself runs no script, loads nothing and has no origin. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

function headersFor(path: string): Record<string, string> {
  const type = CONTENT_TYPES.get(extname(path).toLowerCase()) ?? 'application/octet-stream';
  // A script's policy would bind a worker that the game starts from it.
  return { 'Content-Type': type, ...(type !== 'text/javascript' && { 'Content-Security-Policy': INERT }) };
}

export function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, headersFor('answer.json')).end(JSON.stringify(value));
}

export function sendBuiltFile(response: ServerResponse, files: ReadonlyMap<string, Uint8Array>, path: string): void {
  if (!files.has(path)) throw new HttpError(404, `The build has no file "${path}".`);
  response.writeHead(200, headersFor(path)).end(files.get(path));
}

export async function sendProjectFile(response: ServerResponse, root: string, path: string): Promise<void> {
  const file = locate(root, path);
  const entry = existsSync(file) ? statSync(file) : undefined;
  if (!entry?.isFile()) throw new HttpError(404, `The project has no file "${path}".`);
  const range = rangeOf(response.req, entry.size);
  const stream = createReadStream(file, range);
  await new Promise((resolve, reject) => stream.once('open', resolve).once('error', reject));
  response.writeHead(range ? 206 : 200, {
    ...headersFor(path),
    'Accept-Ranges': 'bytes',
    'Content-Length': range ? range.end - range.start + 1 : entry.size,
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${entry.size}` }),
  });
  await pipeline(stream, response);
}

/** Streamed music asks for ranges, to seek and to loop. Any other form of range gets the whole file. */
function rangeOf({ headers }: IncomingMessage, size: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '') ?? [];
  const [start, end] = [Number(first), Math.min(last ? Number(last) : size, size - 1)];
  return start <= end ? { start, end } : undefined;
}
