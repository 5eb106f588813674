import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png', '.json': 'application/json' };

/** Headers that let a browser keep each script, and the code that it has compiled from it. */
export const cacheScripts = (path) => (path.endsWith('.js') ? { 'Cache-Control': 'max-age=3600' } : {});

/** Serves on loopback whatever `find(path)` returns. `headers` may be a function of the path. */
export async function serve(find, headers = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const body = find(pathname);
    const type = TYPES[extname(pathname)] ?? 'text/html; charset=utf-8';
    const added = typeof headers === 'function' ? headers(pathname) : headers;
    response.writeHead(body === undefined ? 404 : 200, { 'Content-Type': type, ...added }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

/** A `find` for the files of a folder, as if it were hosted under `prefix`. */
export const filesUnder = (folder, prefix) => (path) => {
  const file = join(folder, path.slice(prefix.length), path.endsWith('/') ? 'index.html' : '');
  return path.startsWith(prefix) && existsSync(file) ? readFileSync(file) : undefined;
};
