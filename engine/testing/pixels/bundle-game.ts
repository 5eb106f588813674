import type * as Esbuild from 'esbuild';
import { loadDependency, nodeModule, searchFolders } from './node-apis.js';
import { projectImports, withOwnUrl } from './project-imports.js';

/** The URL path of the page's script. A project's files cannot meet it, because no dot-file of theirs is served. */
export const SCRIPT_PATH = '/.hazel-web/page.js';

/** The page's script, its source map and the files that it imports as URLs, by their URL paths. */
export type GameBundle = ReadonlyMap<string, Uint8Array>;

/** The last bundle, with the time at which each of its sources had been changed. */
let latest: { key: string; bundle: GameBundle; times: [file: string, time: number | undefined][] } | undefined;

const timeOf = (file: string): number | undefined =>
  nodeModule('fs').statSync(file, { throwIfNoEntry: false })?.mtimeMs;

/**
 * Bundles a game's module with the code that replays and draws it. The script exports `draw(job)`. Only a recording with
 * edits needs the built-in schemas, which make the bundle several times as large.
 */
export async function bundleGame(root: string, module: string, hasEdits: boolean): Promise<GameBundle> {
  const key = `${root}\n${module}\n${hasEdits}`;
  if (latest?.key === key && latest.times.every(([file, time]) => timeOf(file) === time)) return latest.bundle;
  const path = nodeModule('path');
  const esbuild = loadDependency(root, 'esbuild') as typeof Esbuild;
  const contents = `import { drawInPage } from 'hazel-web:page';
    ${hasEdits ? `import { builtInSchemas } from 'hazel-web';` : 'const builtInSchemas = [];'}
    export const draw = (job) => drawInPage(job, builtInSchemas, () => import(${JSON.stringify(module)}));`;
  const { outputFiles, metafile } = await esbuild
    .build({
      stdin: { contents, resolveDir: root },
      absWorkingDir: root,
      outfile: path.join(root, 'page.js'),
      publicPath: '/.hazel-web',
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      keepNames: true,
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      logLevel: 'silent',
      ...projectImports(),
      plugins: [oneEngine([path.dirname(module), ...searchFolders(root)]), ownUrls(root)],
    })
    .catch(async (cause: Esbuild.BuildFailure) => {
      if (!cause.errors) throw cause;
      const text = (await esbuild.formatMessages(cause.errors, { kind: 'error', color: false })).join('').trim();
      const advice = 'It must not import a test file or a module of Node.';
      throw new Error(
        `${module} could not be bundled for a browser.${/"node:/.test(text) ? ` ${advice}` : ''}\n\n${text}`,
      );
    });
  const bundle = new Map(outputFiles.map((file) => [`/.hazel-web/${path.basename(file.path)}`, file.contents]));
  const sources = Object.keys(metafile.inputs).map((file) => path.resolve(root, file));
  latest = { key, bundle, times: sources.map((file) => [file, timeOf(file)]) };
  return bundle;
}

/** Gives the game and the page's code the same copy of the engine: the first that one of the folders can import. */
function oneEngine(folders: readonly string[]): Esbuild.Plugin {
  const setup = (build: Esbuild.PluginBuild): void => {
    const resolve = async (name: string): Promise<Esbuild.OnResolveResult> => {
      for (const resolveDir of folders) {
        const { path, sideEffects } = await build.resolve(name, {
          resolveDir,
          kind: 'import-statement',
          pluginData: true,
        });
        if (path) return { path, sideEffects };
      }
      return { errors: [{ text: `"${name}" cannot be imported from ${folders[0]}. Install hazel-web there.` }] };
    };
    build.onResolve({ filter: /^hazel-web(\/|$)/ }, ({ path, pluginData }) => (pluginData ? undefined : resolve(path)));
    build.onResolve({ filter: /^hazel-web:page$/ }, async () => {
      const testing = await resolve('hazel-web/testing');
      const path = testing.path?.replace(/index(\.[jt]s)$/, 'pixels/page/draw-in-page$1');
      return path ? { path: nodeModule('path').resolve(path) } : testing;
    });
  };
  return { name: 'one-engine', setup };
}

/** Makes `import.meta.url` the URL of each file of the project, so that `new URL('hero.png', import.meta.url)` works. */
function ownUrls(root: string): Esbuild.Plugin {
  const [fs, path] = [nodeModule('fs'), nodeModule('path')];
  const setup = (build: Esbuild.PluginBuild): void =>
    build.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: 'file' }, (file) => {
      const names = path.relative(root, file.path).split(path.sep);
      if (names[0] === '..' || names.includes('node_modules')) return undefined;
      const source = fs.readFileSync(file.path, 'utf8');
      const url = `(location.origin + ${JSON.stringify(`/${names.map(encodeURIComponent).join('/')}`)})`;
      return withOwnUrl(source, url);
    });
  return { name: 'own-urls', setup };
}
