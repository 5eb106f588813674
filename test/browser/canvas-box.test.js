import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();
const FULL_PAGE = '<canvas style="position: fixed; width: 100%; height: 100%"></canvas>';
const IN_A_BOX = `<style></style><div id="box" style="height: 500px; overflow: auto"><p style="margin: 0"></p>
  <canvas style="display: block; width: 400px; height: 300px"></canvas><div style="height: 900px"></div></div>`;

/** Each changes the page through a style sheet, and gives where the view's point (100, 100) then is. */
const CHANGES = {
  padding: ['canvas { padding: 20px 0 0 30px }', 130, 220],
  border: ['canvas { border: solid; border-width: 9px 0 0 14px }', 114, 209],
  transform: ['canvas { transform: scale(0.5); transform-origin: 0 0; padding: 20px }', 60, 110],
  rotation: ['canvas { rotate: 90deg }', 150, 50],
  position: ['canvas { position: relative; left: 70px }', 170, 200],
  'place after a sibling': ['p { height: 60px }', 100, 260],
  scroll: ['', 100, 150, 50],
};
for (const [name, [css, x, y, scrollTop = 0]] of Object.entries(CHANGES)) {
  test(`input and the mirror follow a change of the canvas's ${name}, on demand`, async (open) => {
    const page = await open({ html: IN_A_BOX, hasTouch: true });
    const middle = await page.evaluate(
      async ([rules, scroll]) => {
        Object.assign(start(), { onDemand: true }).run();
        const node = new hz.ColorNode(0xff0000, { x: 100, y: 100, width: 20, height: 20, anchorX: 0.5, anchorY: 0.5 });
        hz.setSemantics(app.pushLayer(new hz.SceneLayer()).root.addChild(node), { role: 'img', name: 'Dot' });
        hz.enableAccessibility(app);
        await frames(4);
        document.querySelector('style').textContent = rules;
        document.querySelector('#box').scrollTop = scroll;
        const centre = () => {
          const box = document.querySelector('[role=img]').getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        };
        const before = String([100, 200]);
        for (let frame = 0; frame < 60 && (frame < 3 || String(centre()) === before); frame++) await frames(1);
        return centre();
      },
      [css, scrollTop],
    );
    await page.mouse.click(x, y);
    await page.touchscreen.tap(x, y);
    await page.mouse.wheel(0, -10);
    for (const wanted of ['MouseButtonPressed', 'TouchBegan', 'MouseScrolled']) {
      const found = await page.waitForFunction((type) => spy.events.find((each) => each.type === type), wanted);
      near(await found.jsonValue(), { x: 100, y: 100 }, 0.01);
    }
    near(middle, [x, y], 1);
  });
}

/** An on-demand app with a node pinned to the left of the safe area, under a notch of 40 pixels on that side. */
async function underNotch(open, html) {
  const page = await open({ html });
  const setNotch = (insets) => page.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await setNotch({ left: 40, right: 0 });
  await page.evaluate(() => {
    Object.assign(start(), { onDemand: true }).run();
    window.node = hz.pin(new hz.ColorNode(0xff0000, { width: 10, height: 10 }), { left: 0 });
    app.pushLayer(new hz.SceneLayer()).root.addChild(node);
    return frames(4);
  });
  const pinnedAt = (left) => page.waitForFunction((x) => node.boundingBox.x === x, left, { timeout: 5000 });
  await pinnedAt(40);
  return Object.assign(page, { setNotch, pinnedAt });
}

test('a notch that changes sides at the same size moves what is pinned, with one resize event', async (open) => {
  const page = await underNotch(open, FULL_PAGE);
  await page.setNotch({ left: 0, right: 40 });
  await page.pinnedAt(0);
  assert.equal(await page.evaluate(() => [{ ...hz.safeAreaOf(app) }, spy.take()]), [
    { x: 0, y: 0, width: 860, height: 700 },
    ['WindowResize'],
  ]);
});

test('the safe area follows a canvas that moves out from under the notch', async (open) => {
  const page = await underNotch(open, IN_A_BOX);
  for (const [css, left] of [
    ['#box { margin-left: 10px }', 30],
    ['canvas { padding-left: 25px }', 15],
    ['', 40],
  ]) {
    await page.evaluate((rules) => (document.querySelector('style').textContent = rules), css);
    await page.pinnedAt(left);
  }
});

test('frames do not measure the page for the safe area, and closing removes its elements', async (open) => {
  const page = await underNotch(open, FULL_PAGE);
  const found = await page.evaluate(() => {
    let measurements = 0;
    Element.prototype.getBoundingClientRect = () => (measurements++, new DOMRect());
    for (let frame = 0; frame < 5; frame++) app.step(0.01);
    app.close();
    hz.safeAreaOf(app);
    return [measurements, document.querySelectorAll('div').length];
  });
  assert.equal(found, [0, 0]);
});

test('the safe area may first be asked for, and the canvas styled, in answer to a resize', async (open) => {
  const page = await open({ html: IN_A_BOX });
  const found = await page.evaluate(async () => {
    const log = [];
    addEventListener('error', ({ message }) => log.push(message));
    const { canvas } = start().window;
    spy.handles = () => {
      log.push(hz.safeAreaOf(app).width);
      app.window.cursor = log.length % 2 ? 'wait' : 'move';
    };
    for (const width of ['300px', '200px']) {
      canvas.style.width = width;
      await frames(3);
    }
    return log;
  });
  assert.equal(found, [300, 200]);
});

test.run();
