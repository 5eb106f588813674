import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostGallery } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);

/** Opens the example with its loop stopped. `until` steps frames until the top layers' names match. */
async function openRooms(open, options) {
  const page = await openExample(open, 'rooms', options);
  await page.evaluate(() => {
    app.window.canvas.style.maxWidth = '320px';
    app.onDemand = true;
    app.requestFrame = () => {};
  });
  const until = (isThere) =>
    page.evaluate(`{
      const room = () => app.layers.at(0);
      for (let frame = 0; !(${isThere})(room()); frame++) {
        if (frame > 60) throw new Error('The hero stands at ' + room().hero.x);
        app.step(0.1);
      }
    }`);
  const box = await page.locator('#game').boundingBox();
  const at = (x, y) => [box.x + (x / 800) * box.width, box.y + (1 - y / 600) * box.height];
  return Object.assign(page, { until, at });
}

const isDialogOpen = () => app.layers.at(-1).modal;

test("a key that is held once carries the hero past a dialog and through a door, under the game's own transition", async (open) => {
  const page = await openRooms(open, DESKTOP);
  await page.keyboard.down('ArrowRight');
  await page.until(isDialogOpen);
  await page.keyboard.press('Enter');
  await page.until(() => app.layers.length === 3 && !app.layers.at(-1).modal);
  const [atHero, farAway] = await page.evaluate(() => {
    app.step(0.25);
    const { gl, canvas } = app.window;
    return [770, 100].map((x) => {
      const pixel = new Uint8Array(4);
      gl.readPixels((x / 800) * canvas.width, canvas.height * 0.45, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return pixel[0] + pixel[1] + pixel[2];
    });
  });
  assert.ok(atHero > 100 && farAway === 0, `${atHero} and ${farAway}`);
  await page.until((room) => room.number === 2 && room.hero.x > 100);
  await page.keyboard.up('ArrowRight');
  assert.is(await page.evaluate(() => app.layers.at(0).input.isDown('ArrowRight')), false);
});

test('a thumb that stays on the stick carries the hero past a dialog that another finger closes', async (open) => {
  const page = await openRooms(open, { ...DESKTOP, hasTouch: true });
  await page.touch.begin([0, ...page.at(96, 96)]);
  await page.touch.move([0, ...page.at(260, 96)]);
  await page.until(isDialogOpen);
  const button = await page.evaluate(() => {
    app.step(0.1);
    const find = (node) => (node.text === 'Walk on' ? node : node.children.map(find).find(Boolean));
    return find(app.layers.at(-1).root).localToWorld({ x: 0, y: 0 });
  });
  await page.touch.begin([1, ...page.at(button.x, button.y)]);
  await page.touch.end(1);
  await page.until((room) => room.hero.x > 500);
});

test.run();
