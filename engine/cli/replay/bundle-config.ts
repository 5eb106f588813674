import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, type PluginBuild } from 'esbuild';
import { withOwnUrl } from '../../testing/pixels/project-imports.js';
import { describeErrors, entryPoints, PROJECT_OPTIONS } from '../bundling.js';
import { UsageError } from '../usage-error.js';

/** Bundles the config into a folder that goes when the process does, and resolves to the bundle's URL. */
export async function bundleConfig(root: string, config: string): Promise<string> {
  // A source map names its sources from the folder's real path.
  const outdir = realpathSync(mkdtempSync(join(tmpdir(), 'hazel-web-replay-')));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    ...PROJECT_OPTIONS,
    absWorkingDir: root,
    entryPoints: { config },
    outdir,
    write: true,
    sourcemap: 'inline',
    outExtension: { '.js': '.mjs' },
    publicPath: pathToFileURL(outdir).href,
    plugins: [
      { name: 'share-engine', setup: shareEngine },
      { name: 'own-urls', setup: keepOwnUrls },
    ],
  }).catch(async (error: BuildFailure) => {
    throw error.errors ? new UsageError(`the game does not build: ${await describeErrors(error.errors)}`) : error;
  });
  return pathToFileURL(join(outdir, 'config.mjs')).href;
}

/** Makes the game import the very files of the engine that the command does. */
function shareEngine(plugin: PluginBuild): void {
  const entries = entryPoints();
  plugin.onResolve({ filter: /^hazel-web(\/|$)/ }, ({ path }) => {
    const entry = entries.find(({ name }) => name === path);
    return entry && { path: pathToFileURL(entry.in).href, external: true };
  });
}

/** Keeps `import.meta.url` the URL of each source file, so that `new URL('hero.png', import.meta.url)` finds its file. */
function keepOwnUrls(plugin: PluginBuild): void {
  plugin.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: 'file' }, ({ path }) => {
    const source = readFileSync(path, 'utf8');
    return withOwnUrl(source, JSON.stringify(pathToFileURL(path)));
  });
}
