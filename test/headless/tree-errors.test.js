// No throw leaves a tree half attached or half removed.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { boom } from '../support/spy.js';

test('a label that is pinned to both sides is centred between them', () => {
  const { root, steps } = sceneRig();
  const group = new hz.SceneNode();
  const label = group.addChild(hz.pin(new hz.Label('Score'), { left: 100, right: 0, top: 0, bottom: 200 }));
  const sibling = group.addChild(new hz.SceneNode());
  root.addChild(group);
  steps(1);
  assert.equal([label.boundingBox.center, sibling.scene === root.scene], [{ x: 450, y: 400 }, true]);
});

class Rigid extends hz.SceneNode {
  get width() {
    return 0;
  }

  set width(_) {
    boom();
  }
}

test('when a pin throws as its group is added, the whole group still enters', () => {
  const { root, log, heard } = sceneRig();
  const group = new hz.SceneNode();
  group.addChild(hz.pin(new Rigid(), { left: 0, right: 0 }));
  const sibling = group.addChild(hz.pin(new hz.SceneNode({ onEnter: () => log.push('enter') }), { left: 7 }));
  assert.throws(() => root.addChild(group), /boom/);
  assert.equal([heard(), sibling.x], ['enter', 7]);
});

test('a pin that throws at the call is not kept', () => {
  const { root, steps } = sceneRig();
  const node = hz.pin(root.addChild(new Rigid()), { left: 7 });
  assert.throws(() => hz.pin(node, { left: 0, right: 0 }), /boom/);
  node.x = 0;
  steps(1);
  assert.is(node.x, 7);
});

test('removeAllChildren removes them all, even if one throws as it exits', () => {
  const { root, add } = sceneRig();
  add({ onExit: boom });
  add();
  assert.throws(() => root.removeAllChildren(), /boom/);
  assert.equal(root.children, []);
});

test('a clip gets its new mask, even if the old one throws as it exits', () => {
  const { root } = sceneRig();
  const clip = root.addChild(new hz.ClipNode({ mask: new hz.SceneNode({ onExit: boom }) }));
  const mask = new hz.SceneNode();
  assert.throws(() => (clip.mask = mask), /boom/);
  assert.ok(clip.mask === mask && clip.children.length === 1);
});

const FAILING = {
  'a row with a bad child': (node) => new hz.Row([node, 'text']),
  'a row with the same child twice': (node) => new hz.Row([node, node]),
  'a column with a bad option': (node) => new hz.Column([node], { gap: -1 }),
  'a panel with a bad skin': (node) => new hz.Panel([node], { skin: 'wood' }),
  'a scroll view with a bad option': (node) => new hz.ScrollView(node, { width: -1 }),
  'a clip with a bad option': (node) => new hz.ClipNode({ mask: node, width: -1 }),
};

for (const [name, create] of Object.entries(FAILING)) {
  test(`${name} leaves the caller’s nodes free`, () => {
    const node = new hz.SceneNode();
    assert.throws(() => create(node), /must be|expected|already a child/);
    assert.is(node.parent, undefined);
  });
}

test('a constructor that fails on a node with a parent leaves it with that parent', () => {
  const { root, add } = sceneRig();
  const node = add();
  assert.throws(() => new hz.Row([node]), /already a child/);
  assert.ok(node.parent === root);
});

test.run();
