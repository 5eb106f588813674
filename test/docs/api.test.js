import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as hazel from 'hazel-web';
import * as editor from 'hazel-web/editor';
import * as inspector from 'hazel-web/inspector';
import * as physics from 'hazel-web/physics';
import * as testing from 'hazel-web/testing';
import * as vite from 'hazel-web/vite';
import { SymbolFlags } from 'typescript/sync';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findBreaks } from '../../.scripts/api-breaks.mjs';
import { readPublicApi } from '../../.scripts/api-declarations.mjs';
import { emitDeclarations, exportsOf, isLibrary, withProject } from '../../.scripts/api-program.mjs';
import { formatReport, REPORT_FILE, writeReportModules } from '../../.scripts/api-report.mjs';

const FOLDER = 'out/api';
/** The SHA-256 of each release's report. A release's promise is never edited. */
const RELEASES = { 'release-1': 'bd55d4cfed4f328f37ffe845965ad0837a08d7612e6527546c105457c98697b5' };

rmSync(FOLDER, { recursive: true, force: true });
const entryFiles = emitDeclarations(resolve(FOLDER, 'package'));
const api = readPublicApi(entryFiles);
const declarations = Object.values(api.entries).flat();
const namesOf = (list) => list.map(({ name }) => name);

test('the report of the public declarations is up to date (run "npm run api" if the change is meant)', () => {
  assert.fixture(readFileSync(REPORT_FILE, 'utf8'), formatReport(api));
});

test('the report compiles by itself, and the compiler finds every declaration of the package in it', () => {
  assert.equal(findBreaks(entryFiles, writeReportModules(formatReport(api), resolve(FOLDER, 'report'))), []);
});

for (const [release, hash] of Object.entries(RELEASES)) {
  const report = readFileSync(`test/fixtures/${release}/api/report.md`, 'utf8');

  test(`the report of ${release} is as it was released`, () => {
    assert.is(createHash('sha256').update(report).digest('hex'), hash);
  });

  test(`nothing that ${release} offered is removed or narrowed`, () => {
    assert.equal(findBreaks(writeReportModules(report, resolve(FOLDER, release)), entryFiles), []);
  });
}

test("a window's ratio, cursor and canvas need no cast, and a subclass may define them in either form", () => {
  const file = resolve(FOLDER, 'package/program.ts');
  writeFileSync(
    file,
    `import { AppWindow, HeadlessWindow, type Layer } from './dist/engine/index.js';
    export function use({ app: { window } }: Layer): [number, HTMLCanvasElement | undefined] {
      window.cursor = 'none';
      return [window.pixelRatio, window.canvas];
    }
    export class WithFields extends HeadlessWindow {
      pixelRatio = 2;
      cursor = 'none';
      canvas = document.createElement('canvas');
    }
    export abstract class WithAccessors extends AppWindow {
      get pixelRatio() { return 2; }
      get cursor() { return 'none'; }
      get canvas() { return document.createElement('canvas'); }
    }`,
  );
  assert.not.throws(() => withProject([file], () => undefined));
});

test("a library that emits declarations can export its schemas, because their types name only the package's exports", () => {
  const project = resolve(FOLDER, 'library');
  cpSync(resolve(FOLDER, 'package/dist'), `${project}/node_modules/hazel-web/dist`, { recursive: true });
  cpSync('package.json', `${project}/node_modules/hazel-web/package.json`);
  const schemasOf = (module, alias) =>
    Object.keys(module)
      .filter((name) => module[name]?.class)
      .map(
        (name) =>
          `export const ${name} = hz.defineSchema('Own', ${alias}.${name}.class, { extends: ${alias}.${name} });`,
      );
  const lines = [
    "import * as hz from 'hazel-web';",
    "import * as physics from 'hazel-web/physics';",
    'export const own = hz.property.record({ speed: hz.property.number(1), data: hz.property.json(null) });',
    ...schemasOf(hazel, 'hz'),
    ...schemasOf(physics, 'physics'),
  ];
  assert.ok(lines.length > 50);
  writeFileSync(`${project}/package.json`, '{ "type": "module" }');
  writeFileSync(`${project}/index.ts`, lines.join('\n'));
  const flags = '--ignoreConfig --strict --declaration --emitDeclarationOnly --skipLibCheck --module nodenext'.split(
    ' ',
  );
  const compiler = resolve('node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [compiler, ...flags, 'index.ts'], {
    cwd: project,
    encoding: 'utf8',
  });
  assert.equal([stdout, status], ['', 0]);
});

test('the report misses nothing that can be imported', () => {
  for (const [entry, module] of Object.entries({
    'hazel-web': hazel,
    'hazel-web/testing': testing,
    'hazel-web/inspector': inspector,
    'hazel-web/physics': physics,
    'hazel-web/editor': editor,
    'hazel-web/vite': vite,
  })) {
    const values = api.entries[entry].filter(({ kind }) => /class|function|const/.test(kind));
    assert.equal(
      Object.keys(module).filter((name) => !namesOf(values).includes(name)),
      [],
    );
  }
});

test('every export has TSDoc, and shows no internal member', () => {
  assert.equal(namesOf(declarations.filter(({ doc, code }) => !doc || /^ +(\w+ )*_\w+/m.test(code))), []);
});

test('every number in an exported class or interface, or in its bases, has TSDoc to give its unit', () => {
  const numbers = withProject(Object.values(entryFiles), ({ checker }) =>
    Object.values(entryFiles)
      .flatMap((file) => exportsOf(checker, file))
      .filter(({ symbol }) => symbol.flags & (SymbolFlags.Class | SymbolFlags.Interface))
      .flatMap(({ name, symbol }) =>
        checker
          .getDeclaredTypeOfSymbol(symbol)
          .getProperties()
          .filter((member) => !isLibrary(member) && member.name !== 'categories')
          .flatMap((member) => member.declarations.slice(0, 1).map((handle) => handle.resolve()))
          .map((node) => `${name}: ${node.getSourceFile().text.slice(node.pos, node.end).trim()}`)
          .filter((text) => /\w(\?|\(\))?: (number|Color)( \| \w+)?;$/.test(text) && !/\w\(\w/.test(text)),
      ),
  );
  assert.ok(numbers.length > 500);
  assert.equal(
    numbers.filter((text) => !text.includes('/**')),
    [],
  );
});

test('no exported class or type has the name of a DOM global', () => {
  const folder = 'node_modules/@typescript';
  const library = readdirSync(folder, { recursive: true }).find((file) => file.endsWith('lib.dom.d.ts'));
  const globals = [
    ...readFileSync(`${folder}/${library}`, 'utf8').matchAll(/^(?:interface|type|declare var) ([A-Z]\w*)/gm),
  ].map(([, name]) => name);
  assert.ok(globals.includes('KeyboardEvent'));
  assert.equal(
    namesOf(declarations).filter((name) => globals.includes(name)),
    [],
  );
});

test('the cheat sheet names every export, and nothing that is gone', () => {
  const listed = [...readFileSync('docs/cheat-sheet.md', 'utf8').matchAll(/`([A-Za-z]\w*)[`(]/g)].map(
    ([, name]) => name,
  );
  assert.equal(
    namesOf(declarations).filter((name) => !listed.includes(name)),
    [],
  );
  assert.equal(
    listed.filter((name) => !namesOf(declarations).includes(name)),
    [],
  );
});

test.run();
