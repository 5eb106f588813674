import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();
const CANVAS = '<canvas style="display: block; width: 400px; height: 300px"></canvas>';
const TALL = `${CANVAS}<div style="height: 3000px"></div>`;
const presses = (page) => page.evaluate(() => spy.take().filter((line) => /^(MouseButton|Touch)/.test(line)));
const lastPoint = (page) => page.evaluate(() => spy.events.findLast(({ x }) => x !== undefined));

async function started(open, pageOptions, options) {
  const page = await open(pageOptions);
  await page.evaluate((given) => void start(given), options);
  return page;
}

test('a press released 200 px outside the canvas gets its one release', async (open) => {
  const page = await started(open);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(600, 100);
  await page.mouse.up();
  near(await lastPoint(page), { x: 600, y: 200 });
  assert.equal(await presses(page), ['MouseButtonPressed left', 'MouseButtonReleased left']);
});

test('overlapping buttons are separate presses', async (open) => {
  const page = await started(open);
  await page.evaluate(() => {
    spy.handles = () => true;
    addEventListener('contextmenu', (event) => (window.menuPrevented = event.defaultPrevented));
  });
  await page.mouse.move(100, 100);
  for (const [action, button] of [
    ['down', 'left'],
    ['down', 'right'],
    ['up', 'left'],
    ['up', 'right'],
  ])
    await page.mouse[action]({ button });
  assert.equal(
    await presses(page),
    ['Pressed left', 'Pressed right', 'Released left', 'Released right'].map((end) => `MouseButton${end}`),
  );
  assert.is(await page.evaluate(() => menuPrevented), true);
});

test('a release that the page never saw becomes a cancel, and leaving the canvas ends hover', async (open) => {
  const page = await started(open);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 120, y: 100, buttons: 0 });
  await page.cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 700, y: 100, buttons: 0 });
  assert.equal(await page.evaluate(() => spy.take()), [
    'MouseMoved',
    'MouseButtonPressed left',
    'MouseButtonCancelled left',
    'MouseMoved',
    'HoverEnded',
  ]);
});

test('a click on an HTML button over the canvas is no press, even when dragged onto the canvas', async (open) => {
  const page = await started(open, {
    html: `${CANVAS}<button style="position: absolute; left: 20px; top: 20px">Menu</button>`,
  });
  await page.click('button');
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await page.mouse.up();
  assert.equal(await presses(page), []);
});

test('positions allow for CSS rotation, borders and padding', async (open) => {
  for (const frame of ['left: 200px; top: 250px', 'left: 188px; top: 238px; border: 5px solid; padding: 7px']) {
    const page = await started(open, {
      html: `<canvas style="position: absolute; ${frame}; width: 200px; height: 100px; rotate: 90deg"></canvas>`,
    });
    await page.mouse.click(330, 210);
    near(await lastPoint(page), { x: 10, y: 80 }, 0.5);
  }
});

test('the wheel reports pixels, lines and pages alike in view units', async (open) => {
  const page = await started(open);
  const deltas = await page.evaluate(() => {
    for (const [deltaY, deltaMode] of [
      [3, 1],
      [48, 0],
      [1, 2],
    ])
      app.window.canvas.dispatchEvent(new WheelEvent('wheel', { deltaY, deltaMode }));
    return spy.events.map(({ deltaY }) => deltaY);
  });
  assert.equal(deltas, [48, 48, 300]);
});

test('a handled wheel leaves the page still, and an unhandled one scrolls it', async (open) => {
  const page = await started(open, { html: TALL });
  await page.evaluate(() => (spy.handles = ({ deltaY }) => deltaY === 70));
  await page.mouse.move(100, 100);
  await page.evaluate(() => frames(3));
  await page.mouse.wheel(0, 70);
  await page.waitForFunction(() => spy.events.some(({ handled }) => handled));
  await page.evaluate(() => frames(10));
  assert.is(await page.evaluate(() => scrollY), 0);
  await page.mouse.move(150, 150);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
});

test('fingers keep small ids, are reported once, and a cancel keeps their position', async (open) => {
  const page = await started(open, { hasTouch: true });
  await page.touch.begin([7, 50, 50], [9, 300, 50]);
  await page.touch.end(7);
  await page.touch.move([9, 300, 120]);
  await page.touch.begin([4, 100, 100]);
  await page.touch.end(4);
  await page.touch.cancel();
  near(await lastPoint(page), { id: 1, x: 300, y: 180 });
  assert.equal(
    await page.evaluate(() => spy.take()),
    ['Began 0', 'Began 1', 'Ended 0', 'Moved 1', 'Began 0', 'Ended 0', 'Cancelled 1'].map((end) => `Touch${end}`),
  );
});

test('15 fingers count and the 16th does not', async (open) => {
  const page = await started(open, { hasTouch: true });
  const ids = Array.from({ length: 16 }, (_, id) => id);
  await page.touch.begin(...ids.map((id) => [id, 20 + id * 22, 100]));
  await page.touch.end(...ids);
  assert.equal(
    await presses(page),
    ['Began', 'Ended'].flatMap((phase) => ids.slice(0, 15).map((id) => `Touch${phase} ${id}`)),
  );
});

test('finger moves wait as one batch for the next frame or the next other event', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const view = new hz.CanvasWindow('canvas');
    const log = [];
    view.setEventCallback(({ type }, endsBatch) => log.push(endsBatch ? `${type};` : type));
    const fire = (type, pointerId, clientX) =>
      view.canvas.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', pointerId, clientX }));
    for (const type of ['pointerdown', 'pointermove'])
      for (const id of [1, 2]) fire(type, id, type.length + id * (type === 'pointermove' ? 9 : 1));
    log.push('|');
    fire('pointerup', 1, 0);
    return log.join(' ');
  });
  assert.is(seen, 'TouchBegan; TouchBegan; | TouchMoved TouchMoved; TouchEnded;');
});

test('a pen is a touch', async (open) => {
  const page = await started(open);
  for (const type of ['mouseMoved', 'mousePressed', 'mouseReleased']) {
    await page.cdp.send('Input.dispatchMouseEvent', {
      type,
      x: 50,
      y: 50,
      pointerType: 'pen',
      button: type === 'mouseMoved' ? 'none' : 'left',
      clickCount: 1,
    });
  }
  assert.equal(await page.evaluate(() => spy.take()), ['TouchBegan 0', 'TouchEnded 0']);
});

test('only an embedded app lets a touch scroll the page, and only an unhandled one', async (open) => {
  for (const [embedded, handles, scrolls] of [
    [false, false, false],
    [true, true, false],
    [true, false, true],
  ]) {
    const page = await started(open, { html: TALL, hasTouch: true }, { embedded });
    await page.evaluate((value) => {
      spy.handles = () => value;
      return frames(3);
    }, handles);
    await page.touch.begin([0, 200, 280]);
    for (let y = 250; y > 50; y -= 40) await page.touch.move([0, 200, y]);
    await page.touch.end(0);
    assert.is(await page.evaluate(() => scrollY > 0), scrolls);
    assert.is((await presses(page)).at(-1), scrolls ? 'TouchCancelled 0' : 'TouchEnded 0');
  }
});

test("the wheel's deltas are read before its mode, so that Firefox gives pixels", async (open) => {
  const page = await open();
  const deltaY = await page.evaluate(() => {
    // Firefox fixes the unit by the first of these that is read.
    let inLines;
    const event = Object.defineProperties(new WheelEvent('wheel'), {
      deltaMode: { get: () => Number((inLines ??= true)) },
      deltaY: { get: () => [114, 3][Number((inLines ??= false))] },
    });
    start().window.canvas.dispatchEvent(event);
    return spy.events[0].deltaY;
  });
  assert.is(deltaY, 114);
});

test.run();
