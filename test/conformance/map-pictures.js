import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../../.scripts/install.mjs';
import { bundleForPage } from '../support/bundle.mjs';
import { launchChromium } from '../support/find-chromium.mjs';
import { filesUnder, serve } from '../support/server.mjs';

/** Of 255, in each premultiplied channel. Two renderers round each blend differently. */
const TOLERANCE = 3;
const PAGE = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>';

/** Opens Chromium on a folder. `match` draws a map of it, and resolves to the share of pixels that a picture shares. */
export async function openMapPainter(folder) {
  const own = {
    '/': PAGE,
    '/page.js': await bundleForPage("import './test/conformance/map-page.js';", { ignoreAnnotations: true }),
  };
  const browser = await launchChromium();
  const server = await serve((path) => own[path] ?? filesUnder(folder, '/files/')(decodeURIComponent(path)));
  const page = await browser.newPage();
  await page.goto(server.url);
  return {
    async match(path, reference, withObjects = false) {
      const address = `files/${path.split('/').map(encodeURIComponent).join('/')}`;
      const url = await page.evaluate((given) => drawMap(...given), [address, withObjects]);
      const drawn = Buffer.from(url.split(',')[1], 'base64');
      mkdirSync(join(root, 'out/screenshots'), { recursive: true });
      writeFileSync(join(root, 'out/screenshots', `map-${path.replaceAll('/', '-')}.png`), drawn);
      return shareAlike(PNG.sync.read(drawn), PNG.sync.read(readFileSync(join(folder, reference))));
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

function shareAlike(drawn, reference) {
  const [size, wanted] = [drawn, reference].map(({ width, height }) => `${width}x${height}`);
  if (size !== wanted) throw new Error(`the drawing is ${size}, and the reference ${wanted}`);
  const channel = ({ data }, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  const isAlike = (at) => Math.abs(channel(drawn, at) - channel(reference, at)) <= TOLERANCE;
  let alike = 0;
  for (let at = 0; at < drawn.data.length; at += 4) {
    if (isAlike(at) && isAlike(at + 1) && isAlike(at + 2) && isAlike(at + 3)) alike++;
  }
  return alike / (drawn.width * drawn.height);
}
