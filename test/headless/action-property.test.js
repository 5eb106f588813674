import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';

function randomAction(random, depth) {
  const seconds = random.pick([0, 0.1, 0.25, random.next()]);
  const parts = () => Array.from({ length: random.integer(1, 3) }, () => randomAction(random, depth - 1));
  if (depth > 0 && random.chance(0.8))
    return random.pick([
      () => hz.sequence(...parts()),
      () => hz.spawn(...parts()),
      () => hz.repeat(randomAction(random, depth - 1), 2),
    ])();
  const value = 4 * random.next();
  const action = random.pick([
    hz.moveBy(seconds, { x: value, y: 1 }),
    hz.moveTo(seconds, { x: 1, y: value }),
    hz.scaleTo(seconds, value, 2),
    hz.fadeTo(seconds, value / 4),
    hz.rotateBy(seconds, value),
    hz.rotateTo(seconds, value),
    hz.tintTo(seconds, 0x808080),
    hz.delay(seconds),
  ]);
  return random.chance(0.4) ? hz.ease(action, random.pick(['quadInOut', 'backOut'])) : action;
}

// Common actions are played from packed numbers, and any action under `speed` is not.
test('an action gives exactly the values that it gives under a speed of 1, through seeded random interruptions', () => {
  forSeeds(25, (seed) => {
    const random = new hz.Random(seed);
    const { app, root, add } = sceneRig();
    const pair = [add(), add()];
    const valuesOf = ({ x, y, rotation, scaleX, scaleY, opacity }) => [x, y, rotation, scaleX, scaleY, opacity].join();
    const start = () => {
      const action = randomAction(random, 4);
      pair[0].runAction(action, 'tag');
      pair[1].runAction(hz.speed(action, 1), 'tag');
    };
    const interruptions = [
      (node) => (node.x += 3),
      (node) => (node.paused = !node.paused),
      (node) => (node.paused = false),
      (node) => (node.detach(), root.addChild(node)),
      (node) => node.getActionByTag('tag')?.stop(),
    ];
    for (let frame = 0; frame < 150; frame++) {
      if (frame % 30 === 0) start();
      if (random.chance(0.1)) pair.forEach(random.pick(interruptions));
      app.step(random.pick([1 / 60, 1 / 60, 0.1 * random.next()]));
      assert.is(valuesOf(pair[0]), valuesOf(pair[1]));
    }
  });
});

test.run();
