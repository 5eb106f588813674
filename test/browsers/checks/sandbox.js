import { mkdirSync, writeFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { exampleIds } from '../../support/site.mjs';

export function checkSandbox(check, { name }) {
  // test/browser/gallery.test.js opens every page in Chromium.
  if (name === 'chromium') return;
  check('the front page runs its game', async (open) => {
    const page = await open({ path: '/sandbox/' });
    await page.waitFor(() => document.querySelector('#game-canvas + div')?.innerHTML.includes('New game'));
    mkdirSync('out/screenshots', { recursive: true });
    writeFileSync(`out/screenshots/front-page-${name}.png`, await page.screenshot());
  });

  check("the manual's search finds an export", async (open) => {
    const page = await open({ path: '/sandbox/docs/recipes.html' });
    await page.waitFor(() => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '/', bubbles: true }));
      return document.querySelector('dialog[open] input');
    });
    await page.evaluate(() => {
      const input = Object.assign(document.querySelector('dialog[open] input'), { value: 'addCollider' });
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await page.waitFor(() => document.querySelector('[role=option] .name')?.textContent === 'addCollider');
  });

  check("Run starts an example's source in place of the built app", async (open) => {
    const page = await open({ path: '/sandbox/examples.html?example=hello' });
    await page.waitFor(() => window.app && document.querySelector('#source button.primary:enabled'));
    await page.evaluate(() => {
      window.builtApp = app;
      document.querySelector('#source button.primary').click();
    });
    await page.waitFor(() => builtApp.isClosed && app !== builtApp && app.frameCount > 0);
  });

  for (const id of exampleIds()) {
    check(`the sandbox's ${id} page loads and draws`, async (open) => {
      const page = await open({ path: `/sandbox/examples.html?example=${id}` });
      await page.waitFor(() => window.app?.frameCount > 0 && app.layers.at(0).name !== 'Loading');
      const { glError, colors } = await page.evaluate(async () => {
        // From here on it draws only what is asked for, which spares the software rasteriser.
        app.onDemand = true;
        for (let frame = 0; frame < 2; frame++) app.step(0.1);
        const { gl, canvas } = app.window;
        const pixels = new Uint32Array(canvas.width * canvas.height);
        gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
        return { glError: gl.getError(), colors: new Set(pixels).size };
      });
      assert.is(glError, 0);
      assert.ok(colors > 8, `the canvas has only ${colors} colours`);
      await page.waitFor(() => document.querySelector('#listing').textContent.includes('hazel-web'));
      mkdirSync('out/screenshots', { recursive: true });
      writeFileSync(`out/screenshots/${id}-${name}.png`, await page.screenshot());
    });
  }
}
