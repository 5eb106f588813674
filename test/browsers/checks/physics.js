import { mkdirSync, writeFileSync } from 'node:fs';
import { replay } from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import * as assert from 'uvu/assert';
import { PlaygroundGame } from '../../fixtures/replay-physics/playground.js';
import { bundleForPage } from '../../support/bundle.mjs';
import { library, SPLIT_LIBRARY, sendScript, withPhysicsSite } from '../../support/physics-site.js';
import { noteComplaints } from '../drivers/page.js';

const FRAMES = 3600;
const PAGE = `import * as hz from 'hazel-web';
  import { physicsAsset } from 'hazel-web/physics';
  import { snapshot } from 'hazel-web/testing';
  import { PlaygroundGame } from './test/fixtures/replay-physics/playground.js';
  Object.assign(window, { hz, physicsAsset, snapshot, PlaygroundGame });`;

/** Runs in the page. `play(count)` steps the game by uneven times, and rasterises only the last of those frames. */
async function startRecording(name) {
  const view = new hz.CanvasWindow('canvas');
  window.recorder = new hz.Recorder(view);
  window.app = new window[name](view);
  window.play = (count) => {
    const draws = ['clear', 'drawArrays', 'drawElements'];
    for (const draw of draws) view.gl[draw] = () => {};
    for (let frame = 1; frame <= count; frame++) {
      if (frame === count) for (const draw of draws) delete view.gl[draw];
      app.step(app.frameCount % 97 === 0 ? 0.09 : 0.004 + 0.025 * ((app.frameCount * 0.618) % 1));
    }
    return app.frameCount;
  };
  await hz.loaderOf(app).idle();
  play(2);
}

/** Replays the page's run in Node, which rejects at the first frame whose checksum differs. Returns the recording. */
async function verifyInNode(page, Game) {
  const { json, state } = await page.evaluate(() => ({
    json: JSON.stringify(recorder.stop()),
    state: snapshot(app, { precision: 12 }),
  }));
  const replayed = await replay(json, (window) => new Game(window));
  assert.ok(replayed.frameCount >= FRAMES);
  assert.is(replayed.frameCount, JSON.parse(json).checksums.length);
  assert.is(snapshot(replayed, { precision: 12 }), state);
  replayed.close();
  return json;
}

export function checkPhysics(check, { name }) {
  let script;
  const checkSite = (title, run, files) =>
    check(title, async (open) => {
      script ??= await bundleForPage(PAGE, SPLIT_LIBRARY);
      const head = `<script>(${noteComplaints})()</script>`;
      await withPhysicsSite({ script, head, files }, async (server) => run(await open({ url: server.base }), server));
    });

  checkSite('3,600 frames with every shape and joint replay in Node to the same checksums', async (page) => {
    await page.evaluate(startRecording, 'PlaygroundGame');
    for (let round = 0, frame = 0; frame < FRAMES; round++) {
      const { x, y } = await page.evaluate(() => (play(100), app.scene.weight.position));
      await page.mouseMove(Math.round(x), Math.round(300 - y));
      await page.mouseDown();
      await page.mouseMove(round % 2 ? 120 : 290, 60);
      await page.evaluate(() => play(50));
      await page.mouseUp();
      await page.press('k');
      frame = await page.evaluate(() => play(250));
      if (round > 0) continue;
      // This is the source of test/fixtures/replay-physics/recording.json.
      mkdirSync('out/recordings', { recursive: true });
      writeFileSync(
        `out/recordings/playground-${name}.json`,
        await page.evaluate(() => JSON.stringify(recorder.recording)),
      );
    }
    const { began, ended, drained, drags, kicks } = await page.evaluate(() => app.scene.counts);
    assert.ok(
      began > 500 && ended > 500 && drained > 50 && drags > 4 && kicks > 4,
      String([began, ended, drained, drags, kicks]),
    );
    const json = await verifyInNode(page, PlaygroundGame);

    class Nudged extends PlaygroundGame {
      step(dt) {
        if (this.frameCount === 200) this.scene.weight.applyImpulse({ x: 0.01, y: 0 });
        super.step(dt);
      }
    }
    const difference = await replay(json, (window) => new Nudged(window)).catch((error) => error);
    assert.is(difference.name, 'ReplayDifference');
    assert.ok(difference.frame > 200 && difference.frame < 210, `it differs at ${difference.frame}`);
  });

  const failures = {
    'is missing': undefined,
    'breaks off': (response) => {
      response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': library.length });
      response.write(library.subarray(0, 50_000), () => response.destroy());
    },
  };
  for (const [failure, file] of Object.entries(failures)) {
    checkSite(
      `a physics library that ${failure} is an AssetError, and a click on the loading layer tries again`,
      async (page, server) => {
        await page.evaluate(() => {
          window.app = new hz.Application(new hz.CanvasWindow('canvas'));
          const onFailed = ([error]) => (window.outcome = String(error));
          const onLoaded = ({ physics }) => (window.outcome = physics.version);
          app.pushLayer(new hz.LoadingLayer({ physics: physicsAsset() }, onLoaded, { onFailed }));
          app.run();
        });
        const nextOutcome = async () => {
          await page.waitFor(() => window.outcome);
          return page.evaluate(() => [outcome, (window.outcome = undefined)][0]);
        };
        assert.match(await nextOutcome(), /^AssetError: Could not load "physics".*the physics library did not load/);
        server.files['rapier.js'] = sendScript(library);
        await page.click(50, 50);
        // Firefox remembers a failed import until the page is loaded again.
        assert.match(await nextOutcome(), name === 'firefox' ? /^0\.20\.0$|reload the page/ : /^0\.20\.0$/);
      },
      { 'rapier.js': file },
    );
  }
}
