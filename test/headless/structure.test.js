import { posix } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readEngineSources, resolveImport } from '../support/engine-sources.js';

/** A folder imports only from rows above its own. */
const ROWS = [
  'checks',
  'math',
  'events',
  'core',
  'browser',
  'gl',
  'renderer',
  'formats',
  'text audio',
  'assets renderer3d',
  'actions fsm collision',
  'scene',
  'tilemap particles filters positional-sound ui',
  'pathfinding ldtk lights rich-text',
  'schema',
  'diagnostics',
  'saves',
  'scene-files',
  'built-in-schemas',
  'index.ts',
  'physics dev',
  'testing inspector editor vite',
  'cli',
];

/** The same holds between subfolders. A folder's own files, written as `.`, come last, unless a row names one. */
const SUBFOLDER_ROWS = {
  formats: ['common', 'image sound', 'atlas font tiled ldtk particles', 'aseprite', '.'],
  scene: ['graph', 'input render', 'drawing', 'effects', 'lighting', 'nodes', '.'],
  ui: ['base', 'focus', 'gestures', 'dom', 'layout', 'widgets', 'text-field drag tooltip', '.'],
  ldtk: ['maps', '.'],
  diagnostics: ['common', 'trace replay', '.'],
  editor: ['model', 'core', 'workspace', 'viewport play', 'editor.ts', 'panels', '.'],
};

const sources = readEngineSources();
const folderOf = (file) => file.split('/')[1];
const rowOf = (file) => ROWS.findIndex((row) => row.split(' ').includes(folderOf(file)));
/** Imports of types count too. */
const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from|import)\s*\(?['"](\..+?)\.js['"]/g)].map((match) =>
    resolveImport(sources, file, match[1]),
  );

test('a folder imports only from the rows above it', () => {
  for (const file of sources.keys()) {
    assert.ok(rowOf(file) >= 0, `${file} is in no known folder`);
    for (const target of importsOf(file))
      assert.ok(folderOf(target) === folderOf(file) || rowOf(target) < rowOf(file), `${file} imports ${target}`);
  }
});

test('a subfolder imports only from the subfolders above it', () => {
  const subfolderOf = (file) => {
    const [, folder, name, ...rest] = file.split('/');
    return rest.length > 0 || SUBFOLDER_ROWS[folder].includes(name) ? name : '.';
  };
  for (const file of sources.keys()) {
    const rows = SUBFOLDER_ROWS[folderOf(file)];
    if (!rows) continue;
    const rankOf = (each) => rows.findIndex((row) => row.split(' ').includes(subfolderOf(each)));
    assert.ok(rankOf(file) >= 0, `${file} is in no known subfolder`);
    const wrong = importsOf(file)
      .filter((target) => folderOf(target) === folderOf(file) && subfolderOf(target) !== subfolderOf(file))
      .filter((target) => rankOf(target) >= rankOf(file));
    assert.equal(wrong, [], `${file} imports ${wrong.join(', ')}`);
  }
});

test('no two files import each other, even through others, except for types inside one folder', () => {
  const isSiblingType = (file, target) =>
    posix.dirname(file) === posix.dirname(target) &&
    !new RegExp(`^(import|export) (?!type )[^;]*'\\./${posix.parse(target).name}\\.js'`, 'm').test(sources.get(file));
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.not(trail.includes(file), `a cycle: ${[...trail, file].join(' > ')}`);
    if (!cleared.has(file))
      for (const target of importsOf(file)) if (!isSiblingType(file, target)) visit(target, [...trail, file]);
    cleared.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
});

test('the engine uses no function whose result differs between JavaScript engines', () => {
  for (const [file, text] of sources) {
    const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
    assert.not.match(code, /Math\.(a?sin|a?cos|a?tan|exp|log|pow|hypot|cbrt)|\*\*/, file);
  }
});

test.run();
