import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { compileEngine, compileLiveEngine } from './compile.mjs';
import { root } from './install.mjs';
import { writeManual } from './manual/build.mjs';
import { liveManual } from './manual/live.mjs';
import { serveBuild } from './serve-build.mjs';
import { editorFiles, exampleAssets, servedAssets } from './site/example-files.mjs';
import { pageHeaders } from './site/header.mjs';
import { listings } from './site/listings.mjs';
import { fetchedShaders } from './site/shaders.mjs';

const siteOptions = (outdir, isLive) => ({
  absWorkingDir: root,
  entryPoints: [
    'sandbox/index.html',
    'sandbox/home.css',
    'sandbox/home.ts',
    'sandbox/examples.html',
    'sandbox/gallery.css',
    'sandbox/gallery.ts',
    'sandbox/editor.html',
    'sandbox/editor.css',
    'sandbox/editor.ts',
    'sandbox/site/manual/manual.css',
    'sandbox/site/manual/manual.ts',
    ...(isLive ? ['sandbox:assets'] : []),
  ],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: !isLive,
  keepNames: true,
  sourcemap: isLive,
  loader: { '.html': 'copy', '.glsl': 'text' },
  assetNames: 'sandbox/[dir]/[name]',
  outbase: 'sandbox',
  define: { LIVE_RELOAD: String(isLive) },
  plugins: [
    pageHeaders,
    listings,
    editorFiles,
    ...(isLive ? [servedAssets, fetchedShaders, compileLiveEngine] : [compileEngine]),
  ],
  logLevel: 'warning',
});

export async function buildSite(outdir = join(root, 'dist/site')) {
  rmSync(outdir, { recursive: true, force: true });
  await Promise.all([esbuild.build(siteOptions(outdir, false)), writeManual(resolve(root, outdir))]);
  for (const file of exampleAssets()) cpSync(join(root, file), resolve(root, outdir, file));
}

export async function serveSite({ host, port }) {
  const server = await serveBuild(siteOptions(join(root, 'out/site'), true), { host, port, findFile: liveManual() });
  for (const address of server.hosts) console.log(`The sandbox is at http://${address}:${server.port}/`);
}
