import { readdirSync, readFileSync } from 'node:fs';
import * as hazel from 'hazel-web';
import * as inspector from 'hazel-web/inspector';
import * as testing from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPublicApi } from '../../.scripts/api-declarations.mjs';
import { formatReport, REPORT_FILE } from '../../.scripts/api-report.mjs';

const api = readPublicApi();
const declarations = Object.values(api.entries).flat();
const namesOf = (list) => list.map(({ name }) => name);

test('the report of the public declarations is up to date (run "npm run api" if the change is meant)', () => {
  assert.fixture(readFileSync(REPORT_FILE, 'utf8'), formatReport(api));
});

test('the report misses nothing that can be imported', () => {
  for (const [entry, module] of Object.entries({
    'hazel-web': hazel,
    'hazel-web/testing': testing,
    'hazel-web/inspector': inspector,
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
