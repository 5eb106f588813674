import { startEditor } from 'hazel-web/editor';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { editorRig } from '../support/editor-rig.js';
import { memoryFiles } from '../support/memory-files.js';
import { sceneText } from '../support/scene-files.js';

const node = (id, parent = 'root', properties = {}) => ({ id, parent, type: 'Node', properties });
const FILES = {
  'crate.scene.json': sceneText([{ id: 'box', type: 'Node' }, node('lid', 'box')]),
  'level.scene.json': sceneText([
    { id: 'root', type: 'Node' },
    node('a', 'root', { x: 10 }),
    node('b'),
    node('c'),
    { id: 'crate', prefab: 'crate.scene.json' },
    node('extra', 'crate'),
  ]),
};

/** Selects some nodes, runs a command, and gives the rig with the ids of the file, each after its parent's. */
async function after(command, ids) {
  const rig = await editorRig(FILES);
  await rig.run('open', 'level.scene.json');
  await rig.run('select', ids);
  await rig.run(command);
  const paths = rig.nodes().map(({ id, parent = 'root' }) => (parent === 'root' ? id : `${parent}>${id}`));
  return { ...rig, order: paths.slice(1).join(' ') };
}

const UNCHANGED = 'a b c crate crate>extra';

test('siblings that are apart move together, in the order of the tree', async () => {
  assert.is((await after('moveDown', ['c', 'a'])).order, 'b crate crate>extra a c');
  assert.is((await after('moveUp', ['crate', 'b'])).order, 'b crate crate>extra a c');
});

test('a move with nowhere to go changes nothing, and leaves no step to undo', async () => {
  for (const [command, id] of [
    ['moveUp', 'a'],
    ['moveIn', 'a'],
    ['moveOut', 'a'],
    ['moveDown', 'crate'],
    ['moveUp', 'extra'],
  ]) {
    const { order, editor, run } = await after(command, [id]);
    assert.is(order, UNCHANGED);
    assert.equal(editor.messages, []);
    await run('select', []);
    await run('undo');
    assert.equal(editor.selection, [], `${command} has left a step`);
  }
});

test('a node that moves into the one above stays where it is in the world', async () => {
  const { order, nodes } = await after('moveIn', ['b']);
  assert.is(order, 'a a>b c crate crate>extra');
  assert.is(nodes()[2].properties.x, -10);
});

test('the root, a part of a prefab and nodes of different parents are refused with a reason', async () => {
  for (const [ids, reason] of [
    [['root'], 'The root'],
    [['crate/lid'], 'part of a prefab'],
    [['b', 'extra'], 'different parents'],
  ]) {
    const { order, editor } = await after('moveUp', ids);
    assert.is(order, UNCHANGED);
    assert.match(editor.messages.join(), reason);
  }
});

test('startEditor asks for an element', () => {
  assert.throws(() => startEditor('#editor', { files: memoryFiles() }), /startEditor: give an element .* "#editor"/);
});

test.run();
