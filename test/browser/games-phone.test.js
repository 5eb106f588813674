import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { hostGallery, keepScreenshot, PHONE } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);
const SHAPES = [PHONE.viewport, { width: 844, height: 390 }];
const NARROWEST = { width: 320, height: 568 };
/** Each game's on-screen controls, from left to right. */
const THUMBS = {
  brave: ['Attack'],
  shooter: [],
  platformer: ['run', 'Jump'],
  slingshot: [],
  'rope-bridge': ['Back', 'Drive'],
};

/** The test makes the frames, which spares the software rasteriser. */
const step = (page, dt = 0) => page.evaluate((seconds) => app.step(seconds), dt);

async function turnTo(page, shape) {
  await page.setViewportSize(shape);
  await page.waitForFunction(({ width, height }) => app.window.width === width && app.window.height === height, shape, {
    polling: 10,
  });
  await step(page);
  assert.equal(await page.locator('#game').boundingBox(), { x: 0, y: 0, ...shape });
}

/** Where a control lies on the screen, by its element in the DOM mirror. It must be large enough, and all there. */
async function measure(page, name) {
  const box = await page.locator(`[role][aria-label="${name}"]`).last().boundingBox();
  const { width, height } = page.viewportSize();
  const where = `${name} at ${width}x${height}: ${JSON.stringify(box)}`;
  assert.ok(box.width >= 44 && box.height >= 44, where);
  assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, where);
  return box;
}

/** Measures the controls in each shape, and then taps the first. */
async function checkScreen(page, shapes, names, check) {
  for (const shape of shapes) {
    await turnTo(page, shape);
    for (const name of names) await measure(page, name);
    await check?.(shape);
  }
  const { x, y, width, height } = await measure(page, names[0]);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await step(page);
}

for (const [id, thumbs] of Object.entries(THUMBS))
  test(`${id} fills a phone either way up, with every target on the screen and 44 px or more`, async (open) => {
    const page = await openExample(open, id, PHONE);
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      app.clearColor = 0xff00ff; // Bare edges show in this colour.
    });
    assert.is(await page.evaluate(() => app.device), 'touch');
    await checkScreen(page, [...SHAPES, NARROWEST], ['Play', 'Sound']);

    await checkScreen(page, SHAPES, ['Pause', ...thumbs], async ({ width, height }) => {
      for (const name of thumbs) {
        const box = await measure(page, name);
        const gaps = [name === thumbs.at(-1) ? width - box.x - box.width : box.x, height - box.y - box.height];
        assert.ok(Math.max(...gaps) < 32, `${name} is in its corner`);
      }
      const { data } = PNG.sync.read(await keepScreenshot(page, `${id}-${width}x${height}`));
      const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
      assert.not.ok(pixels.includes(0xffff00ff), 'the scenery covers the canvas');
    });
    await checkScreen(page, [SHAPES[1], NARROWEST], ['Resume', 'Quit', 'Sound']);

    await page.evaluate(() => {
      app.round.finish('The imps are gone!', app.assets.won); // The games' longest heading.
      app.round.onOver();
    });
    await checkScreen(page, [NARROWEST, SHAPES[1]], ['Play again', 'Quit']);
  });

test.run();
