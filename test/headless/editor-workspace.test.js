import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { editorRig } from '../support/editor-rig.js';
import { sceneText } from '../support/scene-files.js';

const ROOT = { id: 'root', type: 'Node' };
const box = (id, properties = {}) => ({ id, type: 'ColorNode', properties: { name: id, ...properties } });
const scene = (...nodes) => sceneText([ROOT, ...nodes]);
const instance = (prefab, more) => ({ id: 'one', prefab, ...more });
const [LEVEL, CRATE] = ['level.scene.json', 'props/crate.scene.json'];
const PROJECT = { [LEVEL]: scene(box('a')), [CRATE]: sceneText([box('crate'), box('lid')]) };
const moveTo = (x, id = 'a') => ({ changes: [[id, { x }]] });
const xOf = (nodes) => nodes[1].properties.x;
const said = ({ editor }, pattern) => assert.match(editor.messages.join('\n'), pattern);

/** A level with one unsaved edit. */
async function edited(project = PROJECT) {
  const rig = await editorRig(project);
  await rig.run('setProperties', moveTo(1));
  return rig;
}

/** Makes each write wait until the returned function is called. */
function holdWrites(files) {
  const { write } = files;
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  files.write = (...values) => gate.then(() => write(...values));
  return release;
}

test('the first scene opens on start, and the last one on the next start', async () => {
  const rig = await editorRig(PROJECT);
  assert.is(rig.nodes()[1].id, 'a');
  await rig.run('openScene');
  await rig.answer('Open', CRATE);
  await rig.close();
  assert.is((await editorRig(rig.files)).nodes()[0].id, 'crate');
});

test('a new scene is suggested beside the pictures, and a bad name is asked for again', async () => {
  const rig = await editorRig({ 'public/art/hero.png': '', 'src/main.ts': '' });
  await rig.run('newScene');
  await rig.answer('Create', '../out');
  assert.match(rig.editor.question.message, /outside the project/);
  await rig.answer('Cancel');
  await rig.run('newScene');
  await rig.answer('Create');
  assert.is(rig.files.texts.get('public/art/level.scene.json'), rig.editor.sceneText);
});

test('a new scene gets the extension, and never takes a bad or used path', async () => {
  const rig = await editorRig(PROJECT);
  for (const path of ['', 'a/', '/a', 'C:\\a', 'a//b', '.git/a', 'a?', 'nul', 'node_modules/a', 'LEVEL', 7]) {
    await rig.run('newScene', path);
    assert.equal([...rig.files.texts], Object.entries(PROJECT), String(path));
  }
  said(rig, /level.scene.json exists already/);
  await rig.run('newScene', 'my #1 100%.json');
  assert.ok(rig.files.texts.has('my #1 100%.scene.json'));
});

test('a file with a byte order mark and CRLF opens', async () => {
  const rig = await editorRig({ [LEVEL]: `\ufeff${PROJECT[LEVEL].replaceAll('\n', '\r\n')}` });
  assert.is(rig.nodes()[1].id, 'a');
});

test('a damaged or newer file is reported with its line, and is never overwritten', async () => {
  const newer = scene().replace('"version": 1', '"version": 2');
  const rig = await edited({ ...PROJECT, 'new.scene.json': newer });
  await rig.run('open', 'new.scene.json');
  said(rig, /Could not open new.scene.json, line 3: It has version 2/);
  await rig.run('saveAs', 'new.scene.json');
  rig.files.change(LEVEL, '{\n<<<<<<< HEAD');
  await rig.run('save');
  assert.equal(rig.editor.question.choices, ['Save as a copy', 'Cancel']);
  assert.match(rig.editor.question.message, /level.scene.json, line 2/);
  assert.is(rig.files.texts.get('new.scene.json'), newer);
});

test('save as moves the addresses, also those that an undo brings back', async () => {
  const rig = await editorRig({ ...PROJECT, [LEVEL]: scene(instance(CRATE), { id: 'two', prefab: CRATE }) });
  await rig.run('select', ['two']);
  await rig.run('delete');
  await rig.run('saveAs', 'levels/two');
  assert.is(rig.nodes('levels/two.scene.json')[1].prefab, `../${CRATE}`);
  await rig.run('undo');
  assert.is(rig.nodes()[2].prefab, `../${CRATE}`);
  assert.is(rig.nodes(LEVEL).length, 3);
});

test('save as asks before it replaces a file, and refuses one that the scene contains', async () => {
  const rig = await edited();
  await rig.run('saveAs', CRATE);
  await rig.answer('Cancel');
  await rig.run('addPrefab', { path: CRATE });
  await rig.run('saveAs', CRATE);
  said(rig, /uses props\/crate.scene.json as a prefab/);
  assert.is(rig.files.texts.get(CRATE), PROJECT[CRATE]);
  await rig.run('undo');
  await rig.run('saveAs', CRATE);
  await rig.answer('Replace');
  assert.is(xOf(rig.nodes(CRATE)), 1);
});

test('a prefab is made from the selection, opened, changed, saved and seen in the level', async () => {
  const rig = await edited();
  await rig.run('select', ['a']);
  await rig.run('makePrefab');
  await rig.answer('Create');
  assert.equal(rig.nodes()[1], { id: 'a', parent: 'root', prefab: 'a.scene.json', properties: { x: 1 } });
  await rig.run('openPrefab');
  await rig.run('addNode', { type: 'Node' });
  const [added] = rig.editor.selection;
  await rig.run('closePrefab');
  await rig.answer('Save');
  await rig.run('select', [`a/${added}`]);
  assert.equal(rig.editor.selection, [`a/${added}`]);
});

test('a missing, damaged or cyclic prefab is reported with file and line, and survives saving', async () => {
  const overrides = { lid: { x: 3 } };
  for (const [text, pattern] of [
    [undefined, /level.scene.json, line 12: The prefab "p.scene.json" could not be loaded: there is no such file/],
    ['{\n\n!', /level.scene.json, line 12: .* p.scene.json, line 3/],
    [scene(instance(LEVEL)), /p.scene.json, line 12: .* would contain itself/],
    [scene(instance('p.scene.json')), /p.scene.json, line 12: .* contains itself/],
  ]) {
    const level = scene(instance('p.scene.json', { overrides }));
    const rig = await editorRig({ [LEVEL]: level, ...(text && { 'p.scene.json': text }) });
    said(rig, pattern);
    await rig.run('save');
    assert.equal(rig.nodes(LEVEL)[1].overrides, overrides);
  }
});

test('a prefab within a prefab is read again when its file changes', async () => {
  const rig = await editorRig({ [LEVEL]: scene(instance('p.scene.json')), 'p.scene.json': scene(instance(CRATE)) });
  rig.files.change(CRATE, PROJECT[CRATE]);
  await rig.editor.idle();
  await rig.run('select', ['one/one/lid']);
  assert.equal(rig.editor.selection, ['one/one/lid']);
});

test('a prefab that would contain the open file is neither added nor pasted', async () => {
  const rig = await editorRig({ ...PROJECT, [LEVEL]: scene(instance(CRATE)) });
  await rig.run('select', ['one']);
  await rig.run('copy');
  await rig.run('openPrefab');
  const before = rig.editor.sceneText;
  await rig.run('addPrefab', { path: LEVEL });
  await rig.run('paste');
  assert.is(rig.editor.sceneText, before);
  said(rig, /level.scene.json cannot be added[^]*cannot be pasted/);
});

test('nodes are cut from one scene and pasted into another, with their prefabs', async () => {
  const rig = await editorRig({ ...PROJECT, [LEVEL]: scene(instance(CRATE)) });
  await rig.run('select', ['one']);
  await rig.run('cut');
  assert.is(rig.nodes().length, 1);
  await rig.run('newScene', 'props/other');
  await rig.run('paste', 'some words');
  said(rig, /holds no nodes/);
  await rig.run('paste');
  assert.is(rig.nodes()[1].prefab, 'crate.scene.json');
  await rig.run('select', [`${rig.editor.selection[0]}/lid`]);
  assert.match(rig.editor.selection[0], /lid$/);
});

test('a file that changes reloads if nothing is unsaved, but not during a drag', async () => {
  const rig = await editorRig(PROJECT);
  await rig.run('select', ['a']);
  await rig.run('beginGroup', 'Move');
  rig.files.change(LEVEL, scene(box('a', { x: 9 })));
  await rig.editor.idle();
  assert.is(xOf(rig.nodes()), undefined);
  await rig.run('endGroup');
  assert.equal([xOf(rig.nodes()), rig.editor.selection], [9, ['a']]);
});

for (const [choice, onDisk, open] of [
  ['Overwrite', 1, 1],
  ['Load theirs', 9, 9],
  ['Cancel', 9, 1],
  ['Save as a copy', 9, 1],
])
  test(`saving over a changed file asks first: ${choice}`, async () => {
    const rig = await edited();
    rig.files.change(LEVEL, scene(box('a', { x: 9 })));
    await rig.run('save');
    await rig.answer(choice);
    if (choice === 'Save as a copy') await rig.answer('Save');
    assert.equal([xOf(rig.nodes(LEVEL)), xOf(rig.nodes())], [onDisk, open]);
    assert.is(rig.files.texts.has('level-2.scene.json'), choice === 'Save as a copy');
  });

test('changes that gave way to the file can be recovered in a later session', async () => {
  const first = await edited();
  await first.run('revertScene');
  await first.close();
  const rig = await editorRig(first.files);
  assert.is(xOf(rig.nodes()), undefined);
  await rig.run('recoverDraft');
  await rig.answer('Open');
  assert.is(xOf(rig.nodes()), 1);
});

test('a scene whose file is deleted stays open, and saving creates the file again', async () => {
  const rig = await editorRig(PROJECT);
  rig.files.change(LEVEL, undefined);
  await rig.editor.idle();
  await rig.close();
  const next = await editorRig(rig.files);
  await next.run('save');
  assert.is(next.nodes(LEVEL)[1].id, 'a');
});

test('a scene with no edits follows its file again once that is mended, also after a restart', async () => {
  for (const lost of [undefined, '<<<<<<< HEAD']) {
    const first = await editorRig(PROJECT);
    first.files.change(LEVEL, lost);
    await first.editor.idle();
    await first.close();
    const rig = await editorRig(first.files);
    rig.files.change(LEVEL, scene(box('a', { x: 9 })));
    await rig.editor.idle();
    assert.is(xOf(rig.nodes()), 9);
  }
});

test('a file that can no longer be read is reported, and saving offers a copy', async () => {
  const rig = await edited();
  rig.files.read = () => Promise.reject(new Error('Its encoding is not valid UTF-8.'));
  rig.files.change(LEVEL, 'in Latin-1');
  await rig.editor.idle();
  said(rig, /cannot be read. Its encoding/);
  await rig.run('save');
  assert.equal(rig.editor.question.choices, ['Save as a copy', 'Cancel']);
});

test('a first scene is suggested in public/, if the project has that folder', async () => {
  const rig = await editorRig({ 'public/robots.txt': '' });
  await rig.run('newScene');
  await rig.answer('Create');
  assert.ok(rig.files.texts.has('public/level.scene.json'));
});

test('a failed save says so and keeps the work', async () => {
  const rig = await edited();
  rig.files.write = () => Promise.reject(new Error('the disk is full'));
  await rig.run('save');
  said(rig, /Could not save level.scene.json: the disk is full\./);
  await rig.close();
  assert.is(xOf((await editorRig(rig.files)).nodes()), 1);
});

test('an edit during a save stays unsaved, and a second save follows the first', async () => {
  for (const savesTwice of [false, true]) {
    const rig = await edited();
    const release = holdWrites(rig.files);
    rig.editor.execute('save');
    await new Promise(setImmediate);
    rig.editor.execute('setProperties', moveTo(2));
    if (savesTwice) rig.editor.execute('save');
    release();
    await rig.editor.idle();
    assert.equal([xOf(rig.nodes(LEVEL)), rig.editor.question], [savesTwice ? 2 : 1, undefined]);
    await rig.run('open', CRATE);
    assert.is(/has unsaved changes/.test(rig.editor.messages.at(-1)), !savesTwice);
  }
});

test('unsaved changes and their history wait while another scene is open, also across a restart', async () => {
  const first = await edited();
  await first.run('open', CRATE);
  await first.run('open', LEVEL);
  await first.run('setProperties', moveTo(2));
  await first.run('open', CRATE);
  await first.close();
  const rig = await editorRig(first.files);
  said(rig, /level.scene.json has unsaved changes/);
  await rig.run('open', LEVEL);
  await rig.run('undo');
  assert.is(xOf(rig.nodes()), 1);
});

test('a draft whose file has changed since is restored, and does not overwrite it unasked', async () => {
  const first = await edited();
  await first.close();
  first.files.change(LEVEL, scene());
  const rig = await editorRig(first.files);
  said(rig, /Restored the unsaved changes[^]*has changed on disk/);
  await rig.run('save');
  assert.equal([xOf(rig.nodes()), rig.nodes(LEVEL).length], [1, 1]);
});

test('undoing all the edits of a scene whose file has changed keeps them for a redo', async () => {
  const rig = await edited();
  rig.files.change(LEVEL, scene());
  await rig.editor.idle();
  await rig.run('undo');
  await rig.run('redo');
  assert.is(xOf(rig.nodes()), 1);
});

test('a lost server is reported, and its return brings what has changed meanwhile', async () => {
  const rig = await editorRig(PROJECT);
  rig.files.notify({ type: 'connection', isConnected: false });
  rig.files.texts.set(LEVEL, scene(box('a', { x: 9 })));
  rig.files.notify({ type: 'connection', isConnected: true });
  await rig.editor.idle();
  said(rig, /The server has stopped/);
  assert.is(xOf(rig.nodes()), 9);
});

test('two editors on one file keep a draft each', async () => {
  const first = await edited();
  const second = await editorRig(first.files);
  said(second, /also open in another tab/);
  await second.run('setProperties', moveTo(2));
  await Promise.all([first.close(), second.close()]);
  const rig = await editorRig(first.files);
  const restored = xOf(rig.nodes());
  await rig.run('recoverDraft');
  await rig.answer('Open');
  assert.equal(
    [restored, xOf(rig.nodes())].sort((one, other) => one - other),
    [1, 2],
  );
});

test('any run of edits, undos, drags and saves comes back from its draft with its history', async () => {
  let rig = await editorRig(PROJECT);
  const twin = await editorRig(PROJECT);
  const { random } = twin.editor;
  const steps = [
    () => ['setProperties', moveTo(random.integer(0, 99))],
    () => ['setProperties', { changes: [['a', { name: 'long'.repeat(random.integer(0, 1) * 20_000) }]] }],
    () => ['beginGroup', 'Drag'],
    ...['undo', 'undo', 'redo', 'endGroup', 'cancelGroup', 'save'].map((name) => () => [name]),
  ];
  for (let round = 0; round < 12; round++) {
    for (const step of [...Array.from({ length: 12 }, () => random.pick(steps)()), ['endGroup']])
      await Promise.all([rig.run(...step), twin.run(...step)]);
    await rig.close();
    rig = await editorRig(rig.files);
    assert.is(rig.editor.sceneText, twin.editor.sceneText, `round ${round}`);
  }
  for (const name of [...Array(30).fill('undo'), ...Array(30).fill('redo')]) {
    await Promise.all([rig.run(name), twin.run(name)]);
    assert.is(rig.editor.sceneText, twin.editor.sceneText);
  }
});

test('selecting and dragging never write the whole scene into the draft', async () => {
  const rig = await editorRig({ [LEVEL]: scene(box('a'), ...Array.from({ length: 300 }, (_, n) => box(`n${n}`))) });
  const { stringify } = JSON;
  let characters = 0;
  JSON.stringify = (...values) => {
    const text = stringify(...values);
    characters += text?.length ?? 0;
    return text;
  };
  try {
    for (const step of [['select', ['a']], ['beginGroup', 'Move'], ['setProperties', moveTo(1)], ['endGroup']])
      await rig.run(...step);
  } finally {
    JSON.stringify = stringify;
  }
  assert.ok(characters > 0 && characters < 3000, `${characters} characters`);
});

test.run();
