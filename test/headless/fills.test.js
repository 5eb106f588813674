import { ColorFill, ColorNode, flash, SceneNode, sceneVersionOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

test('a bad fill or flash throws, and changes nothing', () => {
  const fill = new ColorFill({ amount: 0.5 });
  assert.throws(() => (fill.amount = 50), /fill.amount.*50/);
  assert.throws(() => (fill.color = 'red'), /fill.color.*"red"/);
  assert.throws(() => new ColorFill({ colour: 0 }), /"colour"/);
  assert.throws(() => flash(0xff0000, 0.2), /flash: the colour.*0.2/);
  assert.throws(() => new SceneNode().addComponent(fill), /this SceneNode draws nothing.*each sprite/);
  assert.equal([fill.amount, fill.color, fill.isAdded], [0.5, 0xffffff, false]);
});

test('a flash on a node that draws nothing is reported once', () => {
  const { add, steps } = sceneRig();
  add().runAction(flash(1));
  assert.throws(() => steps(1), /flash: this SceneNode draws nothing/);
  steps(1);
});

test('a flash changes the scene on each of its frames and when it is stopped, and then no more', () => {
  const { root, steps } = sceneRig();
  const node = root.addChild(new ColorNode(0));
  const running = node.runAction(flash(1));
  const isChangedBy = (call) => {
    const version = sceneVersionOf(node);
    call();
    return sceneVersionOf(node) !== version;
  };
  const step = () => steps(1);
  assert.equal([step, step, () => running.stop(), step].map(isChangedBy), [true, true, true, false]);
});

test.run();
