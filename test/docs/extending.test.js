import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { extendingSamples } from './extending-samples.js';

/** Runs a section's sample and one frame. Returns its app, its scene and what it logged. */
function run(heading) {
  const app = new hz.Application(new hz.HeadlessWindow());
  const scene = app.pushLayer(new hz.SceneLayer());
  const logged = [];
  extendingSamples.get(heading).run({ ...hz, app, scene, console: { log: (value) => logged.push(String(value)) } });
  app.step(0);
  return { app, scene, logged };
}

for (const heading of ['A component', 'A system', 'A kind of node', 'App systems']) {
  test(`the sample of "${heading}" logs what its comment says`, () => {
    const { promised } = extendingSamples.get(heading);
    assert.is(promised.length, 1);
    assert.equal(run(heading).logged, promised);
  });
}

test('the sample widget takes a tap and a key', () => {
  const { app } = run('A widget');
  const driver = new Driver(app);
  const rating = hz.findByRole(app, 'slider');
  driver.tap(rating);
  driver.press('ArrowRight');
  assert.is(rating.stars, 4);
});

test('the sample listener turns its node when a loop is drawn', () => {
  const { app, scene } = run('A listener');
  const [board] = scene.root.children;
  const { TouchBeganEvent: Began, TouchMovedEvent: Moved, TouchEndedEvent: Ended } = hz;
  for (const event of [new Began(0, 400, 300), new Moved(0, 500, 350), new Moved(0, 402, 300), new Ended(0, 402, 300)])
    app.window.send(event);
  assert.is(board.runningActionCount, 1);
});

test.run();
