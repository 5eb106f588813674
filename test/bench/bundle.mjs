// Bundles the benchmark's scripts as a user's build would.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../../.scripts/install.mjs';

/** The output files. `built` is the folder of a built hazel-web, and paths in `options` start at this folder. */
export async function bundle(built, options) {
  const { outputFiles } = await build({
    absWorkingDir: join(root, 'test/bench'),
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
    alias: { 'hazel-web': join(built, 'engine/index.js'), 'hazel-web/physics': join(built, 'engine/physics/index.js') },
    conditions: ['production'],
    define: { global: 'globalThis' },
    ...options,
  });
  return outputFiles;
}

/** The size of an app in `minimal/` as one script, minified and gzipped. */
export async function gzipBytesOf(built, file) {
  const [{ text }] = await bundle(built, { entryPoints: [`minimal/${file}`], minify: true });
  return gzipSync(text, { level: 9 }).length;
}
