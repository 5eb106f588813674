import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import * as assert from 'uvu/assert';
import { root } from '../../.scripts/install.mjs';
import { browserSuite } from '../support/browser.js';
import { edit, makeScratch, withServer } from './support/commands.js';
import { untilShown } from './support/pages.js';

const test = browserSuite();
const copy = makeScratch();
const NEEDED =
  '.scripts docs engine sandbox shaders README.md esbuild.mjs package.json package-lock.json tsconfig.json';
for (const name of NEEDED.split(' ')) cpSync(join(root, name), join(copy, name), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');

test('npm start serves on loopback, swaps an edited shader in place, keeps the place over an edited script, and opens the editor', (open) =>
  withServer('npm start', copy, async ({ url }) => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:/);
    const page = await open({ url: `${url}examples.html?example=post-effect`, viewport: { width: 500, height: 700 } });
    await page.waitForFunction(() => window.app?.frameCount > 5);
    await page.evaluate(() => (window.marker = 'same page'));

    const ripple = join(copy, 'sandbox/examples/post-effect/ripple.glsl');
    edit(ripple, 'vec4(scene * vignette, 1.0)', 'vec4(0.0, 1.0, scene.b, 1.0)');
    edit(join(copy, 'shaders/quad.frag.glsl'), '#if STENCIL_ONLY', 'fragColor = vec4(1.0);\n#if STENCIL_ONLY');
    const { width } = await page.locator('canvas').boundingBox();
    const tileCenter = Math.round(width * (2.5 / 12));
    await untilShown(page, tileCenter, tileCenter, '00ffff');
    assert.is(await page.evaluate(() => window.marker), 'same page');

    const frame = await page.evaluate(() => app.frameCount);
    edit(join(copy, 'sandbox/catalog.ts'), "'Post effect'", "'Edited title'");
    await page.getByRole('heading', { name: 'Edited title' }).waitFor();
    const notice = await page.locator('.hazel-place[data-state=live]').textContent();
    assert.ok(Number(/^Live at frame (\d+)\.$/.exec(notice)?.[1]) >= frame, notice);

    await page.goto(`${url}editor.html`);
    await page.waitForFunction(() => window.editor?.frameCount > 0);
    await page.close();
  }));

test('an asset that is added, edited or removed needs no restart, and a foreign host name is refused', (open) =>
  withServer('npm start', copy, async ({ url }) => {
    const page = await open({ url: `${url}examples.html?example=settings`, viewport: { width: 400, height: 400 } });
    const reloadFor = async (change) => {
      // The page hears of changes only once it has connected.
      await page.waitForLoadState('networkidle');
      await Promise.all([page.waitForEvent('load'), change()]);
    };
    const path = 'sandbox/examples/post-effect/assets/new folder/note #1.txt';
    const [file, address] = [join(copy, path), url + path.replace('#', '%23')];

    for (const text of ['added', 'edited']) {
      await reloadFor(() => {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      });
      assert.is(await (await fetch(address)).text(), text);
    }
    await reloadFor(() => rmSync(file));
    assert.is((await fetch(address)).status, 404);
    await page.close();

    const [foreign] = await once(get(url, { headers: { Host: 'example.com' } }), 'response');
    assert.is(foreign.resume().statusCode, 403);
  }));

test('an edited page of the manual shows by itself, and no game hears of the edit', (open) =>
  withServer('npm start', copy, async ({ url }) => {
    assert.is((await fetch(`${url}docs`)).url, `${url}docs/`);
    let heard = '';
    const [events] = await once(get(`${url}esbuild`), 'response');
    events.on('data', (text) => (heard += text));

    const page = await open({ url: `${url}docs/site.html` });
    edit(join(copy, 'docs/site.md'), '# The site', '# An edited title');
    await page.getByRole('heading', { name: 'An edited title' }).waitFor();
    assert.not.match(heard, 'event:');
    events.destroy();
    await page.close();
  }));

test.run();
