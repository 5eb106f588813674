import * as assert from 'uvu/assert';
import { countLeaks } from '../../support/leak-counter.js';
import { near } from '../../support/near.js';

const LAYOUTS = [
  '<canvas style="width: 700px; height: 500px"></canvas>',
  '<div style="width: 700px"><canvas width="70" height="50" style="width: 100%; height: 100%"></canvas></div>',
  '<canvas width="700" height="500"></canvas>',
  '<div style="display: flex; width: 700px; height: 500px"><canvas width="70" height="50" style="flex: 1"></canvas></div>',
];

export function checkWindow(check) {
  check('at ratio 1.25 the size of a canvas never feeds back, however it is laid out', async (open) => {
    for (const html of LAYOUTS) {
      const page = await open({ html });
      const sizes = await page.evaluate(async () => {
        // Not every driver can set the ratio. The layout, where a size would feed back, is real.
        window.devicePixelRatio = 1.25;
        const { window: view } = start();
        app.run();
        await frames(6);
        const resizes = spy.take().filter((type) => type === 'WindowResize');
        return [view.canvas.width, view.canvas.height, view.canvas.clientWidth, view.width, view.height, ...resizes];
      });
      assert.equal(sizes, [875, 625, 700, 700, 500], html);
    }
  });

  check('a parent that shrinks gives one resize event within two frames, and no more', async (open) => {
    const html = '<div style="width: 800px"><canvas style="width: 100%; height: 300px"></canvas></div>';
    const page = await open({ html });
    const heard = await page.evaluate(async () => {
      const resizesAfter = async (count) => {
        await frames(count);
        return spy.events
          .splice(0)
          .map(String)
          .filter((line) => line.startsWith('WindowResize'));
      };
      start().run();
      await frames(3);
      document.querySelector('div').style.width = '500px';
      return [await resizesAfter(2), await resizesAfter(5), app.window.canvas.width];
    });
    assert.equal(heard, [['WindowResize(width: 500, height: 300)'], [], 500]);
  });

  check("a design size follows the browser's window, and a click lands on what is drawn", async (open) => {
    const page = await open({ html: '<canvas style="display: block; width: 50vw; height: 250px"></canvas>' });
    await page.evaluate(() => void start({ designSize: { width: 100, height: 100 }, barColor: 0x0000ff }));
    try {
      await page.resize(700, 600);
      await page.waitFor(() => (app.step(0), app.window.canvas.width === 350));
      await page.click(225, 100);
      const { x, y, colors } = await page.evaluate(() => {
        const press = spy.events.find(({ type }) => type === 'MouseButtonPressed');
        drawOnce((renderer) => renderer.drawQuad(press.x, press.y, 2, 2, 0xff0000));
        return { x: press.x, y: press.y, colors: [hex(225, 150), hex(235, 150), hex(5, 5)] };
      });
      near([x, y], [70, 60], 1e-6);
      assert.equal(colors, ['ff0000', '000000', '0000ff']);
    } finally {
      await page.resize(900, 700);
    }
  });

  check('a canvas wider than any drawing buffer is drawn whole in the one that it gets', async (open) => {
    const page = await open({ html: '<canvas style="display: block; width: 40000px; height: 40px"></canvas>' });
    const { viewport, buffer, corner } = await page.evaluate(() => {
      const { gl } = start().window;
      const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
      drawOnce((renderer) => renderer.drawQuad(39_990, 30, 20, 20, 0xff0000));
      return {
        viewport: [...gl.getParameter(gl.VIEWPORT)],
        buffer: [width, height],
        corner: hex(width - 1, height - 1),
      };
    });
    assert.equal([viewport, corner], [[0, 0, ...buffer], 'ff0000']);
  });

  check('create, close at once and create again gives one loop and a drawn frame', async (open) => {
    const page = await open();
    const result = await page.evaluate(async () => {
      const first = start();
      first.run();
      first.close();
      start().run();
      app.clearColor = 0x123456;
      await frames(5);
      return [first.frameCount, app.frameCount, hex(5, 5)];
    });
    assert.equal(result, [0, 5, '123456']);
  });

  check('more rounds of create and close than there are contexts leave nothing, and spare a live app', async (open) => {
    const page = await open({ html: `<script>(${countLeaks})()</script><canvas></canvas>` });
    const before = await page.evaluate(() => {
      window.keeper = start();
      window.draw = () => drawOnce((renderer) => renderer.drawQuad(5, 5, 10, 10, 0xff0000));
      draw();
      const counts = countLive();
      window.canvases = Array.from({ length: 20 }, () => document.body.appendChild(document.createElement('canvas')));
      for (const canvas of canvases) {
        start({}, canvas).run();
        app.close();
      }
      return counts;
    });
    await page.waitFor((counts) => countLive().listeners <= counts.listeners, before);
    assert.equal(await page.evaluate(() => [countLive(), keeper.window.gl.isContextLost()]), [before, false]);
    await page.evaluate(() => void start({}, canvases[0]));
    await page.waitFor(() => spy.take().includes('ContextRestored'));
    assert.is(await page.evaluate(() => (app.window.gl.getError(), draw(), hex(5, 5))), 'ff0000');
  });
}
