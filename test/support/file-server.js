import { createServer } from 'node:http';

/**
 * Serves `files` on loopback, to any origin, and lists each request by its path and by its URL as sent. A file is its contents, or a function that is
 * given the response to answer as it likes.
 */
export async function serveFiles(files) {
  const requests = [];
  const urls = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname.slice(1));
    const file = files[path];
    requests.push(path);
    urls.push(request.url.slice(1));
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (typeof file === 'function') file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const close = () => server.close().closeAllConnections();
  return { base: `http://127.0.0.1:${server.address().port}/`, files, requests, urls, close };
}

/** A file that is not sent until `send(contents)`. `asked` settles when it is requested, and `dropped` when given up. */
export function heldFile() {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  return Object.assign(answer, {
    asked,
    send: async (contents) => (await asked).end(contents),
    dropped: asked.then((response) => new Promise((resolve) => response.on('close', resolve))),
  });
}

/** A file that redirects to `location`. */
export const redirectTo = (location) => (response) => response.writeHead(302, { Location: location }).end();
