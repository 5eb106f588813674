import { Application, HeadlessWindow, LoadingLayer, ldtkAsset, loaderOf, Recorder, replay } from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Vault } from '../../sandbox/examples/ldtk/vault.js';

function createGame(window) {
  const app = new Application(window);
  const manifest = { project: ldtkAsset('sandbox/examples/ldtk/assets/vault.ldtk') };
  app.pushLayer(new LoadingLayer(manifest, ({ project }) => app.pushLayer(new Vault(project))));
  return app;
}

test("the example's gate stops the hero until its plate is pressed, and the walk replays", async () => {
  const window = new HeadlessWindow();
  const recorder = new Recorder(window);
  const app = createGame(window);
  const driver = new Driver(app, { frameRate: 20 });
  await loaderOf(app).idle();
  driver.until(() => app.layers.at(0) instanceof Vault);
  const vault = app.layers.at(0);

  driver.hold('ArrowRight', 2.5);
  assert.is(Math.round(vault.hero.x), 236);
  driver.hold('ArrowLeft', 2.6);
  driver.hold('ArrowUp', 0.6);
  driver.hold('ArrowDown', 0.6);
  driver.hold({ x: window.width - 1, y: vault.camera.worldToView(vault.hero).y }, 3.5);
  assert.match(vault.status.text, 'The cistern');

  const again = await replay(JSON.stringify(recorder.stop()), createGame);
  assert.is(again.layers.at(0).hero.x, vault.hero.x);
});

test.run();
