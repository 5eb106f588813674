// Under `npm start`, a page is made when it is asked for. esbuild never sees the Markdown, so an edit restarts no game.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../install.mjs';
import { readEngineDeclarations } from './declarations/engine.mjs';

/** Returns a `findFile` for `serveBuild`, which has the files of `/docs/` and `/api/`. */
export function liveManual() {
  const declarations = remember(readEngineDeclarations);
  const files = remember(async (engineVersion) => {
    const [found, { readPages }, { manualFiles }] = await Promise.all([
      declarations(engineVersion),
      import('./markdown/pages.mjs'),
      import('./files.mjs'),
    ]);
    return manualFiles(readPages(), found);
  });
  const made = remember(() => new Map());

  return async (path) => {
    if (!/^\/(docs|api)\//.test(path)) return undefined;
    const versions = [filesIn('engine'), ['README.md', 'sandbox/examples', ...filesIn('docs')]].map(versionOf);
    const make = (await files(...versions)).get(path.slice(1));
    if (!make) return undefined;
    const cache = made(...versions);
    if (!cache.has(path)) cache.set(path, toFile(path, make()));
    return cache.get(path);
  };
}

/** Keeps the last result of a function, for as long as its arguments stay the same. */
function remember(make) {
  let last;
  return (...versions) => {
    if (last?.key !== versions.join()) last = { key: versions.join(), result: make(...versions) };
    return last.result;
  };
}

const hashOf = (data) => createHash('sha1').update(data).digest('hex');

function versionOf(files) {
  const stats = files.map((file) => [file, statSync(join(root, file), { throwIfNoEntry: false })]);
  return hashOf(stats.map(([file, stat]) => `${file} ${stat?.mtimeMs} ${stat?.size}`).join('\n'));
}

/** A page holds its own hash, so that its script can ask whether it is still current. */
function toFile(path, contents) {
  const hash = hashOf(contents);
  const tag = `<meta name="etag" content="${hash}">\n</head>`;
  return { hash, contents: Buffer.from(path.endsWith('.html') ? contents.replace('</head>', tag) : contents) };
}
