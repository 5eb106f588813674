import { mkdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { filesUnder, serve } from './server.mjs';
import { provideSite } from './site.mjs';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 860 } };

/** Hosts the static site for a suite, under a sub-path. Returns a function that opens an example. */
export function hostGallery(test) {
  let server;
  test.before(async () => {
    server = await serve(filesUnder(await provideSite(), '/some/where/'));
  });
  test.after(() => server?.close());

  return async (open, id, options = DESKTOP) => {
    const page = await open({ url: `${server.url}/some/where/?example=${id}`, ...options });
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

/** The canvas as the user sees it. */
export async function seeCanvas(page) {
  const clip = await page.locator('canvas').boundingBox();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }));
  const colors = new Set(new Uint32Array(data.buffer, data.byteOffset, width * height));
  const hex = (x, y) => data.toString('hex', ((height - 1 - y) * width + x) * 4).slice(0, 6);
  return { data, colors, hex };
}

/** Keeps a picture of the page in out/screenshots, for people to look at. */
export async function keepScreenshot(page, name) {
  mkdirSync('out/screenshots', { recursive: true });
  await page.screenshot({ path: `out/screenshots/${name}.png` });
}
