import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addButton, raise } from '../support/tools.js';

const FROM = { x: 100, y: 100 };
const TO = { x: 160, y: 130 };

function start() {
  const app = new hz.Application(new hz.HeadlessWindow());
  const scene = app.pushLayer(new hz.SceneLayer());
  const events = [];
  app.pushOverlay(new hz.Layer()).onEvent = (event) => void events.push(event);
  const heard = () => events.map(({ type, button, x, y }) => [type, button, x, y].filter(Boolean).join(' '));
  return { app, scene, events, heard, driver: new Driver(app) };
}

test('drags with each mouse button, a step on each frame', () => {
  for (const button of ['left', 'middle', 'right', 'back', 'forward']) {
    const { app, driver, heard } = start();
    driver.drag(FROM, TO, { button, seconds: 2 / 60 });
    assert.equal(heard(), [
      'MouseMoved 100 100',
      `MouseButtonPressed ${button} 100 100`,
      'MouseMoved 130 115',
      'MouseMoved 160 130',
      `MouseButtonReleased ${button} 160 130`,
    ]);
    assert.is(app.frameCount, 4);
  }
});

test('the movements of a drag add up to its length', () => {
  const { driver, events } = start();
  driver.hover({ x: 700, y: 500 });
  driver.drag(FROM, TO, { button: 'right' });
  const sum = (key) => Math.round(events.reduce((total, event) => total + (event[key] ?? 0), 0));
  assert.equal([sum('movementX'), sum('movementY')], [60, 30]);
});

test('every event of a drag has the given modifier keys and the held ones', () => {
  for (const button of ['middle', undefined]) {
    const { driver, events } = start();
    driver.down('AltLeft');
    driver.drag(FROM, TO, { button, shiftKey: true });
    assert.ok(events.slice(1).every(({ shiftKey, altKey, ctrlKey }) => shiftKey && altKey && !ctrlKey));
    driver.hover(FROM);
    assert.not(events.at(-1).shiftKey);
  }
});

test('buttons that are down share one mouse, and run no frame', () => {
  const { app, scene, driver, heard } = start();
  const [right, left] = [driver.mouseDown(FROM, 'right'), driver.mouseDown(FROM)];
  left.moveTo(TO);
  assert.ok(scene.input.isDown('left') && scene.input.isDown('right'));
  right.release();
  left.cancel();
  assert.equal(heard().slice(-2), ['MouseButtonReleased right 160 130', 'MouseButtonCancelled left 160 130']);
  assert.is(app.frameCount, 0);
});

test('refuses a button that is down already, or no longer', () => {
  const { driver } = start();
  const held = driver.mouseDown(FROM, 'right');
  assert.throws(() => driver.click(TO, 'right'), /driver.click: the right button is already down/);
  held.release();
  assert.throws(() => held.moveTo(TO), /no longer down/);
  driver.mouseDown(FROM, 'right');
  driver.loseFocus();
  driver.click(TO, 'right');
});

test('refuses bad options before it sends anything', () => {
  const { driver, events } = start();
  assert.throws(() => driver.drag(FROM, TO, { button: 2 }), /driver.drag: the button must be one of left/);
  assert.throws(() => driver.drag(FROM, TO, { buton: 'left' }), /buton/);
  assert.throws(() => driver.drag(FROM, 'there', { button: 'left' }), /expected a node/);
  assert.throws(() => driver.mouseDown(FROM, 'left', { shift: true }), /shift/);
  assert.equal(events, []);
});

test('a press that misses its node is cancelled', () => {
  const { scene, driver } = start();
  const [under] = ['under', 'lid'].map((name) => addButton(scene.root, name, 100, 100));
  assert.throws(() => driver.drag(under, TO, { button: 'left' }), /driver.drag: .*covered by ColorNode "lid"/);
  assert.throws(() => driver.mouseDown(under), /driver.mouseDown: .*covered by ColorNode "lid"/);
  assert.not(scene.input.isDown('left'));
});

test('an error in the middle of a drag cancels its button', () => {
  const { scene, driver, heard } = start();
  scene.scheduleOnce(() => raise('Broken.'), 0.1);
  assert.throws(() => driver.drag(FROM, TO, { button: 'middle' }), /Broken/);
  assert.match(heard().at(-1), 'MouseButtonCancelled middle');
  driver.drag(FROM, TO, { button: 'middle' });
});

test('a drag may close the app', () => {
  const { app, scene, driver } = start();
  scene.scheduleOnce(() => app.close(), 0.1);
  driver.drag(FROM, TO, { button: 'left' });
  assert.ok(app.isClosed);
});

test.run();
