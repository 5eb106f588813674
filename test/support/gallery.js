import { mkdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { filesUnder, serve } from './server.mjs';
import { exampleIds, provideSite } from './site.mjs';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const DESKTOP = { viewport: { width: 1440, height: 860 } };

/** Hosts the static site for a suite, under a sub-path. Returns a function that opens a page by its relative URL. */
export function hostSite(test) {
  let server;
  test.before(async () => {
    server = await serve(filesUnder(await provideSite(), '/some/where/'));
  });
  test.after(() => server?.close());
  return (open, path, options = DESKTOP) => open({ url: `${server.url}/some/where/${path}`, ...options });
}

/** Hosts the static site for a suite. Returns a function that opens an example, and waits until it has loaded. */
export function hostGallery(test) {
  const openPage = hostSite(test);
  return async (open, id, options) => {
    const page = await openPage(open, `examples.html?example=${id}`, options);
    await page.waitForFunction(
      () => (window.app?.requestFrame(), window.app?.frameCount > 2) && app.layers.at(0)?.name !== 'Loading',
    );
    const box = await page.locator('#game').boundingBox();
    const view = await page.evaluate(() => ({ width: app.window.width, height: app.window.height }));
    /** From view coordinates to the page's. */
    const at = (x, y) => [box.x + (x / view.width) * box.width, box.y + (1 - y / view.height) * box.height];
    return Object.assign(page, { at });
  };
}

/** The canvas as the user sees it. `options` may set a `timeout` in milliseconds. */
export async function seeCanvas(page, options) {
  const clip = await page.locator('canvas').first().boundingBox(options);
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip, ...options }));
  const colors = new Set(new Uint32Array(data.buffer, data.byteOffset, width * height));
  const hex = (x, y) => data.toString('hex', ((height - 1 - y) * width + x) * 4).slice(0, 6);
  return { data, colors, hex };
}

/** Keeps a picture of the page in out/screenshots, for people to look at, and returns the PNG. */
export async function keepScreenshot(page, name) {
  mkdirSync('out/screenshots', { recursive: true });
  return page.screenshot({ path: `out/screenshots/${name}.png` });
}

/** The colours of a picture inside a box, without the box's outermost pixels. */
function colorsWithin({ data, width, height }, box) {
  const colors = new Set();
  for (let y = Math.ceil(box.y); y < Math.min(Math.floor(box.y + box.height), height); y++)
    for (let x = Math.ceil(box.x); x < Math.floor(box.x + box.width); x++)
      colors.add(data.readUInt32LE(4 * (y * width + x)));
  return colors;
}

/** Adds a test that each example draws on one device. `device` also names the screenshots. */
export function testEveryExample(test, openExample, device, options) {
  const ids = exampleIds();
  for (const id of ids)
    test(`${id} draws beside its source, on a ${device}`, async (open) => {
      const page = await openExample(open, id, options);
      await page.evaluate(() => void (window.requestAnimationFrame = () => 0)); // Spares the software rasteriser.
      await page.locator('#listing', { hasText: 'hazel-web' }).waitFor({ state: 'attached' });
      assert.is(await page.locator('#chooser li').count(), ids.length);
      assert.is(await page.evaluate(() => app.window.gl.getError()), 0);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'no sideways scroll');
      // The page's rounded corners alone account for a few dozen shades.
      await page.addStyleTag({ content: '#game { border-radius: 0 } #leave { display: none !important }' });
      const picture = PNG.sync.read(await keepScreenshot(page, `${id}-${device}`));
      assert.ok(
        colorsWithin(picture, await page.locator('canvas').boundingBox()).size > 8,
        'the canvas shows a picture',
      );
    });
}
