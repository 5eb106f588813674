// No name that a user's subclass may choose meets an internal member of the built package.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ModifierFlags } from 'typescript/sync';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPublicApi } from '../../.scripts/api-declarations.mjs';
import { emitDeclarations, exportsOf, withProject } from '../../.scripts/api-program.mjs';
import { filesIn } from '../../.scripts/install.mjs';
import { PARAMETER_LETTERS, RESERVED_PREFIX, SHORT_MEMBERS } from '../../.scripts/internal-members.mjs';
import { buildScripts } from '../../.scripts/package.mjs';
import { buildSingleFile } from '../../.scripts/single-file.mjs';
import { engineSources } from '../../.scripts/sources.mjs';
import { makeInstances } from './instances.js';

const FOLDER = resolve('out/internal-members');
const load = (file) => import(pathToFileURL(file).href);

rmSync(FOLDER, { recursive: true, force: true });
buildScripts(`${FOLDER}/dist`);
const entries = emitDeclarations(FOLDER);
const entryFiles = Object.values(entries);
const source = engineSources()
  .map((file) => readFileSync(file, 'utf8'))
  .join();
const modules = await Promise.all(entryFiles.map((file) => load(file.replace(/\.d\.ts$/, '.js'))));
const hz = Object.assign({}, ...modules);
const classes = Object.entries(hz).filter(([, value]) => typeof value === 'function' && /^class\b/.test(value));
const instances = makeInstances(hz, classes);

/** For each export, the names that its declaration shows to a subclass. A `private` member is not one of them. */
const published = withProject(entryFiles, ({ checker }) => {
  const isPrivate = ({ declarations }) =>
    declarations.some((each) => each.resolve().modifierFlags & ModifierFlags.Private);
  const namesOf = (type) => checker.getPropertiesOfType(type).flatMap((each) => (isPrivate(each) ? [] : [each.name]));
  const symbols = entryFiles.flatMap((file) => exportsOf(checker, file));
  return new Map(
    classes.map(([name]) => {
      const { symbol } = symbols.find((each) => each.name === name);
      const [members, statics] = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)].map(
        namesOf,
      );
      return [name, { members, statics }];
    }),
  );
});

const LANGUAGE_OBJECTS = [Object.prototype, Function.prototype, Error.prototype, Error];

function keysOf(object) {
  if (!object || LANGUAGE_OBJECTS.includes(object)) return [];
  // A typed array's own keys are its indices.
  const names = Object.getOwnPropertyNames(object).filter((key) => !/^\d+$/.test(key));
  return [...names, ...keysOf(Object.getPrototypeOf(object))];
}

/** The members of an object and of its prototypes that are neither known nor reserved. */
const straysOf = (object, known) =>
  [...new Set(keysOf(object))].filter((key) => !known.includes(key) && !key.startsWith(RESERVED_PREFIX));

test('every member of every exported class is published or has the reserved prefix', () => {
  const strays = classes.flatMap(([name, type]) => {
    const { members, statics } = published.get(name);
    const instance = instances.get(name);
    return [
      ...straysOf(instance instanceof type ? instance : type.prototype, [...members, 'constructor']),
      ...straysOf(type, [...statics, 'length', 'name', 'prototype']),
    ].map((key) => `${name}.${key}`);
  });
  assert.equal(strays, [], `Make these #private, or start their names with "_": ${strays.join(', ')}`);
});

test('every exported class has an instance whose fields are checked', () => {
  const missing = classes.map(([name]) => name).filter((name) => !(instances.get(name) instanceof hz[name]));
  const reasons = missing.map((name) => `${name}: ${instances.get(name)}`);
  assert.equal(missing, [], `Give these their arguments in test/docs/instances.js:\n${reasons.join('\n')}`);
});

test('no published member starts with an underscore, since the build renames those', () => {
  const names = [...published.values()].flatMap(({ members, statics }) => [...members, ...statics]);
  assert.equal(
    names.filter((name) => /^_[a-z]/i.test(name)),
    [],
  );
});

test('no event has an internal field, which its text and a recording would show', () => {
  const events = [...instances.values()].filter((each) => each instanceof hz.EngineEvent);
  assert.ok(events.length > 10);
  assert.equal(
    events.filter((event) => Object.keys(event).some((key) => key.startsWith(RESERVED_PREFIX))).map(String),
    [],
  );
});

test('a subclass may use every name that the source gives to an internal member', () => {
  const names = new Set(source.match(/(?<=\.)_[a-z]\w*/g));
  assert.ok(names.size > 100);
  const fields = Object.fromEntries([...names].map((name) => [name, 1]));
  const app = Object.assign(new hz.Application(Object.assign(new hz.HeadlessWindow(), fields)), fields);
  const { root } = app.pushLayer(Object.assign(new hz.SceneLayer(), fields));
  const other = root.addChild(new hz.ColorNode(0));
  const item = root.addChild(Object.assign(new hz.ColorNode(0), fields));
  item.x = 999;
  app.step(0.1);
  assert.equal([root.x, other.x, item.x], [0, 0, 999]);
  for (const object of [app, app.window, root.scene, item]) assert.ok([...names].every((name) => object[name] === 1));
  app.close();
});

const typingsIn = (folder) =>
  filesIn(`node_modules/${folder}`)
    .filter((file) => file.endsWith('.d.ts') && statSync(file).isFile())
    .map((file) => readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, ''));

test('no shortened member is public, belongs to the platform or a library, or is reached by a string', () => {
  const api = readPublicApi(entries);
  // Only the command uses esbuild, and the build renames nothing there.
  const libraries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies).filter(
    (name) => name !== 'esbuild',
  );
  const declarations = [
    ...[...Object.values(api.entries).flat(), ...api.unexported].map(({ code }) => code),
    ...['@typescript', ...libraries].flatMap(typingsIn),
  ];
  const taken = new Set([...declarations.join().match(/\w+(?=\??[:(<;])/g), ...source.match(/(?<=')\w+(?=')/g)]);
  assert.ok(['pushLayer', 'bindTexture', 'addFolder', 'KeyPressed'].every((name) => taken.has(name)));
  const unsafe = [...SHORT_MEMBERS.keys()].filter((name) => taken.has(name));
  assert.equal(unsafe, [], `Take these out of .scripts/short-members.json: ${unsafe.join(', ')}`);
});

test('no short name is one that the engine already uses for a property', () => {
  const used = new Set(source.match(/(?<=(?<!\\)[\w)\]?]\.)[\w$]+/g));
  assert.ok(used.has('x'));
  assert.equal(
    [...SHORT_MEMBERS.values(), ...PARAMETER_LETTERS].filter((name) => used.has(name)),
    [],
  );
});

test('the single file has the same names, and its code is ASCII, so that no charset can change them', async () => {
  const file = `${FOLDER}/dist/hazel-web.js`;
  buildSingleFile(`${FOLDER}/dist`);
  const { SceneNode } = await load(file);
  assert.equal(keysOf(new SceneNode()), keysOf(new hz.SceneNode()));
  assert.not.match(readFileSync(file, 'utf8').split('/*!\n')[0], /[^\0-~]/);
});

test.run();
