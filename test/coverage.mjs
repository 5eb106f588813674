// node test/coverage.mjs [--report]
// Runs the headless and browser tests, and fails unless 90% of the engine's lines of code ran.
// --report runs nothing, and reads what earlier runs with NODE_V8_COVERAGE=out/coverage left there.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { installPackages, root } from '../.scripts/install.mjs';

const LEAST_PERCENT = 90;
const FOLDER = join(root, 'out/coverage');
const ONLY_BRACKETS = /^[\s()[\]{};,]*$/;

const { values } = parseArgs({ options: { report: { type: 'boolean' } } });
installPackages();
const { build } = await import('esbuild');
const { engineOptions } = await import('./support/bundle.mjs');
const { linesRun, locateLines } = await import('./support/line-coverage.mjs');

const testsPassed = values.report || runTests();
const percent = report(await linesOfCode(), linesCovered());
if (!testsPassed) console.error('Some tests failed, so the figure does not count.');
if (!(percent >= LEAST_PERCENT)) console.error(`Coverage is under ${LEAST_PERCENT}%.`);
process.exitCode = testsPassed && percent >= LEAST_PERCENT ? 0 : 1;

function runTests() {
  rmSync(FOLDER, { recursive: true, force: true });
  const options = { cwd: root, stdio: 'inherit', env: { ...process.env, NODE_V8_COVERAGE: FOLDER } };
  return spawnSync(process.execPath, ['test/run.mjs', 'headless', 'browser'], options).status === 0;
}

/** Every file of the engine is compiled alone and whole, whether or not a test imports it. */
async function linesOfCode() {
  const { outputFiles } = await build({
    ...engineOptions,
    entryPoints: ['engine/**/*.ts'],
    bundle: false,
    alias: {},
    treeShaking: false,
    sourcemap: 'external',
    outdir: FOLDER,
    write: false,
  });
  const textOf = (path) => outputFiles.find((file) => file.path === path).text;
  return outputFiles
    .filter(({ path }) => path.endsWith('.js'))
    .flatMap(({ path, text }) => {
      const map = JSON.parse(textOf(`${path}.map`));
      // Imports and re-exports leave no code in a bundle.
      const links = Array.from(text.matchAll(/^(import|export (\{|\*))[^;]*;/gm), (link) => [link.index, link[0]]);
      const isLink = (offset) => links.some(([start, link]) => offset >= start && offset < start + link.length);
      const source = map.sourcesContent[0]?.split('\n');
      return [...locateLines({ text, map, folder: dirname(path) })]
        .filter(([line, offset]) => !isLink(offset) && !ONLY_BRACKETS.test(source[line.split(':')[1] - 1]))
        .map(([line]) => line);
    });
}

function linesCovered() {
  const covered = { node: new Set(), browser: new Set() };
  for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.json'))) {
    const { lines = [], result = [] } = JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));
    for (const line of lines) covered.browser.add(line);
    for (const { url, functions } of result.filter((script) => /\/out\/test\/.*\.mjs$/.test(script.url))) {
      const path = fileURLToPath(url);
      const [text, map] = [path, `${path}.map`].map((file) => readFileSync(file, 'utf8'));
      for (const line of linesRun(locateLines({ text, map, folder: dirname(path) }), functions)) covered.node.add(line);
    }
  }
  return covered;
}

/** Prints a row for each folder, lists the uncovered lines in a file, and returns the percentage covered. */
function report(lines, { node, browser }) {
  const isCovered = (line) => node.has(line) || browser.has(line);
  const percentOf = (some, test) => (100 * some.filter(test).length) / some.length;
  const row = (some) => ({
    lines: some.length,
    'Node %': +percentOf(some, (line) => node.has(line)).toFixed(1),
    'browser %': +percentOf(some, (line) => browser.has(line)).toFixed(1),
    'together %': +percentOf(some, isCovered).toFixed(1),
  });
  const folders = [...new Set(lines.map((line) => dirname(line)))].sort((a, b) => a.localeCompare(b));
  const rows = folders.map((folder) => [folder, row(lines.filter((line) => dirname(line) === folder))]);
  console.table(Object.fromEntries([...rows, ['all', row(lines)]]));
  writeFileSync(join(FOLDER, 'uncovered.txt'), lines.filter((line) => !isCovered(line)).join('\n'));
  console.log('The uncovered lines are listed in out/coverage/uncovered.txt.');
  return percentOf(lines, isCovered);
}
