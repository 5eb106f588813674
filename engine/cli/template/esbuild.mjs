// node esbuild.mjs serve [--host] [--port N] | test | pixels | build
import { execSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { host: { type: 'boolean' }, port: { type: 'string' } },
});

const esbuild = await importEsbuild();

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  keepNames: true, // Errors and snapshots name a layer by its class.
  loader: { '.glsl': 'text' },
};

/** Splitting gives what is loaded by `import()`, such as the physics library, a file of its own. */
const page = { ...common, entryPoints: ['src/main.ts'], splitting: true };

/** The scripts that the dev server serves, by name. They are those of the last build that had no error. */
const served = new Map();

/**
 * esbuild's server builds again for nearly every request. So one build watches the game, and the server runs a second,
 * which only copies the scripts of the first.
 */
async function serve() {
  const site = await esbuild.context({
    entryPoints: ['live-reload-list'],
    bundle: true,
    format: 'esm',
    outdir: 'public',
    assetNames: '[name]',
    write: false,
    plugins: [{ name: 'served', setup: copyServed }],
  });
  // If the first build fails, the page only waits for the next.
  publish([], 'none');
  const builds = new EventEmitter().on('end', () => void site.rebuild()); // This tells open pages of a change.
  const game = await esbuild.context({
    ...page,
    entryPoints: { main: 'dev-main' },
    outdir: 'public',
    write: false,
    sourcemap: true,
    plugins: [{ name: 'dev-main', setup: (plugin) => publishEdits(plugin, () => builds.emit('end')) }],
  });
  // The delay lets an editor finish writing, so that one save gives one reload.
  await Promise.all([once(builds, 'end'), game.watch({ delay: 50 })]);
  const { hosts, port } = await site.serve({
    servedir: 'public',
    host: values.host ? '0.0.0.0' : '127.0.0.1',
    port: values.port ? Number(values.port) : undefined,
  });
  for (const host of hosts) console.log(`The game is at http://${host}:${port}/`);
}

const test = () => runTests('test');
const pixels = () => runTests('pixels');

/** @param {string} kind The word before `.ts` in the names of the files to run. */
async function runTests(kind) {
  rmSync('out', { recursive: true, force: true });
  const entryPoints = [`test/**/*.${kind}.ts`];
  await esbuild.build({ ...common, entryPoints, outdir: 'out', packages: 'external', sourcemap: true });
  const files = pathsIn('out').filter((path) => path.endsWith(`.${kind}.js`));
  if (files.length === 0) throw new Error(`There is no file ${entryPoints[0]}.`);
  const { status } = spawnSync(process.execPath, ['--enable-source-maps', '--test', ...files], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}

async function build() {
  rmSync('dist', { recursive: true, force: true });
  await esbuild.build({ ...page, outdir: 'dist', minify: true });
  cpSync('public', 'dist', { recursive: true });
  cpSync(new URL('dist/licenses.txt', import.meta.resolve('hazel-web/package.json')), 'dist/licenses.txt');
  console.log('The game is in dist/');
}

/**
 * Puts src/dev.ts before the game, and watches public/ too. Each good build is published, under a version that changes
 * with the scripts and with the files in public/.
 * @param {import('esbuild').PluginBuild} plugin
 * @param {() => void} onEnd Called after each build, good or bad.
 */
function publishEdits(plugin, onEnd) {
  /** @type {string[]} */
  let stamps = [];
  plugin.onResolve({ filter: /^dev-main$/ }, ({ path }) => ({ path, namespace: 'dev' }));
  plugin.onLoad({ filter: /./, namespace: 'dev' }, () => {
    // Dot-files and backups come and go while a text editor works.
    const paths = ['public', ...pathsIn('public')].filter((path) => !/[\\/][.#]|(~|\.tmp)$/.test(path));
    const entries = paths.map((path) => ({ path: resolve(path), stats: statSync(path, { throwIfNoEntry: false }) }));
    const files = entries.filter(({ stats }) => stats?.isFile());
    stamps = files.map(({ path, stats }) => `${path} ${stats?.ctimeMs}`);
    return {
      contents: "import './src/dev.ts'; import './src/main.ts';",
      resolveDir: '.',
      watchFiles: files.map(({ path }) => path),
      watchDirs: entries.filter(({ stats }) => stats?.isDirectory()).map(({ path }) => path),
    };
  });
  plugin.onEnd(({ errors, outputFiles = [] }) => {
    const state = [...stamps, ...outputFiles.map(({ hash }) => hash)].join();
    if (errors.length === 0) publish(outputFiles, createHash('sha256').update(state).digest('hex'));
    onEnd();
  });
}

/**
 * @param {import('esbuild').OutputFile[]} outputs
 * @param {string} version
 */
function publish(outputs, version) {
  served.clear();
  for (const { path, contents } of outputs) served.set(basename(path), contents);
  const main = new TextDecoder().decode(served.get('main.js'));
  // The listener is a module of its own, so it still runs when the game throws at its start.
  served.set('main.js', `import './live-reload.js?${version}';${main}`);
  served.set('live-reload.js', `(${listenForEdits.toString()})();`);
  served.set('live-reload.txt', version);
}

/** Runs in the page. When the server has another version, it sends the event `edit`, which src/dev.ts takes. */
function listenForEdits() {
  let version = new URL(import.meta.url).search.slice(1);
  const check = async () => {
    const response = await fetch('/live-reload.txt').catch(() => undefined);
    const latest = response?.ok ? await response.text() : version;
    if (latest === version) return;
    version = latest;
    if (dispatchEvent(new Event('edit', { cancelable: true }))) location.reload();
  };
  const server = new EventSource('/esbuild');
  // An edit may have come while the page was loading, or while the server was stopped.
  for (const type of ['open', 'change']) server.addEventListener(type, check);
}

/** @param {import('esbuild').PluginBuild} plugin */
function copyServed(plugin) {
  let scripts = served;
  plugin.onStart(() => void (scripts = new Map(served)));
  plugin.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: 'served' }));
  plugin.onLoad({ filter: /./, namespace: 'served' }, ({ path }) =>
    scripts.has(path)
      ? { contents: scripts.get(path), loader: 'copy' }
      : { contents: [...scripts.keys()].map((name) => `import '${name}';`).join('') },
  );
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function pathsIn(folder) {
  try {
    return readdirSync(folder).flatMap((name) => [join(folder, name), ...pathsIn(join(folder, name))]);
  } catch {
    return []; // It is a file, or it has just been removed.
  }
}

/** Imports esbuild, after installing the packages if they are missing. */
function importEsbuild() {
  if (!existsSync('node_modules')) execSync('npm install --include=dev', { stdio: 'inherit' });
  return import('esbuild');
}

const task = [serve, test, pixels, build].find(({ name }) => name === positionals[0]);
if (!task) throw new Error(`There is no task "${positionals[0]}". Use serve, test, pixels or build.`);
await task().catch((error) => {
  if (!error.errors) console.error(error.message); // esbuild has printed its own errors.
  process.exit(1);
});
