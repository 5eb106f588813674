// node test/run.mjs <folder of test/>... [--match text]
// Runs each *.test.js or *.test.ts in a process of its own, and ends with "N passed, N failed".
import { fork } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages, root } from '../.scripts/install.mjs';

const FILE_TIMEOUT_MS = 300_000;
const SLOW_TEST_SECONDS = 5;
/** The slowest files start first, so that the others run beside them. */
const STARTS_FIRST = ['install', 'gallery', 'games', 'window', 'widget-monkey'].map((name) => `${name}.test.js`);
/** Coverage needs bundles for each file, in which code that the file never imports does not run. */
const MEASURES_COVERAGE = Boolean(process.env.NODE_V8_COVERAGE);
/** Test code runs briefly, so V8 is told to collect less often and to optimise later. The last flag is Node 20's. */
const SHORT_RUN_FLAGS = [
  '--min-semi-space-size=16',
  '--single-threaded-gc',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
];
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: { match: { type: 'string', default: '' } },
});
const total = { passed: 0, failed: 0 };
const running = new Set();

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
process.on('exit', () => running.forEach(endGroup));

try {
  installPackages();
  for (const folder of folders) await runFolder(folder);
  if (total.passed + total.failed === 0) throw new Error('No tests were found.');
} catch (error) {
  console.error(error.message);
  total.failed++;
}
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;

async function runFolder(folder) {
  const path = resolve(root, 'test', folder);
  const all = existsSync(path)
    ? readdirSync(path, { recursive: true }).filter((file) => /\.test\.[jt]s$/.test(file))
    : [];
  if (all.length === 0) throw new Error(`There are no test files in ${path}.`);
  const files = all.filter((file) => file.includes(values.match));
  files.sort((a, b) => STARTS_FIRST.includes(b) - STARTS_FIRST.includes(a) || a.localeCompare(b));
  if (files.length === 0) return;

  const env = { ...process.env, ...(await prepare(folder)) };
  // Reading extra certificates slows the start of each process, and only the package tests reach a registry.
  if (folder !== 'package') env.NODE_EXTRA_CA_CERTS = undefined;
  const { bundleForNode, shareEngine } = await import('./support/bundle.mjs');
  const plugins = ['headless', 'browser'].includes(folder) && !MEASURES_COVERAGE ? [await shareEngine()] : [];
  const work = async () => {
    while (files.length > 0) {
      const file = files.shift();
      const start = performance.now();
      const run = folder === 'headless' && !MEASURES_COVERAGE ? runQuickly : runFile;
      report(
        `${folder}/${file}`,
        await run(await bundleForNode(resolve(path, file), plugins), env),
        secondsSince(start),
      );
    }
  };
  const start = performance.now();
  // A whole browser with its display keeps two cores busy.
  await Promise.all(folder === 'browsers' ? [work()] : [work(), work()]);
  console.log(`${folder} took ${secondsSince(start)} s`);
}

/** Provides what a folder's files share, once: two that both installed a browser would fight over apt's lock. */
async function prepare(folder) {
  if (!['browser', 'browsers', 'package'].includes(folder)) return {};
  const { OTHER_ENGINE_PACKAGES, providePackages } = await import('./support/debian.mjs');
  const { provideChromium } = await import('./support/find-chromium.mjs');
  const packages = folder === 'browsers' ? OTHER_ENGINE_PACKAGES : [];
  const CHROMIUM = await provideChromium(packages);
  providePackages(packages);
  const { savePageKit } = await import('./support/page-kit-script.mjs');
  const { provideSite } = await import('./support/site.mjs');
  return {
    CHROMIUM,
    TEST_PAGE_KIT: folder === 'browsers' || MEASURES_COVERAGE ? undefined : await savePageKit(),
    TEST_SITE: folder === 'package' ? undefined : await provideSite(),
  };
}

function secondsSince(start) {
  return ((performance.now() - start) / 1000).toFixed(1);
}

function report(name, { passed, failed, output, times = [] }, seconds) {
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${name} (${passed}) ${seconds} s`);
  for (const [title, took] of times) if (took > SLOW_TEST_SECONDS) console.log(`       ${took.toFixed(1)} s: ${title}`);
  if (failed > 0) console.log(output);
  total.passed += passed;
  total.failed += failed;
}

/**
 * Reading source maps takes longer than most headless files do, so this skips them. A file that fails still counts as
 * failed, and runs again with source maps for the sake of its stack traces.
 */
async function runQuickly(bundle, env) {
  const result = await runFile(bundle, env, []);
  const again = result.failed > 0 ? await runFile(bundle, env) : result;
  return again.failed > 0 ? again : result;
}

function runFile(bundle, env, flags = ['--enable-source-maps']) {
  const options = {
    cwd: root,
    env,
    silent: true,
    detached: HAS_PROCESS_GROUPS,
    execArgv: [...flags, ...SHORT_RUN_FLAGS, '--expose-gc'],
    timeout: FILE_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  };
  const child = fork(bundle, options);
  let output = '';
  let result;
  running.add(child);
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  child.on('message', (message) => (message.note ? console.log(`     ${message.note}`) : (result = message)));
  child.on('exit', () => endGroup(child));
  return new Promise((done) => {
    child.on('close', (code) => {
      if (result && (code === 0 || result.failed > 0)) return done({ ...result, output });
      done({ passed: 0, failed: 1, output: `${output}\nThe file crashed, hung or exited before its tests were over.` });
    });
  });
}

/** Ends whatever a test file started and left, such as a display or a server. */
function endGroup(child) {
  running.delete(child);
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGTERM');
  } catch {
    // Nothing was left.
  }
}
