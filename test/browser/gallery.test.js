import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostGallery, keepScreenshot, seeCanvas, testEveryExample } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);

testEveryExample(test, openExample, 'desktop', DESKTOP);

test('hello: a click moves the paddle', async (open) => {
  const page = await openExample(open, 'hello');
  await page.mouse.click(...page.at(500, 200));
  const { hex } = await seeCanvas(page);
  assert.equal([hex(500, 40), hex(200, 40)], ['ffb454', '11151f']);
});

test('filter-gallery: a click chooses a filter, a slider adjusts it, and the pause menu blurs the buttons', async (open) => {
  const page = await openExample(open, 'filter-gallery');
  await page.evaluate(() => void (app.onDemand = true));
  await page.mouse.click(...page.at(400, 52));
  await page.mouse.click(...page.at(745, 519));
  await page.waitForFunction(() => app.layers.at(0).views[0].filters[0]?.size > 30);
  await page.mouse.click(...page.at(40, 572));
  const sharpestStep = await page.evaluate(() => {
    app.step(0.1);
    const { gl, canvas } = app.window;
    const row = new Uint8Array(4 * canvas.width);
    gl.readPixels(0, Math.round(canvas.height / 30), canvas.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    return Math.max(...row.slice(4).map((byte, at) => Math.abs(byte - row[at])));
  });
  assert.ok(sharpestStep < 10, `${sharpestStep}`);
});

test('cube: the overlay takes its press, and the cube comes back after a context loss', async (open) => {
  const page = await openExample(open, 'cube');
  const yaw = () => page.evaluate(() => app.layers.at(0).yaw);
  await page.mouse.move(...page.at(60, 40));
  await page.mouse.down();
  const paused = await yaw();
  await page.mouse.move(...page.at(300, 200));
  await page.mouse.up();
  assert.is(await yaw(), paused);

  const before = await seeCanvas(page);
  await page.getByRole('button', { name: 'Lose the context' }).click();
  await page.waitForFunction(() => app.window.gl.isContextLost());
  await page.waitForFunction(() => !app.window.gl.isContextLost());
  const frame = await page.evaluate(() => app.frameCount);
  await page.waitForFunction((since) => app.frameCount > since + 2, frame);
  assert.ok(before.data.equals((await seeCanvas(page)).data));
});

test('layer-stack: an event stops at a handler, then at a modal', async (open) => {
  const page = await openExample(open, 'layer-stack');
  const heard = () => page.evaluate(() => [...app.layers].map(({ outcome, since }) => `${outcome}|${since}`));
  await page.keyboard.down('ArrowUp');
  assert.equal(await heard(), ['|', 'KeyPressed: handled|', 'KeyPressed: passed on|']);
  await page.getByRole('group', { name: 'Overlay 3' }).getByLabel('modal').check();
  await page.keyboard.up('ArrowUp');
  assert.equal(await heard(), ['|', 'KeyPressed: handled|KeyCancelled', 'KeyPressed: passed on|KeyReleased']);
  await keepScreenshot(page, 'layer-stack-modal');
  await page.getByRole('group', { name: 'Overlay 3' }).getByRole('button').click();
  await page.getByRole('button', { name: 'Push a layer' }).click();
  assert.equal(await page.evaluate(() => [...app.layers].map(({ name }) => name)), ['Layer 1', 'Layer 2', 'Layer 4']);
});

test.run();
