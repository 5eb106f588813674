import { readdirSync } from 'node:fs';
import * as engineInNode from 'hazel-web';
import * as testingInNode from 'hazel-web/testing';
import * as assert from 'uvu/assert';
import * as marketInNode from '../../support/market.js';
import { near } from '../../support/near.js';

/** Runs in the page and in Node. */
function sampleMathematics({ Random, sin, cos, tan, atan2, asin, acos, exp, ln, pow }) {
  const random = new Random(5);
  return Array.from({ length: 3000 }, (_, n) => {
    const [x, unit] = [random.range(-50, 50) * (n % 50 ? 1 : 1e12), random.next()];
    return [
      sin(x),
      cos(x),
      tan(x),
      atan2(x, unit),
      asin(unit),
      acos(unit),
      exp(unit * 99),
      ln(unit),
      pow(unit, x % 9),
    ].join();
  });
}

export function checkContent(check) {
  check(
    'sound files decode and stream to their length, and a list of files falls back past those that do not',
    async (open) => {
      const page = await open();
      const files = readdirSync('test/support/sounds');
      const { each, fallback, streamed } = await page.evaluate(async (names) => {
        const base = '/test/support/sounds/';
        const lengthAs = (asset) =>
          hz
            .loaderOf(start({}, document.createElement('canvas')))
            .load({ sound: asset }, { base })
            .then(({ sound }) => sound.duration, String)
            .finally(() => app.close());
        const lengthOf = (...choices) => lengthAs(hz.soundAsset(...choices));
        const lengths = {};
        for (const name of names) lengths[name] = await lengthOf(name);
        return {
          each: lengths,
          fallback: await lengthOf('tone.m4a', 'tone.aac', 'tone.ogg'),
          streamed: await lengthAs(hz.streamedSoundAsset('tone.ogg', 'tone.mp3')),
        };
      }, files);
      const refused = files.filter((file) => typeof each[file] === 'string');
      if (refused.length > 0) process.send({ note: `It does not decode ${refused.join(' or ')}.` });
      for (const file of files) {
        // AAC depends on codecs that the system may lack. It must then fail by name.
        if (/aac|m4a/.test(file) && refused.includes(file)) assert.match(each[file], /could not decode/);
        else near(each[file], 0.5, 0.08, file);
      }
      near([fallback, streamed], [0.5, 0.5], 0.08);
    },
  );

  check('a save comes back exactly after the page is loaded again', async (open) => {
    await (await open()).evaluate(async () => {
      const data = { items: new Map([['key', -0]]), tiles: Uint8Array.of(1, 2), name: '\ud800' };
      await new hz.SaveStore(start(), 'game').save('slot', data);
    });
    const loaded = await (await open()).evaluate(async () => {
      const saves = new hz.SaveStore(start(), 'game');
      const { items, tiles, name } = await saves.load('slot');
      await saves.remove('slot');
      return [Object.is(items.get('key'), -0), [...tiles], name.charCodeAt(0), await saves.list()];
    });
    assert.equal(loaded, [true, [1, 2], 0xd800, []]);
  });

  check('the portable functions and random numbers give the same bits as in Node', async (open) => {
    const page = await open();
    assert.equal(await page.evaluate(`() => (${sampleMathematics})(hz)`), sampleMathematics(engineInNode));
  });

  check('a recording of real keys, clicks and a resize replays in Node to the same checksums', async (open) => {
    const page = await open();
    await page.evaluate(() => {
      localStorage.clear();
      const view = new hz.CanvasWindow('canvas');
      window.recorder = new hz.Recorder(view);
      window.app = new kit.Market(view);
      app.run();
    });
    await page.waitFor(() => app.field.isAttached && app.layers.at(-1).name === 'Hud');
    await page.press('o', 'k');
    await page.evaluate(() => (app.window.canvas.style.width = '460px'));
    await page.keyDown('ArrowRight');
    do {
      const [x, y] = await page.evaluate(() => app.field.root.children.map((node) => [node.x, node.y])[1] ?? [5, 5]);
      await page.click(Math.round(x), Math.max(1, Math.round(300 - y)));
    } while (await page.evaluate(async () => (await frames(20), app.frameCount < 100)));
    await page.keyUp('ArrowRight');
    const { json, state } = await page.evaluate(async () => {
      await frames(2);
      return { json: JSON.stringify(recorder.stop()), state: kit.snapshot(app, { precision: 12 }) };
    });
    // A replay rejects at the first frame whose checksum differs.
    const replayed = await engineInNode.replay(json, (window) => new marketInNode.Market(window));
    assert.is(replayed.frameCount, JSON.parse(json).checksums.length);
    assert.is(testingInNode.snapshot(replayed, { precision: 12 }), state);
    assert.match(state, 'Visit 1, at 3ok');
  });
}
