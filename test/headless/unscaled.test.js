import {
  call,
  delay,
  ease,
  Layer,
  moveBy,
  repeat,
  repeatForever,
  reverse,
  rotateBy,
  sequence,
  spawn,
  speed,
  tween,
  unscaled,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

test('an unscaled timer ends a hit-stop that holds every other timer and action', () => {
  const { scene, add, steps, log, heard } = sceneRig();
  const node = add();
  node.runAction(moveBy(1, { x: 8, y: 0 }));
  scene.scheduleOnce(() => log.push('scaled'), 0.125);
  scene.timeScale = 0;
  scene.scheduleOnce(() => (scene.timeScale = 1), 0.5, { unscaled: true });
  steps(4, 0.125);
  assert.equal([node.x, heard(), scene.timeScale], [0, '', 1]);
  steps(1, 0.125);
  assert.equal([node.x, heard()], [1, 'scaled']);
});

test("an unscaled timer on every frame gets the app's dt", () => {
  const { scene, steps, log } = sceneRig();
  scene.timeScale = 4;
  scene.schedule((dt) => log.push(dt), { unscaled: true });
  steps(2, 0.25);
  assert.equal(log, [0.25, 0.25]);
});

test('an unscaled action gives, at any timeScale, what the plain action gives at 1', () => {
  const move = moveBy(0.5, { x: 10, y: 4 });
  const kinds = [move, ease(move, 'backOut'), sequence(move, spawn(rotateBy(0.3, 2), move)), repeatForever(move)];
  const trackOf = (action, timeScale) => {
    const { scene, add, steps } = sceneRig();
    const node = add();
    const running = node.runAction(action);
    scene.timeScale = timeScale;
    return Array.from({ length: 12 }, () => {
      steps(1, 0.1);
      return [node.x, node.y, node.rotation, running.isDone];
    });
  };
  for (const action of kinds)
    for (const timeScale of [0, 0.3, 5]) assert.equal(trackOf(unscaled(action), timeScale), trackOf(action, 1));
});

test('an unscaled tween can bring timeScale back from 0', async () => {
  const { scene, root, steps } = sceneRig();
  scene.timeScale = 0;
  const running = root.runAction(unscaled(unscaled(tween(1, scene, { timeScale: 1 }))));
  steps(2, 0.25);
  assert.is(scene.timeScale, 0.5);
  steps(2, 0.25);
  assert.is(await running, true);
});

test('unscaled work waits for a paused node, and under a layer that pauses it', () => {
  const { app, add, steps, log, heard } = sceneRig();
  const node = add();
  node.runAction(unscaled(sequence(delay(1), call(log.push.bind(log, 'action')))));
  node.scheduleOnce(() => log.push('timer'), 1, { unscaled: true });
  node.paused = true;
  steps(2, 1);
  node.paused = false;
  const menu = app.pushOverlay(new Layer({ pausesBelow: true }));
  steps(2, 1);
  assert.is(heard(), '');
  app.popOverlay(menu);
  steps(1, 1);
  assert.match(heard(), /^action .*timer$/);
});

test('at a timeScale of 0, frames are asked for only while unscaled work is left', () => {
  const starts = [
    (node) => node.runAction(unscaled(delay(0.3))),
    (node) => node.scheduleOnce(() => {}, 0.3, { unscaled: true }),
    (node) => node.schedule(() => {}, { times: 3, unscaled: true }),
  ];
  for (const start of starts) {
    const { app, scene, add, steps } = sceneRig();
    scene.timeScale = 0;
    add().runAction(delay(9));
    start(add());
    const asksForFrame = () => {
      let asks = false;
      app.requestFrame = () => (asks = true);
      steps(1, 0.1);
      return asks;
    };
    assert.equal(Array.from({ length: 4 }, asksForFrame), [true, true, false, false]);
  }
});

test('an unscaled action inside another is refused, with the remedy', () => {
  const part = unscaled(moveBy(1, { x: 1, y: 0 }));
  const makers = {
    sequence: () => sequence(delay(1), part),
    spawn: () => spawn(part),
    repeat: () => repeat(part, 2),
    repeatForever: () => repeatForever(part),
    ease: () => ease(part, 'sineIn'),
    speed: () => speed(part, 2),
    reverse: () => reverse(part),
  };
  for (const [name, make] of Object.entries(makers)) assert.throws(make, new RegExp(`Write unscaled\\(${name}\\(`));
  assert.throws(() => unscaled(3), /unscaled: expected an action, but got 3/);
  assert.throws(() => sceneRig().scene.schedule(() => {}, { unscaled: 1 }), /unscaled must be true or false/);
});

test.run();
