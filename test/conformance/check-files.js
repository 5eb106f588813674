import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkActions, checkEasing } from './actions.js';
import { checkFormats } from './formats.js';
import { checkTouchDispatch } from './touch-dispatch.js';

/** By a file's `format`: the list that holds its cases, and a check that throws for a wrong result. */
const FORMATS = new Map([
  ['touch-dispatch', ['scenarios', checkTouchDispatch]],
  ['actions', ['scenarios', checkActions]],
  ['easing', ['samples', checkEasing]],
]);

/** The answers for a folder of asset files. */
const SAMPLES = 'expected.json';

let passed = 0;
let failed = 0;

async function attempt(label, call) {
  try {
    await call();
    return true;
  } catch (error) {
    console.log(`FAIL ${label}: ${error.message}`);
    failed++;
    return false;
  }
}

function filesAt(path) {
  if (statSync(path).isFile()) return [path];
  const folder = existsSync(join(path, 'conformance')) ? join(path, 'conformance') : path;
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  const files = [...names.sort().map((name) => join(folder, name)), join(path, 'formats', SAMPLES)].filter(existsSync);
  if (files.length === 0) throw new Error(`it holds no conformance/*.json files and no formats/${SAMPLES}`);
  return files;
}

/** Each case is a label and a check. */
async function checkCases(title, cases) {
  let passes = 0;
  for (const [label, check] of cases) if (await attempt(label, check)) passes++;
  console.log(`${title}: ${passes} of ${cases.length}`);
  passed += passes;
}

async function checkFile(file) {
  const data = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  if (basename(file) === SAMPLES) return checkFormats(dirname(file), data, checkCases);
  if (!FORMATS.has(data.format))
    throw new Error(`its format is ${data.format}, not one of ${[...FORMATS.keys()].join(', ')}`);
  if (data.version !== 1) throw new Error(`its version is ${data.version}, and only 1 is known`);
  const [list, check] = FORMATS.get(data.format);
  if (!(data[list]?.length > 0)) throw new Error(`it has no ${list}`);
  const cases = data[list].map((entry) => [entry.id ?? `${entry.name} at ${entry.t}`, () => check(entry, data)]);
  return checkCases(data.format, cases);
}

const paths = process.argv.slice(2);
await attempt('usage', () => {
  if (paths.length === 0) throw new Error('npm run conformance -- <folder>');
});
for (const path of paths) {
  await attempt(path, async () => {
    for (const file of filesAt(resolve(process.env.INIT_CWD ?? '.', path))) await attempt(file, () => checkFile(file));
  });
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
