import { Application, Layer, replay } from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

test('a game that reads the pixel ratio in a browser replays in Node', async (open) => {
  const page = await open({ deviceScaleFactor: 2 });
  const recording = await page.evaluate(() => {
    const view = new hz.CanvasWindow('canvas');
    const recorder = new hz.Recorder(view);
    const game = new hz.Application(view);
    game.pushLayer(layerWith({ onUpdate: () => view.pixelRatio }));
    game.step(0.1);
    window.devicePixelRatio = 3;
    game.step(0.1);
    return JSON.stringify(recorder.stop());
  });
  const ratios = [];
  await replay(recording, (window) => {
    const game = new Application(window);
    game.pushLayer(Object.assign(new Layer(), { onUpdate: () => ratios.push(window.pixelRatio) }));
    return game;
  });
  assert.equal(ratios, [2, 3]);
});

test.run();
