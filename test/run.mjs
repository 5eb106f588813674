// node test/run.mjs <folder of test/>... [--match text]
// Runs each *.test.js or *.test.ts, and ends with "N passed, N failed".
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages, root } from '../.scripts/install.mjs';
import { groupFiles, runFiles, secondsSince } from './support/test-processes.mjs';

const SLOW_TEST_SECONDS = 5;
/** The slowest files start first, so that the others run beside them. */
const STARTS_FIRST = ['install', 'gallery', 'games', 'window', 'widget-monkey'].map((name) => `${name}.test.js`);
/** Coverage needs bundles for each file, in which code that the file never imports does not run. */
const MEASURES_COVERAGE = Boolean(process.env.NODE_V8_COVERAGE);

const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: { match: { type: 'string', default: '' } },
});
const total = { passed: 0, failed: 0 };

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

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
  const isQuick = folder === 'headless' && !MEASURES_COVERAGE;
  const groups = isQuick ? groupFiles(path, files) : files.map((file) => [file]);
  const work = async () => {
    while (groups.length > 0) {
      const group = groups.shift();
      const bundles = await Promise.all(group.map((file) => bundleForNode(resolve(path, file), plugins)));
      const results = await (isQuick ? runQuickly(bundles, env) : runFiles(bundles, env));
      results.forEach((result, index) => report(`${folder}/${group[index]}`, result));
      // A failure ends its process, so the files after it have yet to run.
      if (results.length < group.length) groups.unshift(group.slice(results.length));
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

function report(name, { passed, failed, output, times = [], seconds }) {
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${name} (${passed}) ${seconds} s`);
  for (const [title, took] of times) if (took > SLOW_TEST_SECONDS) console.log(`       ${took.toFixed(1)} s: ${title}`);
  if (failed > 0) console.log(output);
  total.passed += passed;
  total.failed += failed;
}

/**
 * Reading source maps takes longer than most headless files do, so this skips them. A file that fails still counts as
 * failed, and runs again alone with source maps for the sake of its stack traces.
 */
async function runQuickly(bundles, env) {
  const results = await runFiles(bundles, env, []);
  const last = results.at(-1);
  if (last.failed === 0) return results;
  const [again] = await runFiles([bundles[results.length - 1]], env);
  const note = results.length > 1 ? 'The file passed in a process of its own. See NEEDS_OWN_PROCESS.' : '';
  return results.with(-1, again.failed > 0 ? again : { ...last, output: `${last.output}\n${note}` });
}
