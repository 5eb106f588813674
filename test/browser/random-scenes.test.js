// A loaded and a cloned scene draw exactly what the original does.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { SPLIT_LIBRARY, withPhysicsSite } from '../support/physics-site.js';
import { generatedFiles } from '../support/random-scene-files.js';
import { filesUnder, serve } from '../support/server.mjs';

const test = browserSuite();
const SEEDS = Number(process.env.SEEDS ?? 3);
const PAGE = `import './test/support/page-kit.js';
  import * as scenes from './test/support/random-scene.js';
  window.scenes = scenes;`;

/** For each seed, how many colours the original shows, and in how many bytes each copy's picture differs. */
async function compare({ seeds, base, generated }) {
  start();
  const assets = await scenes.loadRandomSceneAssets(app, base, generated);
  const pictureOf = (root) =>
    scenes.showing(app, root, () => {
      for (const dt of [0.1, 0.1]) app.step(dt);
      return pixels();
    });
  const results = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const original = scenes.randomScene(seed, assets);
    const { loaded, clone } = await scenes.copiesOf(original, app, base);
    const expected = pictureOf(original);
    const differences = [loaded, clone].map(
      (copy) => pictureOf(copy).filter((byte, at) => byte !== expected[at]).length,
    );
    results.push({ seed, colors: new Set(new Uint32Array(expected.buffer)).size, differences });
  }
  return results;
}

test('random scenes of every kind have the same pixels after loading and cloning', async (open) => {
  const examples = await serve(filesUnder('sandbox/examples', '/'), { 'Access-Control-Allow-Origin': '*' });
  try {
    await withPhysicsSite({ script: await bundleForPage(PAGE, SPLIT_LIBRARY) }, async ({ base }) => {
      const page = await open({ url: base });
      const given = { seeds: SEEDS, base: `${examples.url}/`, generated: generatedFiles() };
      for (const { seed, colors, differences } of await page.evaluate(compare, given)) {
        assert.ok(colors > 1000, `Seed ${seed} shows only ${colors} colours.`);
        assert.equal(differences, [0, 0], `Seed ${seed}`);
      }
    });
  } finally {
    examples.close();
  }
});

test.run();
