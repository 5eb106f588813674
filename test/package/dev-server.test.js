import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { root } from '../../.scripts/install.mjs';
import { browserSuite } from '../support/browser.js';
import { seeCanvas } from '../support/gallery.js';

const test = browserSuite();
const copy = mkdtempSync(join(tmpdir(), 'hazel-web-'));
let server;
let url;

test.before(async () => {
  for (const name of [
    '.scripts',
    'engine',
    'sandbox',
    'shaders',
    'esbuild.mjs',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  server = spawn(process.execPath, ['esbuild.mjs', 'serve'], { cwd: copy });
  url = await new Promise((resolve) => server.stdout.on('data', (text) => resolve(/http:\S+/.exec(text)[0])));
});
test.after(() => {
  server.kill();
  rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
});

const edit = (file, before, after) =>
  writeFileSync(join(copy, file), readFileSync(join(copy, file), 'utf8').replace(before, after));

async function untilShown(page, x, y, color) {
  while ((await seeCanvas(page)).hex(x, y) !== color) await page.waitForTimeout(100);
}

test('npm start serves on loopback, swaps an edited shader in place, and reloads for an edited script', async (open) => {
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  const page = await open({ url: `${url}?example=post-effect` });
  await page.waitForFunction(() => window.app?.frameCount > 5);
  await page.evaluate(() => (window.marker = 'same page'));

  edit('sandbox/examples/post-effect/ripple.glsl', 'vec4(scene * vignette, 1.0)', 'vec4(0.0, 1.0, scene.b, 1.0)');
  edit('shaders/quad.frag.glsl', '#if CUTOUT', 'fragColor = vec4(1.0);\n#if CUTOUT');
  const { width } = await page.locator('canvas').boundingBox();
  const tileCenter = Math.round(width * (2.5 / 12));
  await untilShown(page, tileCenter, tileCenter, '00ffff');
  assert.is(await page.evaluate(() => window.marker), 'same page');

  edit('sandbox/catalog.ts', "'Post effect'", "'Edited title'");
  await page.getByRole('heading', { name: 'Edited title' }).waitFor();
});

test.run();
