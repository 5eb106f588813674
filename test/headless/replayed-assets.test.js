import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { wavOf } from '../../.scripts/art/wav.mjs';
import { serveFiles } from '../support/file-server.js';

const silence = (seconds) => wavOf(new Float32Array(8000 * seconds), 8000);

/** Notes the frame in which it learns each thing. */
function gameOn(window, base, storage) {
  const app = new hz.Application(window);
  const notes = [];
  const note = (what) => notes.push(`${app.frameCount}: ${what}`);
  const settings = new hz.SettingsStore(app, 'game', { best: 0 }, { storage });
  const onLoaded = ({ beep }) => {
    note(`loaded, best ${settings.get('best')}, saved ${settings.set('best', 99)}`);
    hz.audioOf(app).play(beep, { onEnded: () => note('ended') });
  };
  const onFailed = ([{ reason }]) => note(reason);
  app.pushLayer(new hz.LoadingLayer({ beep: hz.soundAsset('beep.wav') }, onLoaded, { base, onFailed }));
  return Object.assign(app, { notes });
}

test('a replay repeats a failure, the frame of arrival, the length of a sound and the settings, and saves nothing', async () => {
  const { base, files, close } = await serveFiles({});
  const writes = [];
  const storageOf = (best) => ({
    getItem: () => JSON.stringify({ format: 'hazel-web-settings', version: 1, values: { best } }),
    setItem: () => writes.push(best),
  });
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = gameOn(window, base, storageOf(7));
  const play = async (framesBefore, framesAfter) => {
    for (let frame = 0; frame < framesBefore; frame++) app.step(0.1);
    await hz.loaderOf(app).idle();
    for (let frame = 0; frame < framesAfter; frame++) app.step(0.1);
  };
  await play(2, 1);
  files['beep.wav'] = silence(0.3);
  window.send(new hz.KeyPressedEvent('Space'));
  await play(4, 9);
  assert.equal(app.notes.slice(1), ['8: loaded, best 7, saved true', '11: ended']);
  assert.match(app.notes[0], /^3: .*404/);

  files['beep.wav'] = silence(0.6);
  const again = await hz.replay(JSON.stringify(recorder.stop()), (next) => gameOn(next, base, storageOf(1)));
  assert.equal([again.notes, writes], [app.notes, [7]]);
  close();
});

test.run();
