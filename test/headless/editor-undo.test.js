// Random edits through the editor's commands. After each, the file loads in a game and the viewport shows that file.
import { Application, HeadlessWindow, Random, SceneLayer } from 'hazel-web';
import { Editor } from 'hazel-web/editor';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { memoryFiles } from '../support/memory-files.js';
import { near } from '../support/near.js';
import { ownSchemas, Spin, schemas } from '../support/scene-classes.js';
import { FOLDER, loadScene, sceneText } from '../support/scene-files.js';

const LEVEL = 'levels/one.scene.json';
const box = (id, properties, extra) => ({
  id,
  type: 'ColorNode',
  properties: { width: 8, height: 8, ...properties },
  ...extra,
});
const spin = (id, target) => ({ id, type: 'Spin', properties: { speed: 0, target: { $ref: target } } });
const FILES = {
  [LEVEL]: sceneText([
    { id: 'root', type: 'Node' },
    box('a', { x: 30, rotation: 0.5, scaleX: 2 }, { components: [spin('s', 'c/lid')] }),
    box('b', { y: 20, flipX: true }, { parent: 'a' }),
    { id: 'c', prefab: '../crate.scene.json', properties: { x: -40 }, overrides: { lid: { color: '#00ff00' } } },
    box('d', { x: 3 }, { parent: 'c/lid' }),
  ]),
  'crate.scene.json': sceneText([
    box('top', { scaleY: 3 }, { components: [spin('turn', 'lid')] }),
    box('lid', { y: 9 }),
  ]),
};

async function openEditor(texts) {
  const files = memoryFiles(texts, { url: FOLDER });
  const editor = new Editor(new HeadlessWindow(), { files, project: { schemas: ownSchemas } });
  const run = async (command, value) => {
    editor.execute(command, value);
    await editor.idle();
  };
  await editor.idle();
  await run('open', LEVEL);
  return { editor, files, run };
}

const textsOf = ({ editor, files }) =>
  Object.fromEntries(new Map([[LEVEL], ...files.texts, [LEVEL, editor.sceneText]]));

/** The ids and paths of the nodes and components of a file. */
function idsIn(texts, path = LEVEL) {
  const found = { nodes: [], components: [] };
  for (const { id, prefab, components = [] } of JSON.parse(texts[path]).nodes) {
    found.nodes.push(id);
    found.components.push(...components.map((item) => item.id));
    if (!prefab) continue;
    const inner = idsIn(texts, new URL(prefab, FOLDER + path).href.slice(FOLDER.length));
    found.nodes.push(...inner.nodes.slice(1).map((each) => `${id}/${each}`));
    found.components.push(...inner.components.map((each) => `${id}/${each}`));
  }
  return found;
}

/** Where a game shows each box, and where each reference points, in an order that no move changes. */
async function asPlayed(texts) {
  const scene = new Application(new HeadlessWindow()).pushLayer(new SceneLayer());
  (await loadScene(texts, { schemas })).loadInto(scene);
  const placeOf = (node) => Object.values(node?.worldTransform ?? {}).map((value) => Math.round(value * 100) / 100);
  const boxes = scene.root.findAll((node) => node.width > 0).map((node) => [node.color, ...placeOf(node)]);
  const targets = scene.componentsOf(Spin).map(({ target }) => placeOf(target));
  return [...boxes, ...targets].sort((first, second) => String(first).localeCompare(String(second)));
}

/** Each gives the commands of one edit. Those in `KEEPS_LOOKS` must leave every box and reference where it was. */
function editsFor(random, { nodes, components }, serial) {
  const [node, own] = [() => random.pick(nodes), () => random.pick(nodes.slice(nodes.length > 1 ? 1 : 0))];
  const select = ['select', Array.from({ length: random.integer(1, 3) }, own)];
  const changes = () =>
    random.pick([
      { x: random.integer(0, 2) },
      { rotation: 1, scaleY: 0.5 },
      { x: undefined },
      { zOrder: random.integer(-1, 1) },
      { name: 'é"' },
    ]);
  const set = (id, values) => ['setProperties', { changes: [[id, values]] }];
  return {
    add: () => [['addNode', { type: 'ColorNode', properties: { width: 4, height: 4 }, parent: node(), before: own() }]],
    addPrefab: () => [['addPrefab', { path: 'crate.scene.json', parent: node() }]],
    set: () => [set(own(), changes())],
    settings: () => [set('', { timeScale: random.integer(1, 2), views: [{ exclude: [{ $ref: own() }] }] })],
    refer: () =>
      components.length > 0
        ? [set(random.pick(components), { target: { $ref: node() }, waypoints: [{ $ref: node() }] })]
        : [],
    drag: () => [
      ['beginGroup', 'Drag'],
      set(own(), changes()),
      set(own(), changes()),
      [random.pick(['endGroup', 'cancelGroup'])],
    ],
    delete: () => [['select', [own()]], ['delete']],
    duplicate: () => [select, ['duplicate']],
    paste: () => [select, [random.pick(['copy', 'cut'])], ['select', ['root']], ['paste']],
    addComponent: () => [select, ['addComponent', { type: 'Spin', properties: { speed: 0 } }]],
    removeComponent: () => (components.length > 0 ? [['removeComponents', [random.pick(components)]]] : []),
    revert: () => [select, ['revertPrefab']],
    undo: () => [['undo'], ['undo'], ['redo']],
    move: () => [select, ['moveNodes', { parent: node(), before: own() }]],
    makePrefab: () => [select, ['makePrefab', `props/${serial}.scene.json`]],
    unpack: () => [select, ['unpackPrefab']],
  };
}

const KEEPS_LOOKS = ['move', 'makePrefab', 'unpack'];
const REFUSALS = /part of a prefab|cannot be|holds no nodes|^(Saved|Made|Created|Opened)/;

async function playSeed(seed) {
  const [random, opened] = [new Random(seed), await openEditor(FILES)];
  const { editor, run } = opened;
  const first = editor.sceneText;
  let played = await asPlayed(textsOf(opened));
  for (let step = 0; step < 20; step++) {
    const [name, commandsOf] = random.pick(Object.entries(editsFor(random, idsIn(textsOf(opened)), step)));
    for (const [command, value] of commandsOf()) await run(command, value);
    const [before, after] = [played, (played = await asPlayed(textsOf(opened)))];
    if (KEEPS_LOOKS.includes(name)) near(after, before, 0.011, `after ${name}`);
  }
  assert.equal(
    editor.messages.filter((text) => !REFUSALS.test(text)),
    [],
  );

  assert.not.match(JSON.stringify(JSON.parse(editor.sceneText).nodes.filter(({ type }) => type)), /"[xy]":0[,}]/);

  // The editor has followed each edit by itself, and must show what a fresh one does.
  const fresh = await openEditor(textsOf(opened));
  for (const each of [editor, fresh.editor]) {
    each.execute('frameDesign');
    each.step(0);
  }
  assert.is(fresh.editor.sceneText, editor.sceneText);
  assert.is(snapshot(editor), snapshot(fresh.editor));
  assert.is(
    snapshot(editor).includes('ColorNode'),
    played.some((each) => each.length > 6),
  );

  const cross = (command) => {
    const texts = [editor.sceneText];
    for (let step = 0; step < 45; step++) {
      editor.execute(command);
      if (editor.sceneText !== texts.at(-1)) texts.push(editor.sceneText);
    }
    return texts;
  };
  cross('redo');
  const undone = cross('undo');
  assert.is(undone.at(-1), first);
  assert.equal(cross('redo'), undone.toReversed());
  return undone.length - 1;
}

test('any sequence of edits is undone and redone to the same bytes', async () => {
  const SEEDS = 10;
  let steps = 0;
  for (let seed = 1; seed <= SEEDS; seed++)
    steps += await playSeed(seed).catch((error) =>
      Promise.reject(Object.assign(error, { message: `With seed ${seed}: ${error.message}` })),
    );
  assert.ok(steps > 8 * SEEDS, `only ${steps} edits took effect`);
});

test('unknown kinds and properties survive edits, copies and saving', async () => {
  const strange = { glow: { levels: [1, { deep: null }] }, friend: { $ref: 'a' }, ['__proto__']: 5 };
  const text = sceneText([
    { id: 'root', type: 'Node' },
    { id: 'a', type: 'Dragon', properties: strange, components: [{ id: 'b', type: 'Hoard', properties: { gold: 9 } }] },
  ]);
  const { editor, files, run } = await openEditor({ [LEVEL]: text });
  await run('setProperties', { changes: [['a', { x: 4 }]] });
  await run('select', ['a']);
  await run('duplicate');
  await run('save');
  const [, dragon, copy] = JSON.parse(files.texts.get(LEVEL)).nodes;
  assert.equal(dragon, { ...JSON.parse(text).nodes[1], properties: { ...strange, x: 4 } });
  assert.equal(
    [copy.id, copy.properties.friend.$ref, copy.components[0].properties],
    [editor.selection[0], copy.id, { gold: 9 }],
  );
});

test.run();
