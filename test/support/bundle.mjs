import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { compileEngine } from '../../.scripts/compile.mjs';
import { root } from '../../.scripts/install.mjs';
import { coverageFolder, notePageBundle } from './line-coverage.mjs';

const support = join(root, 'test/support');

/** Options that every bundle of the engine's source needs. */
export const engineOptions = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.glsl': 'text', '.css': 'text' },
  alias: {
    'hazel-web': './engine/index.ts',
    'hazel-web/testing': './engine/testing/index.ts',
    'hazel-web/physics': './engine/physics/index.ts',
    'hazel-web/dev': './engine/dev/index.ts',
    'hazel-web/inspector': './engine/inspector/index.ts',
    'hazel-web/editor': './engine/editor/index.ts',
    'hazel-web/vite': './engine/vite/index.ts',
  },
  plugins: [compileEngine],
  logLevel: 'error',
};

/** Tests import uvu as usual, and get the strict wrappers. Scripts stay where they are, to find the root. */
const testImports = {
  name: 'test-imports',
  setup(plugin) {
    plugin.onResolve({ filter: /^uvu(\/assert)?$/ }, ({ path, importer }) =>
      basename(importer).startsWith('strict-')
        ? { path, external: true }
        : { path: join(support, path === 'uvu' ? 'strict-uvu.js' : 'strict-assert.js') },
    );
    plugin.onResolve({ filter: /^\..*\.mjs$/ }, ({ path, resolveDir }) => ({
      path: pathToFileURL(join(resolveDir, path)).href,
      external: true,
    }));
    // Node cannot import a package's style sheet, so that goes into the bundle.
    plugin.onResolve({ filter: /^[^.].*\.css$/ }, ({ path }) => ({ path: join(root, 'node_modules', path) }));
  },
};

/** Bundles the engine and its libraries once, and returns a plugin that makes tests import that. Each starts sooner. */
export async function shareEngine() {
  const outdir = join(root, 'out/test/engine');
  const entryPoints = Object.entries(engineOptions.alias).map(([name, file]) => ({ in: file, out: basename(name) }));
  await build({
    ...engineOptions,
    entryPoints,
    outdir,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    minifyWhitespace: true,
    sourcemap: true,
    sourcesContent: false,
  });
  const resolve = ({ path }) => ({ path: pathToFileURL(join(outdir, `${basename(path)}.mjs`)).href, external: true });
  return { name: 'shared-engine', setup: (plugin) => plugin.onResolve({ filter: /^hazel-web(\/|$)/ }, resolve) };
}

/** Bundles a file to run in Node, and returns the bundle's path. A test file is followed by the run of its tests. */
export async function bundleForNode(file, plugins = []) {
  const isTest = /\.test\.[jt]s$/.test(file);
  const outfile = join(root, 'out/test', basename(dirname(file)), `${basename(file)}.mjs`);
  const path = JSON.stringify(file);
  const contents = isTest
    ? `import { runAll } from 'uvu'; await import(${path}); await runAll();`
    : `await import(${path});`;
  await build({
    ...engineOptions,
    stdin: { contents, resolveDir: root },
    outfile,
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    plugins: [testImports, ...plugins, ...engineOptions.plugins],
  });
  return outfile;
}

/** Bundles a module's text for a page, and returns the script. */
export async function bundleForPage(contents, options) {
  const { outputFiles } = await build({
    ...engineOptions,
    stdin: { contents, resolveDir: root },
    write: false,
    ...(coverageFolder && { sourcemap: 'external', outdir: root }),
    ...options,
  });
  const { text } = outputFiles.find(({ path }) => !path.endsWith('.map'));
  const map = outputFiles.find(({ path }) => path.endsWith('.map'))?.text;
  if (coverageFolder && map) notePageBundle({ text, map, folder: root });
  return text;
}
