// node esbuild.mjs serve [--host] [--port N] | test | build
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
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

async function serve() {
  const context = await esbuild.context({
    ...page,
    outdir: 'public',
    write: false,
    sourcemap: true,
    inject: ['live-reload'],
    plugins: [{ name: 'live-reload', setup: reloadOnEdits }],
  });
  const { hosts, port } = await context.serve({
    servedir: 'public',
    host: values.host ? '0.0.0.0' : '127.0.0.1',
    port: values.port ? Number(values.port) : undefined,
  });
  // The server must see the first build. It would take the next one for a change, and reload the page in mid-game.
  await context.watch();
  for (const host of hosts) console.log(`The game is at http://${host}:${port}/`);
}

async function test() {
  rmSync('out', { recursive: true, force: true });
  const entryPoints = ['test/**/*.test.ts'];
  await esbuild.build({ ...common, entryPoints, outdir: 'out', packages: 'external', sourcemap: true });
  const files = pathsIn('out').filter((path) => path.endsWith('.test.js'));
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
 * Reloads the page whenever the script changes, and makes an edit in public/ change the script.
 * @param {import('esbuild').PluginBuild} plugin
 */
function reloadOnEdits(plugin) {
  plugin.onResolve({ filter: /^live-reload$/ }, ({ path }) => ({ path, namespace: 'live' }));
  plugin.onLoad({ filter: /./, namespace: 'live' }, () => {
    const paths = [resolve('public'), ...pathsIn(resolve('public'))].filter(existsSync);
    const lastEdit = Math.max(...paths.map((path) => statSync(path).ctimeMs));
    return {
      contents: `new EventSource('/esbuild?${lastEdit}').addEventListener('change', () => location.reload());`,
      watchFiles: paths.filter((path) => statSync(path).isFile()),
      watchDirs: paths.filter((path) => statSync(path).isDirectory()),
    };
  });
}

/** @param {string} folder */
function pathsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
}

/** Imports esbuild, after installing the packages if they are missing. */
function importEsbuild() {
  if (!existsSync('node_modules')) execSync('npm install --include=dev', { stdio: 'inherit' });
  return import('esbuild');
}

const task = [serve, test, build].find(({ name }) => name === positionals[0]);
if (!task) throw new Error(`There is no task "${positionals[0]}". Use serve, test or build.`);
await task().catch((error) => {
  if (!error.errors) console.error(error.message); // esbuild has printed its own errors.
  process.exit(1);
});
