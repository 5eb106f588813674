// Runs the two files that docs/three.md shows.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { samplesOf } from '../docs/manual.js';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';

const test = browserSuite();
const FOLDER = 'out/test/three';
const [BAR, BACKGROUND] = ['000000', '203040'];
/** The box's front meets the light at a cosine of 0.8. These are 0xff8040 times that in linear light, as sRGB. */
const BOX = [231, 115, 57];
let script;

test.before(async () => {
  mkdirSync(FOLDER, { recursive: true });
  for (const { path, code } of samplesOf({ text: readFileSync('docs/three.md', 'utf8') }))
    writeFileSync(`${FOLDER}/${path}`, code);
  // This copy of the engine replaces the page kit's, so that the helpers and the recipe share their classes.
  script = await bundleForPage(
    `import * as hz from 'hazel-web'; import * as main from './${FOLDER}/main.ts'; Object.assign(window, main, { hz });`,
  );
});

/** The canvas is 120 by 60 CSS pixels, so the view is 80 by 60, with bars of 20 at the sides. */
async function openRecipe(open) {
  const page = await open({
    html: '<canvas style="display:block;width:120px;height:60px"></canvas>',
    deviceScaleFactor: 2,
  });
  await page.addScriptTag({ content: script, type: 'module' });
  await page.waitForFunction(() => window.world);
  await page.evaluate((box) => {
    app.onDemand = true;
    /** The runs of colour in a row of pixels, as [colour, length]. A blended pixel at an edge is left out. */
    window.runsOf = (bytes) => {
      const runs = [];
      for (let at = 0; at < bytes.length; at += 4) {
        const color = [...bytes.subarray(at, at + 3)];
        const isBox = color.every((byte, channel) => Math.abs(byte - box[channel]) <= 1);
        const name = isBox ? 'box' : color.map((byte) => byte.toString(16).padStart(2, '0')).join('');
        if (runs.at(-1)?.[0] === name) runs.at(-1)[1]++;
        else runs.push([name, 1]);
      }
      return runs.filter(([, length]) => length > 1);
    };
    window.middleRow = () => {
      app.step(0);
      const { width, height } = app.window.canvas;
      return runsOf(pixels(0, height / 2, width, 1));
    };
  }, BOX);
  return page;
}

/** The front of the box is 2 units wide, and 4 from a camera that sees 45 degrees. */
const boxWidthIn = (viewportHeight) => viewportHeight / (4 * Math.tan(Math.PI / 8));

function assertRuns(runs, expected) {
  const isRight = ([name, length], index) => name === expected[index][0] && Math.abs(length - expected[index][1]) <= 2;
  assert.ok(
    runs.length === expected.length && runs.every(isRight),
    `${JSON.stringify(runs)} is not ${JSON.stringify(expected)}`,
  );
}

function viewOf(width, height, background = BACKGROUND) {
  const side = [background, (width - boxWidthIn(height)) / 2];
  return [side, ['box', boxWidthIn(height)], side];
}
const letterboxed = (bar, runs) => [[BAR, bar], ...runs, [BAR, bar]];
const FIRST_ROW = letterboxed(40, viewOf(160, 120));

test('three.js draws within the bars, under the widgets, through a resize, a context loss and another push', async (open) => {
  const page = await openRecipe(open);
  const frame = () => page.evaluate(() => (app.step(0), [...pixels()].join()));
  assertRuns(await page.evaluate(() => middleRow()), FIRST_ROW);
  const first = await frame();
  await page.evaluate(() => loseAndRestore(app.window));
  assert.ok((await frame()) === first, 'the frame after a loss differs');

  const [over, alone] = await page.evaluate(() => {
    const sliderRows = () => (app.step(0), [...pixels(0, 0, 240, 22)].join());
    const over = sliderRows();
    const ui = app.layers.at(1);
    app.popLayer(world);
    const alone = sliderRows();
    app.popLayer(ui);
    app.pushLayer(world);
    app.pushLayer(ui);
    return [over, alone];
  });
  assert.ok(over === alone && new Set(alone.split(',')).size > 10, 'three.js changed how the slider is drawn');
  assert.ok((await frame()) === first, 'the frame after another push differs');

  await page.evaluate(() => (Object.assign(app.window.canvas.style, { width: '160px', height: '90px' }), frames(2)));
  assertRuns(await page.evaluate(() => middleRow()), letterboxed(40, viewOf(240, 180)));
});

test("a slider's drag does not orbit the camera, and a drag elsewhere does", async (open) => {
  const page = await openRecipe(open);
  const drag = async ([x, y], to) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
    return page.evaluate(() => ({ size: slider.value, yaw: world.orbit.yaw, row: middleRow() }));
  };
  const slid = await drag([60, 53], [5, 10]);
  assert.equal([slid.size, slid.yaw], [0.5, 0]);
  // The box is now 1 unit wide, and its front is 4.5 from the camera.
  const width = 120 / (2 * 4.5 * Math.tan(Math.PI / 8));
  const side = [BACKGROUND, (160 - width) / 2];
  assertRuns(slid.row, letterboxed(40, [side, ['box', width], side]));

  const orbited = await drag([60, 10], [40, 10]);
  assert.is(orbited.size, 0.5);
  assert.ok(Math.abs(orbited.yaw - 100 * 0.006) < 1e-6, `the yaw is ${orbited.yaw}`);
  assert.ok(orbited.row.find(([name]) => name === 'box')[1] < width * 0.9, 'the front has not turned away');
});

test('three.js draws into a bound Framebuffer, under a backdrop filter, and in a slide', async (open) => {
  const page = await openRecipe(open);
  const { bound, canvas, filtered, sliding } = await page.evaluate(() => {
    const buffer = new hz.Framebuffer({ width: 80, height: 60 });
    const seen = {};
    world.onRender = (gl) => {
      buffer.bind(gl, 0x00ff00);
      Object.getPrototypeOf(world).onRender.call(world, gl);
      buffer.unbind(gl);
      seen.bound = runsOf(buffer.readPixels(gl, { x: 0, y: 30, width: 80, height: 1 }));
    };
    seen.canvas = middleRow();
    delete world.onRender;

    const swap = new hz.ShaderFilter({
      fragment: 'in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv).bgra; }',
    });
    hz.setBackdropFilters(app.layers.at(1), [swap]);
    seen.filtered = middleRow();
    hz.setBackdropFilters(app.layers.at(1), []);

    hz.replaceScene(world, new hz.Layer(), hz.slideTransition(1));
    app.step(0.5);
    return { ...seen, sliding: middleRow() };
  });
  assertRuns(bound, viewOf(80, 60, '00ff00'));
  assertRuns(canvas, letterboxed(40, [[BACKGROUND, 160]]));
  assert.equal(
    filtered.map(([name]) => name),
    [BAR, '403020', '3973e7', '403020', BAR],
  );
  const half = boxWidthIn(120) / 2;
  assertRuns(
    sliding,
    letterboxed(40, [
      ['box', half],
      [BACKGROUND, 160 - half],
    ]),
  );
});

test.run();
