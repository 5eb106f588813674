import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { boom } from '../support/spy.js';
import { addButton, survivorsOf } from '../support/tools.js';

const AT = { x: 100, y: 100 };
const ACTIONS = {
  tap: (driver) => driver.tap(AT),
  click: (driver) => driver.click(AT),
  drag: (driver) => driver.drag(AT, { x: 0, y: 0 }),
  pinch: (driver) => driver.pinch(AT, 2),
  press: (driver) => driver.press('KeyA'),
  hold: (driver) => driver.hold('PadSouth', 1),
  type: (driver) => driver.type('a'),
};

for (const [name, act] of Object.entries(ACTIONS)) {
  test(`${name} leaves nothing down when a callback throws in the middle of it`, () => {
    const throwsOnPress = { onEvent: ({ type }) => /Began|Pressed/.test(type) && boom() };
    for (const hooks of [throwsOnPress, { onUpdate: boom }]) {
      const { app, scene } = sceneRig();
      const { input } = Object.assign(scene, hooks);
      assert.throws(() => act(new Driver(app)), /boom/);
      assert.equal([input.touches.size, ['left', 'KeyA', 'PadSouth'].filter((each) => input.isDown(each))], [0, []]);
    }
  });
}

test('a cleared trace keeps no node alive', async () => {
  const { app, root } = sceneRig();
  const driver = new Driver(app);
  const pressAndRemove = () => {
    const node = addButton(root, 'button', 100, 100);
    driver.touch(node);
    node.removeFromParent();
    return new Map([['node', new WeakRef(node)]]);
  };
  const refs = pressAndRemove();
  driver.trace.clear();
  assert.equal([await survivorsOf(refs), driver.trace.events], [[], []]);
});

test.run();
