import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { recipeScript } from '../support/recipes.js';

const test = browserSuite();
const html = '<canvas id="game" style="display: block; width: 800px; height: 600px"></canvas>';
const BACKGROUND = [0x11, 0x15, 0x1f];

/** Opens a page that has run a recipe of docs/recipes.md. The test makes the frames, with `app.step`. */
async function run(open, title) {
  const page = await open({ html });
  await page.evaluate(`(async () => {
    const hz = { ...window.hz, Application: class extends window.hz.Application { run() {} } };
    ${recipeScript(title)}
  })().then(({ app }) => void (window.app = app))`);
  return page;
}

/** Makes a frame, and returns the RGB bytes at each of the points. */
const colorsAt = (page, dt, ...points) =>
  page.evaluate(
    ([dt, points]) => {
      app.step(dt);
      return points.map(([x, y]) => pixel(x, y));
    },
    [dt, points],
  );

test('bloom: light spreads from the bright disc and the gem, and not from the dim disc', async (open) => {
  const page = await run(open, 'Bloom');
  const [bright, dim, gem] = await colorsAt(page, 0, [200, 360], [400, 360], [600, 356]);
  assert.ok(bright[0] > 80, `beside the bright disc: ${bright}`);
  assert.equal(dim, BACKGROUND);
  assert.ok(gem[2] > 100 && gem[0] < 60, `beside the gem: ${gem}`);
});

test('lights: the torch lights the floor, except behind the crate', async (open) => {
  const page = await run(open, 'Lights');
  const [lit, shadow, far] = await colorsAt(page, 0, [100, 300], [500, 300], [790, 590]);
  assert.ok(lit[0] > 100, `in the light: ${lit}`);
  assert.ok(far[0] < 30 && far[2] > far[0], `out of the torch's reach: ${far}`);
  assert.ok(Math.abs(shadow[0] - far[0]) <= 2, `in the shadow: ${shadow}`);
});

test('hit flash: the enemy turns white, and fades back while the scene is frozen', async (open) => {
  const page = await run(open, 'Hit-stop');
  await page.keyboard.press('Space');
  await colorsAt(page, 0); // An action that starts in an update first runs in the next frame.
  assert.equal(await colorsAt(page, 0, [400, 300]), [[255, 255, 255]]);
  const [[, green]] = await colorsAt(page, 0.1, [400, 300]);
  assert.ok(green > 0x54 && green < 255, `green is ${green}`);
});

test('pixel art: the heart has hard edges, and moves by whole texels', async (open) => {
  const page = await run(open, 'Crisp pixel art');
  const rows = await page.evaluate(() =>
    [0.13, 0.24, 0.31].map((dt) => {
      app.step(dt);
      return [...pixels(0, 308, 800, 1).filter((_, index) => index % 4 === 0)];
    }),
  );
  const edges = rows.map((reds) => reds.indexOf(255));
  for (const reds of rows) {
    assert.equal(new Set(reds), new Set([BACKGROUND[0], 255]));
    assert.is(reds.filter((red) => red === 255).length, 7 * 16);
  }
  assert.ok(edges[0] < edges[1] && edges[1] < edges[2] && edges.every((x) => x % 16 === 0), `left edges: ${edges}`);
});

test.run();
