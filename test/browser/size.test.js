import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();
const bufferOf = (page) => page.evaluate(() => [app.window.canvas.width, app.window.canvas.height]);

const LAYOUTS = {
  'sized by CSS': '<canvas style="width: 700px; height: 500px"></canvas>',
  'in a parent of automatic height':
    '<div style="width: 700px"><canvas width="70" height="50" style="width: 100%; height: 100%"></canvas></div>',
  'with no CSS at all': '<canvas width="700" height="500"></canvas>',
  'in a flex row': '<div style="display: flex; width: 700px; height: 500px"><canvas style="flex: 1"></canvas></div>',
};
for (const [name, html] of Object.entries(LAYOUTS)) {
  test(`at ratio 1.25 the size of a canvas ${name} never feeds back, even after a restart`, async (open) => {
    const page = await open({ html, deviceScaleFactor: 1.25 });
    await page.evaluate(() => {
      start().close();
      start().run();
    });
    assert.equal(await bufferOf(page), [875, 625]);
    await page.evaluate(() => frames(100));
    assert.equal(await bufferOf(page), [875, 625]);
    assert.equal(await page.evaluate(() => [app.window.width, app.window.height, ...spy.take()]), [700, 500]);
  });
}

test('a parent that shrinks gives one resize event within two frames', async (open) => {
  const page = await open({
    html: '<div style="width: 800px"><canvas style="width: 100%; height: 300px"></canvas></div>',
  });
  const events = await page.evaluate(async () => {
    start().run();
    await frames(3);
    document.querySelector('div').style.width = '500px';
    await frames(2);
    return spy.events.map(String);
  });
  assert.equal(events, ['WindowResize(width: 500, height: 300)']);
});

test('a new pixel ratio changes the buffer but not the view', async (open) => {
  const page = await open({ deviceScaleFactor: 3 });
  await page.evaluate(() => start().run());
  for (const [deviceScaleFactor, buffer] of [
    [3, [1200, 900]],
    [2, [800, 600]],
  ]) {
    await page.cdp.send('Emulation.setDeviceMetricsOverride', {
      width: 900,
      height: 700,
      deviceScaleFactor,
      mobile: false,
    });
    await page.evaluate(() => frames(3));
    await page.mouse.click(200, 150);
    assert.equal(await bufferOf(page), buffer);
    near(await page.evaluate(() => spy.events.at(-1)), { x: 200, y: 150 });
  }
});

test('a canvas with no size updates without drawing, and draws once it has one', async (open) => {
  const page = await open({ html: '<canvas style="display: none; width: 40px; height: 30px"></canvas>' });
  const calls = await page.evaluate(async () => {
    const log = [];
    start().pushLayer(layerWith({ onUpdate: () => log.push('update'), onRender: () => log.push('render') }));
    app.step(0);
    app.window.canvas.style.display = '';
    await frames(2);
    app.step(0);
    return log;
  });
  assert.equal(calls, ['update', 'update', 'render']);
});

/** For a 100x100 design on a 450x250 canvas: the view's size, and where a click at (275, 100) lands. */
const POLICIES = {
  'show-all': [100, 100, 70, 60],
  'no-border': [100, 100, 275 / 4.5, 250 / 4.5],
  'exact-fit': [100, 100, 275 / 4.5, 60],
  'fixed-width': [100, 250 / 4.5, 275 / 4.5, 150 / 4.5],
  'fixed-height': [180, 100, 110, 60],
  'integer-scale': [100, 100, 75, 62.5],
  'integer-fill': [225, 125, 137.5, 75],
};
for (const [policy, expected] of Object.entries(POLICIES)) {
  test(`${policy}: what is drawn at a click's position lies under the click`, async (open) => {
    const page = await open({ html: '<canvas width="450" height="250"></canvas>' });
    await page.evaluate(
      (given) => void start({ designSize: { width: 100, height: 100, policy: given }, barColor: 0x0000ff }),
      policy,
    );
    await page.mouse.click(275, 100);
    const { numbers, colors, visible } = await page.evaluate(() => {
      const { x, y } = spy.events.at(-1);
      drawOnce((renderer) => {
        renderer.drawQuad(0, 0, 1000, 1000, 0x00ff00);
        renderer.drawQuad(x, y, 2, 2, 0xff0000);
      });
      return {
        numbers: [app.window.width, app.window.height, x, y],
        colors: [hex(275, 150), hex(285, 150), hex(5, 5)],
        visible: app.window.visibleRect,
      };
    });
    near(numbers, expected, 1e-6);
    near(visible.y, policy === 'no-border' ? 100 / 4.5 : 0);
    assert.equal(colors, ['ff0000', '00ff00', /show-all|integer-scale/.test(policy) ? '0000ff' : '00ff00']);
  });
}

/** Each canvas is more than Chromium's drawing buffer holds: in area, and along one side. */
for (const [width, height] of [
  [6000, 6000],
  [40_000, 200],
]) {
  test(`a canvas of ${width}x${height} is drawn whole in the smaller buffer that it gets`, async (open) => {
    const page = await open({ html: '<canvas style="display: block; width: 400px; height: 300px"></canvas>' });
    const { buffer, viewport, ratio, colors } = await page.evaluate(
      async (size) => {
        const { gl, canvas } = start({ designSize: { width: 100, height: 100 }, barColor: 0x0000ff }).window;
        Object.assign(canvas.style, size);
        await frames(2);
        let box;
        drawOnce((renderer) => {
          box = [...gl.getParameter(gl.VIEWPORT)];
          renderer.drawQuad(99, 99, 2, 2, 0xff0000);
        });
        const [right, top] = [box[0] + box[2] - 1, box[1] + box[3] - 1];
        return {
          buffer: [gl.drawingBufferWidth, gl.drawingBufferHeight],
          viewport: box,
          ratio: app.window.pixelRatio,
          colors: [hex(right, top), hex(box[0], 0)],
        };
      },
      { width: `${width}px`, height: `${height}px` },
    );
    assert.ok(buffer[0] < width);
    const side = (height * buffer[0]) / width;
    near(viewport, [(buffer[0] - side) / 2, 0, side, buffer[1]], 1);
    near(ratio, buffer[0] / width);
    assert.equal(colors, ['ff0000', '000000']);
  });
}

test.run();
