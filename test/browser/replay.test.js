import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import * as assert from 'uvu/assert';
import { BonusEvent } from '../fixtures/replay-v1/orchard.js';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { Market } from '../support/market.js';
import { rejectionOf } from '../support/tools.js';

const test = browserSuite();
const FRAMES = 150;
const options = { events: [BonusEvent] };
let script;
let played;

test.before(async () => {
  const entry = `import * as hz from 'hazel-web';
    import { monkey, snapshot } from 'hazel-web/testing';
    import { Market } from './test/support/market.js';
    import { BonusEvent } from './test/fixtures/replay-v1/orchard.js';
    class Saver extends hz.Application {
      async onEvent({ type }) { if (type !== 'WindowClose') throw new Error('The save failed.'); }
    }
    const findRejection = () => monkey((window) => new Saver(window)).catch((error) => error.message);
    Object.assign(window, { game: { hz, snapshot, Market, BonusEvent, findRejection } });`;
  script = await bundleForPage(entry, { format: 'iife', minify: true });
});

/** Minifiers rename classes. */
const withoutClasses = (text) => text.replace(/^( +)\S+/gm, '$1');

async function record(open) {
  const page = await open({ hasTouch: true });
  await page.addScriptTag({ content: script });
  await page.evaluate(() => {
    const { hz, Market } = game;
    const window = new hz.CanvasWindow('canvas');
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    globalThis.pad = { index: 0, id: 'Mock', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
    hz.enableGamepads(window);
    new hz.SettingsStore(
      new hz.Application(new hz.CanvasWindow(document.createElement('canvas'), { embedded: true })),
      'market',
      { visits: 0 },
    ).set('visits', 6);
    globalThis.recorder = new hz.Recorder(window);
    globalThis.app = new Market(window);
    app.run();
  });
  await page.waitForFunction(() => app.field.isAttached && app.layers.at(-1).name === 'Hud');
  await page.keyboard.type('Wi');
  await page.evaluate(() => (document.querySelector('canvas').style.width = '460px'));
  for (let round = 0; (await page.evaluate(() => app.frameCount)) < FRAMES || round === 0; round++) {
    await page.keyboard.down('ArrowRight');
    await page.touch.begin([0, 300, 280], [1, 40, 280]);
    await page.touch.move([0, 250 - round, 270], [1, 50, 270]);
    await page.keyboard.up('ArrowRight');
    await page.evaluate(() => (pad.buttons[0] = { pressed: true, value: 1 }));
    await page.touch.end(0, 1);
    await page.evaluate(() => {
      pad.buttons[0] = { pressed: false, value: 0 };
      app.window.send(new game.BonusEvent(100));
    });
    const apple = await page.evaluate(() => app.field.root.children.slice(1).map(({ x, y }) => ({ x, y }))[0]);
    await page.mouse.click(apple?.x ?? 5, 305 - (apple?.y ?? 5));
  }
  await page.evaluate(() => frames(2));
  return page.evaluate(() => ({ json: JSON.stringify(recorder.stop()), state: game.snapshot(app, { precision: 12 }) }));
}

test('real keys, fingers, mouse, pad and resize in a minified page replay in Node to the same state', async (open) => {
  played = await record(open);
  const { entries, checksums } = JSON.parse(played.json);
  assert.ok(checksums.length >= FRAMES);
  for (const kind of ['send', 'poll', 'size', 'arrive', 'read'])
    assert.ok(
      entries.some((entry) => entry[0] === kind),
      kind,
    );
  const app = await hz.replay(played.json, (window) => new Market(window), options);
  assert.is(withoutClasses(snapshot(app, { precision: 12 })), withoutClasses(played.state));
  assert.match(played.state, 'Visit 7, at 3Wi');
  assert.is(app.frameCount, checksums.length);
});

test('with one typed letter changed, Node names the frame and the label', async () => {
  const recording = JSON.parse(played.json);
  const index = recording.entries.findIndex((entry) => entry[2]?.data?.text === 'i');
  recording.entries[index][2].data.text = 'o';
  const difference = await rejectionOf(hz.replay(recording, (window) => new Market(window), options));
  assert.is(
    difference.frame,
    recording.entries.slice(0, index).filter((entry) => typeof entry === 'number').length + 1,
  );
  assert.is(difference.node.name, 'sign');
});

test('a page of another size replays it, deaf to live input, saves nothing, and is then live again', async (open) => {
  const page = await open({ html: '<canvas style="width: 200px; height: 200px"></canvas>' });
  await page.addScriptTag({ content: script });
  await page.evaluate((json) => {
    const window = new game.hz.CanvasWindow('canvas');
    globalThis.replay = new game.hz.Replay(json, window, { events: [game.BonusEvent] });
    globalThis.app = new game.Market(window);
    app.run();
  }, played.json);
  await page.waitForFunction(() => replay.frame > 20);
  await page.keyboard.type('zz');
  await page.waitForFunction(() => replay.isFinished && app.window.width === 200);
  assert.equal(
    await page.evaluate(() => [replay.difference?.message, replay.frame === replay.frameCount, localStorage.length]),
    [undefined, true, 0],
  );
  await page.keyboard.type('q');
  assert.match(await page.evaluate(() => game.snapshot(app)), 'at 3Wiq');
});

/** Lays text out by its measurements: wrapped, kerned, joined, and through `measureText`. It runs in the page too. */
function createSigns(hz, window, words) {
  const app = new hz.Application(window);
  const { root } = app.pushLayer(new hz.SceneLayer());
  const sign = root.addChild(new hz.Label(words, { x: hz.measureText(`${words}?`).width, wrapWidth: 70 }));
  sign.y = new hz.Label(`${words}!`, { fontSize: 31 }).width;
  root.schedule(() => (sign.text += `\t${app.frameCount}`), { times: 3 });
  return app;
}

test('two apps on a page each record their own text alone, and replay in Node', async (open) => {
  const page = await open({ html: '<canvas></canvas><canvas></canvas>' });
  const words = ['AVA To be سلام', 'AVA Quiz שלום'];
  await page.addScriptTag({ content: String(createSigns) });
  const recordings = await page.evaluate((words) => {
    const { hz } = globalThis;
    const windows = [...document.querySelectorAll('canvas')].map((canvas) => new hz.CanvasWindow(canvas));
    const recorders = windows.map((window) => new hz.Recorder(window));
    const apps = windows.map((window, index) => createSigns(hz, window, words[index]));
    for (let frame = 0; frame < 5; frame++) for (const app of apps) app.step(0.01);
    return recorders.map((recorder) => JSON.stringify(recorder.stop()));
  }, words);
  assert.equal(
    recordings.map((json) => ['|AV"', 'سلام', '|Q"', 'ש'].map((text) => json.includes(text))),
    [
      [true, true, false, false],
      [true, false, true, true],
    ],
  );
  for (const [index, json] of recordings.entries())
    assert.is((await hz.replay(json, (window) => createSigns(hz, window, words[index]))).frameCount, 5);
});

test('in a page too, the monkey takes a game’s unhandled rejection as a failure', async (open) => {
  const page = await open();
  await page.addScriptTag({ content: script });
  const message = await page.evaluate(() => game.findRejection());
  assert.match(message, /^The save failed\.[^]*This is enough to cause it/);
});

test.run();
