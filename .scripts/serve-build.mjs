// esbuild's own server builds again for nearly every request, which adds a second to each reload of the sandbox.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { extname, relative } from 'node:path';
import * as esbuild from 'esbuild';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.wav': 'audio/wav',
};
const FIRST_PORT = 8000;

/**
 * Watches a build and serves its latest files. `/esbuild` sends the same `change` events as esbuild's server does.
 * `findFile(path)` may resolve to the `{ contents, hash }` of a file that is no part of the build.
 */
export async function serveBuild(options, { host, port, findFile }) {
  const site = { files: new Map(), findFile, errors: '', building: undefined, listeners: new Set() };
  let finish;
  const startBuilding = () => void (site.building ??= new Promise((resolve) => (finish = resolve)));
  // A request may come before the first build has started.
  startBuilding();
  const setup = (build) => {
    build.onStart(startBuilding);
    build.onEnd(async ({ errors, outputFiles }) => {
      site.errors = (await esbuild.formatMessages(errors, { kind: 'error', color: false })).join('');
      if (!site.errors) publish(site, options.outdir, outputFiles);
      site.building = undefined;
      finish();
    });
  };
  const server = createServer((request, response) => void respond(site, request, response));
  await listen(server, host, port);
  const plugins = [...options.plugins, { name: 'publish', setup }];
  await (await esbuild.context({ ...options, write: false, plugins })).watch();
  const addresses = Object.values(networkInterfaces()).flatMap((all) => all.filter(({ family }) => family === 'IPv4'));
  return { hosts: host === '0.0.0.0' ? addresses.map(({ address }) => address) : [host], port: server.address().port };
}

/** With no port given, it takes the first free one. */
async function listen(server, host, port) {
  for (let next = port ?? FIRST_PORT; ; next++) {
    try {
      return await once(server.listen(next, host), 'listening');
    } catch (error) {
      if (port !== undefined || error.code !== 'EADDRINUSE') throw error;
    }
  }
}

function publish(site, outdir, outputFiles) {
  const before = site.files;
  const files = new Map(outputFiles.map((file) => [`/${relative(outdir, file.path).replaceAll('\\', '/')}`, file]));
  const change = {
    added: [...files.keys()].filter((path) => !before.has(path)),
    removed: [...before.keys()].filter((path) => !files.has(path)),
    updated: [...files.keys()].filter((path) => before.has(path) && before.get(path).hash !== files.get(path).hash),
  };
  site.files = files;
  if (Object.values(change).some((paths) => paths.length > 0))
    for (const listener of site.listeners) listener.write(`event: change\ndata: ${JSON.stringify(change)}\n\n`);
}

async function respond(site, request, response) {
  const refuse = (status, text) =>
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
  let path;
  try {
    // Another site could point a name of its own at this address, and then read the files.
    const { hostname } = new URL(`http://${request.headers.host}`);
    if (hostname !== 'localhost' && !isIP(hostname)) return refuse(403, 'Use localhost or an IP address.');
    path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
  } catch {
    return refuse(400, 'The URL is not valid.');
  }
  if (path === '/esbuild') {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 500\n\n');
    site.listeners.add(response);
    return response.on('close', () => site.listeners.delete(response));
  }
  await site.building;
  if (site.errors) return refuse(503, site.errors);
  let file;
  try {
    file = site.files.get(path) ?? (await site.findFile(path));
    // A static host also adds a folder's missing slash.
    if (!file && (await site.findFile(`${path}/index.html`)))
      return response.writeHead(302, { Location: `${path}/` }).end();
  } catch (error) {
    return refuse(500, error.stack);
  }
  if (!file) return refuse(404, 'Not found.');
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  const headers = { 'Content-Type': type, 'Cache-Control': 'no-cache', ETag: `"${file.hash}"` };
  // A script that has not changed keeps the code that the browser compiled from it.
  if (request.headers['if-none-match'] === headers.ETag) return response.writeHead(304, headers).end();
  const { length } = file.contents;
  // Safari streams a sound only from a server that takes ranges.
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '') ?? [];
  const [start, end] = [Number(first), Math.min(last ? Number(last) + 1 : length, length)];
  if (!(start < end)) return response.writeHead(200, { ...headers, 'Content-Length': length }).end(file.contents);
  const range = { 'Content-Range': `bytes ${start}-${end - 1}/${length}`, 'Content-Length': end - start };
  return response.writeHead(206, { ...headers, ...range }).end(file.contents.subarray(start, end));
}
