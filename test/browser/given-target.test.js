import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
/** A 40 by 40 design on this canvas, at a pixel ratio of 2, has bars of 20 pixels at the sides. */
const LETTERBOXED = { html: '<canvas style="display:block;width:60px;height:40px"></canvas>', deviceScaleFactor: 2 };

async function openLetterboxed(open) {
  const page = await open(LETTERBOXED);
  await page.evaluate(() => {
    start({ designSize: { width: 40, height: 40 } });
    window.boxOf = (source) => Object.values(hz.viewportOf(source));
  });
  return page;
}

test('viewportOf follows bars, the pixel ratio, a Framebuffer, a slide and a resize, and asks GL nothing', async (open) => {
  const page = await openLetterboxed(open);
  const seen = await page.evaluate(async () => {
    const seen = { beforeAnyFrame: boxOf(app.window) };
    const withoutQueries = (gl) => {
      gl.getParameter = () => 'asked';
      const box = boxOf(gl);
      delete gl.getParameter;
      return box;
    };
    const buffer = new hz.Framebuffer({ width: 8, height: 4 });
    renderOnce((gl) => {
      seen.layer = withoutQueries(gl);
      gl.viewport(1, 2, 3, 4);
      buffer.bind(gl);
      seen.bound = withoutQueries(gl);
      buffer.unbind(gl);
      seen.unbound = withoutQueries(gl);
    });
    const from = app.pushLayer(layerWith({ onRender: (gl) => (seen.sliding = withoutQueries(gl)) }));
    hz.replaceScene(from, new hz.Layer(), hz.slideTransition(1));
    app.step(0.5);
    await new Promise((resolve) => {
      app.pushLayer(layerWith({ onEvent: () => resolve((seen.onResize = boxOf(app.window))) }));
      app.window.canvas.style.height = '20px';
    });
    return seen;
  });
  assert.equal(seen, {
    beforeAnyFrame: [20, 0, 80, 80],
    layer: [20, 0, 80, 80],
    bound: [0, 0, 8, 4],
    unbound: [20, 0, 80, 80],
    sliding: [-20, 0, 80, 80],
    onResize: [40, 0, 40, 40],
  });
});

test('restoreTarget goes back to the framebuffer, viewport and scissor that the engine set', async (open) => {
  const page = await openLetterboxed(open);
  const seen = await page.evaluate(() => {
    const seen = {};
    const buffer = new hz.Framebuffer({ width: 2, height: 1 });
    const strayAndFill = (gl, color) => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.viewport(0, 0, 1, 1);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, 0, 0);
      hz.restoreTarget(gl);
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawQuad(20, 20, 40, 40, color);
      renderer.endScene();
    };
    renderOnce((gl) => {
      buffer.bind(gl);
      strayAndFill(gl, 0x00ff00);
      buffer.unbind(gl);
      seen.buffer = [...buffer.readPixels(gl)];
      strayAndFill(gl, 0xff0000);
    });
    return { ...seen, row: [19, 20, 99, 100].map((x) => hex(x, 79)) };
  });
  assert.equal(seen, {
    buffer: [0, 255, 0, 255, 0, 255, 0, 255],
    row: ['000000', 'ff0000', 'ff0000', '000000'],
  });
});

test.run();
