import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkActions, checkEasing } from './actions.js';
import { checkTouchDispatch } from './touch-dispatch.js';

/** By a file's `format`: the list that holds its cases, and a check that throws for a wrong result. */
const FORMATS = new Map([
  ['touch-dispatch', ['scenarios', checkTouchDispatch]],
  ['actions', ['scenarios', checkActions]],
  ['easing', ['samples', checkEasing]],
]);

let passed = 0;
let failed = 0;

function attempt(label, call) {
  try {
    call();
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
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  if (files.length === 0) throw new Error('it holds no conformance/*.json files');
  return files.sort().map((name) => join(folder, name));
}

function checkFile(file) {
  const data = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  if (!FORMATS.has(data.format))
    throw new Error(`its format is ${data.format}, not one of ${[...FORMATS.keys()].join(', ')}`);
  if (data.version !== 1) throw new Error(`its version is ${data.version}, and only 1 is known`);
  const [list, check] = FORMATS.get(data.format);
  if (!(data[list]?.length > 0)) throw new Error(`it has no ${list}`);
  const passes = data[list].filter((entry) =>
    attempt(entry.id ?? `${entry.name} at ${entry.t}`, () => check(entry, data)),
  ).length;
  console.log(`${data.format}: ${passes} of ${data[list].length}`);
  passed += passes;
}

const paths = process.argv.slice(2);
attempt('usage', () => {
  if (paths.length === 0) throw new Error('npm run conformance -- <folder>');
});
for (const path of paths) {
  attempt(path, () => {
    for (const file of filesAt(resolve(process.env.INIT_CWD ?? '.', path))) attempt(file, () => checkFile(file));
  });
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
