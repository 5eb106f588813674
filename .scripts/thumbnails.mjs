// node .scripts/thumbnails.mjs [id...]
// Takes the pictures on the site's cards from the running examples. With no ids, it takes them all.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchLightChromium } from '../test/support/find-chromium.mjs';
import { filesUnder, serve } from '../test/support/server.mjs';
import { exampleIds } from '../test/support/site.mjs';
import { root } from './install.mjs';
import { buildSite } from './site.mjs';

const [WIDTH, HEIGHT, SCALE] = [800, 600, 0.6];
const folder = join(root, 'sandbox/site/thumbnails');
const site = join(root, 'out/thumbnail-site');

/** Steps of a tenth of a second spare the software rasteriser. */
const play = (page, seconds) =>
  page.evaluate(
    async (steps) => {
      for (let step = 0; step < steps; step++) await new Promise((resolve) => setTimeout(resolve, 0, app.step(0.1)));
    },
    Math.round(seconds * 10),
  );

async function hold(page, key, seconds) {
  await page.keyboard.down(key);
  await play(page, seconds);
  await page.keyboard.up(key);
}

const start = async (page) => {
  await hold(page, 'Enter', 0.1);
  await play(page, 1);
};

/** What to do before the picture, for examples whose first screen shows too little. */
const POSES = {
  platformer: (page) => start(page).then(() => hold(page, 'ArrowRight', 1.2)),
  slingshot: (page) => start(page).then(() => play(page, 2)),
  'rope-bridge': (page) => start(page).then(() => hold(page, 'ArrowRight', 3)),
  brave: (page) => start(page).then(() => hold(page, 'ArrowRight', 1.5)),
  shooter: (page) => start(page).then(() => hold(page, 'Space', 5)),
  async paint(page) {
    for (const row of [150, 300, 450]) {
      await page.mouse.move(80, row);
      await page.mouse.down();
      for (let x = 80; x <= 720; x += 20) await page.mouse.move(x, row + 60 * Math.sin((x - 80) / 70));
      await page.mouse.up();
    }
  },
};

await buildSite(site);
mkdirSync(folder, { recursive: true });
const server = await serve(filesUnder(site, '/'));
const browser = await launchLightChromium();
for (const id of process.argv.length > 2 ? process.argv.slice(2) : exampleIds()) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.goto(`${server.url}/examples.html?example=${id}`);
  await page.addStyleTag({ content: '#leave, #controls { display: none !important }' });
  await page.evaluate(() => document.documentElement.classList.add('filled'));
  await page.waitForFunction(() => window.app?.frameCount > 0 && app.layers.at(0).name !== 'Loading');
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await play(page, 1.5);
  await POSES[id]?.(page);
  await play(page, 0.1);
  const cdp = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, width: WIDTH, height: HEIGHT, scale: SCALE };
  const { data } = await cdp.send('Page.captureScreenshot', { format: 'webp', quality: 78, clip });
  writeFileSync(join(folder, `${id}.webp`), data, 'base64');
  await page.close();
}
await browser.close();
server.close();
