import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostGallery, keepScreenshot } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);

test('picking: the mouse hovers and selects a card, and a drag orbits and keeps the selection', async (open) => {
  const page = await openExample(open, 'picking', DESKTOP);
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0)); // Spares the software rasteriser.
  const settle = () =>
    page.evaluate(() => {
      for (let frame = 0; frame < 3; frame++) app.step(0.1);
      const { hovered, selected, orbit } = app.layers.at(0);
      return { hovered, selected, yaw: orbit.yaw };
    });
  const { x, y } = await page.evaluate(() => app.layers.at(0).camera.project([0, 1.2, 3.5]));
  await page.mouse.move(...page.at(x, y));
  const before = await settle();
  assert.equal([before.hovered, before.selected], [0, 1]);
  await keepScreenshot(page, 'picking-hovered');
  await page.mouse.click(...page.at(x, y));
  await page.mouse.move(...page.at(20, 20));
  await page.mouse.down();
  await page.mouse.move(...page.at(120, 50));
  await page.mouse.up();
  const after = await settle();
  assert.equal([after.hovered, after.selected], [undefined, 0]);
  assert.ok(after.yaw < before.yaw - 0.5);
  await keepScreenshot(page, 'picking-played');
});

test.run();
