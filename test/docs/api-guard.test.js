import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findBreaks } from '../../.scripts/api-breaks.mjs';
import { readPublicApi } from '../../.scripts/api-declarations.mjs';
import { formatReport, writeReportModules } from '../../.scripts/api-report.mjs';
import { ADDITIONS, BREAKS, SHARED } from './api-plants.js';

const FOLDER = resolve('out/api-guard');
rmSync(FOLDER, { recursive: true, force: true });

/** Writes a package's declaration files. The first is its entry point. */
function writePackage(name, files) {
  mkdirSync(`${FOLDER}/${name}`, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(`${FOLDER}/${name}/${file}.d.ts`, `${text}\nexport {};`);
  return { planted: `${FOLDER}/${name}/${Object.keys(files)[0]}.d.ts` };
}

/** As for a release, the old side goes through its report. */
const released = (name, files) =>
  writeReportModules(formatReport(readPublicApi(writePackage(name, files))), `${FOLDER}/${name}-report`);

const plants = Object.entries({ ...BREAKS, ...ADDITIONS });
const nameOf = (index) => `Plant${index}_`;
const sideOf = (side) => ({
  index: [SHARED, ...plants.map(([, pair], index) => pair[side].replaceAll('$', nameOf(index)))].join('\n'),
});
const found = findBreaks(released('old', sideOf(0)), writePackage('new', sideOf(1)));

for (const [index, [change]] of plants.entries()) {
  const breaks = found.filter((line) => line.startsWith(nameOf(index)));
  if (change in BREAKS) test(`the guard fails when ${change}`, () => assert.ok(breaks.length > 0));
  else test(`the guard passes when ${change}`, () => assert.equal(breaks, []));
}

test('no plant counts as a break before it is made', () => {
  assert.equal(findBreaks(released('same', sideOf(0)), writePackage('unchanged', sideOf(0))), []);
});

test('the report holds what other files merge in, and keeps apart hidden types of one name', () => {
  const files = {
    index: `import './hooks.js';
      export { Shown, Shown as Alias } from './shown.js';
      export declare function other(): import('./other.js').Point;`,
    shown: `type Point = { x: 1 };
      declare const key: unique symbol;
      declare abstract class Hidden { protected inherited(): Point; static made: 1; private secret; [key]: 1 }
      export declare class Shown extends Hidden {}`,
    other: 'export type Point = { y: 2 };',
    hooks:
      "import './shown.js'; interface Panel { z: 3 } declare module './shown.js' { interface Shown { onHook?(panel: Panel): void } }",
  };
  const entryFiles = writePackage('merged', files);
  const report = formatReport(readPublicApi(entryFiles));
  for (const text of ['onHook?(panel: Panel)', 'z: 3', 'protected inherited', 'static made', 'x: 1', 'y: 2'])
    assert.ok(report.includes(text), text);
  assert.not.match(report, /secret/);
  assert.equal(findBreaks(entryFiles, writeReportModules(report, `${FOLDER}/whole`)), []);
  const lacking = writeReportModules(report.replace(/onHook.*?void/, ''), `${FOLDER}/lacking`);
  assert.match(findBreaks(entryFiles, lacking).join(), /onHook: it is gone/);
});

test("in the release's own API, renamed helpers pass while a break in each entry point is named", () => {
  const report = readFileSync('test/fixtures/release-1/api/report.md', 'utf8');
  const changed = report
    .replace(/^interface OwningApplication[^}]*\}\n/gm, '')
    .replaceAll('OwningApplication', 'Application')
    .replace(/\b(NodeProperties|BlendedNode|OwningScene|Actor|PictureNotes|Pacer|NameOf)\b/g, 'Renamed$1')
    .replace("'PadHome'", "'PadHome', 'PadShare'")
    .replace('  set blendMode(mode: BlendMode);\n', '')
    .replace('advanceFrames(frames?: number)', 'advanceFrames(frames: number)')
    .replace(/^function enableInspector.*\n/m, '');
  const breaks = findBreaks(
    writeReportModules(report, `${FOLDER}/release`),
    writeReportModules(changed, `${FOLDER}/changed`),
  );
  assert.equal(
    [...new Set(breaks.map((line) => line.replace(/^\w+: /, '')))].sort((a, b) => a.localeCompare(b)),
    [
      'advanceFrames: it requires more arguments',
      'blendMode: it can no longer be set',
      'hazel-web/inspector no longer exports it',
    ],
  );
});

test.run();
