import * as hz from 'hazel-web';
import { monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { raise, rejectionOf } from '../support/tools.js';

/** A maker of apps with one scene, which has a hero that the arrows move along a line. */
const corridor = (build) => (window) => {
  const app = new hz.Application(window);
  const scene = app.pushLayer(new hz.SceneLayer());
  const hero = scene.root.addChild(new hz.ColorNode(0xffffff, { width: 20, height: 20 }));
  scene.schedule((dt) => {
    hero.x = Math.max(0, hero.x + 200 * dt * (scene.input.value('ArrowRight') - scene.input.value('ArrowLeft')));
  });
  build?.(scene, hero);
  return app;
};

test('finds a fault at the end of a long walk, and shrinks the way there to a press or two', async () => {
  const create = corridor((scene, hero) => scene.schedule(() => hero.x > 2000 && raise('The floor ends.')));
  const { recording } = await rejectionOf(monkey(create, { events: 2000, shrinkBudget: 20_000 }));
  assert.ok(recording.entries.filter((entry) => entry[0] === 'send').length <= 2);
  assert.is((await rejectionOf(hz.replay(recording, create))).message, 'The floor ends.');
});

test('counts the states that input leads to, and next to none of what changes by itself', async () => {
  const statesWith = async (build) => {
    const create = (window) => {
      const app = new hz.Application(window);
      build(app.pushLayer(new hz.SceneLayer()), app);
      return app;
    };
    return (await monkey(create, { events: 600, inputs: ['keyboard'] })).states;
  };
  const restless = (scene, app) => {
    const clock = scene.root.addChild(new hz.Label(''));
    scene.onUpdate = () => Object.assign(clock, { text: `Time ${app.time.toFixed(1)}`, x: 100 * app.time });
  };
  const dial = (scene) => {
    let position = 0;
    scene.onUpdate = () => (position = (position + scene.input.wasPressed('KeyN')) % 7);
    scene.onSnapshot = () => ({ position });
  };
  assert.is(await statesWith(() => {}), 1);
  assert.ok((await statesWith(restless)) <= 3);
  assert.is(await statesWith(dial), 7);
});

test('steers only with the kinds of input that it may use', async () => {
  const types = new Set();
  const create = corridor((scene) => (scene.onEvent = ({ type }) => void types.add(type.match(/^[A-Z][a-z]+/)[0])));
  await monkey(create, { events: 300, inputs: ['mouse'] });
  assert.equal(
    [...types].filter((type) => type !== 'Hover'),
    ['Mouse'],
  );
});

test('an onSnapshot that throws is no fault', async () => {
  await monkey(
    corridor((scene) => (scene.onSnapshot = () => raise('Not loaded yet.'))),
    { events: 100 },
  );
});

test.run();
