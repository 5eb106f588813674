import { readFileSync } from 'node:fs';
import { serveFiles } from './file-server.js';

const RAPIER = '@dimforge/rapier2d-deterministic-compat';

/** Options for `bundleForPage` that leave the physics library to a file of its own. */
export const SPLIT_LIBRARY = { external: [RAPIER], ignoreAnnotations: true };
export const library = readFileSync(`node_modules/${RAPIER}/dist/rapier.mjs`);

export const sendScript = (text) => (response) =>
  response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(text);

/** Hosts a page with a canvas of 400 by 300 and a script, for as long as `use(server)` takes. The library is `rapier.js`. */
export async function withPhysicsSite({ script, head = '', files }, use) {
  const html = `<!doctype html><meta charset="utf-8">${head}<link rel="icon" href="data:,">
    <script type="importmap">{ "imports": { "${RAPIER}": "./rapier.js" } }</script>
    <script type="module" src="page.js"></script>
    <body style="margin: 0"><canvas style="display: block; width: 400px; height: 300px"></canvas>`;
  const server = await serveFiles({
    '': (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(html),
    'page.js': sendScript(script),
    'rapier.js': sendScript(library),
    ...files,
  });
  try {
    await use(server);
  } finally {
    server.close();
  }
}
