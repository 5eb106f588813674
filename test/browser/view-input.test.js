// Real pointers through several views, checked against the pixels that each view draws.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();

/** A canvas of 400 by 300 with a red box in its left half, a green box in its right half, and both on a minimap. */
async function openSplitScreen(open, options) {
  const page = await open(options);
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    window.log = [];
    window.boxes = [0xff0000, 0x00ff00].map((color, index) => {
      const name = color.toString(16).padStart(6, '0');
      const box = new hz.ColorNode(color, { name, x: 100 + 400 * index, y: 150, width: 80, height: 80 });
      box.addListener(
        new hz.HoverListener({ onEnter: ({ view }) => log.push(`${name} in ${scene.views.indexOf(view)}`) }),
      );
      box.addListener(
        new hz.GestureListener({ onTap: () => log.push(name), onDrag: ({ delta }) => (box.x += delta.x) }),
      );
      return scene.root.addChild(box);
    });
    scene.views[0].viewport = new hz.Rect(0, 0, 200, 300);
    const right = scene.addView({ viewport: new hz.Rect(200, 0, 200, 300) });
    Object.assign(right.camera, { x: 500, y: 150, zoom: 2 });
    const camera = new hz.OrthographicCamera({ width: 600, height: 300 });
    scene.addView({ viewport: new hz.Rect(140, 60, 120, 60), camera, background: 0x0000ff });
    app.run();
  });
  return page;
}

const colorAt = (page, x, y) =>
  page.evaluate((point) => (app.step(0), hex(...point.map((value) => value * devicePixelRatio))), [x, y]);
const takeLog = (page) => page.evaluate(() => log.splice(0));

test('a click hits the node that is drawn under it, in every view', async (open) => {
  const page = await openSplitScreen(open, { deviceScaleFactor: 2 });
  // The last point is on the minimap's background, which covers the right view's green box.
  const points = [
    [100, 150],
    [370, 220],
    [160, 90],
    [240, 90],
    [20, 20],
    [225, 110],
  ];
  const [colors, hits] = [[], []];
  for (const [x, y] of points) {
    colors.push(await colorAt(page, x, y));
    await page.mouse.click(x, 300 - y);
    hits.push((await takeLog(page)).join());
  }
  assert.equal(colors, ['ff0000', '00ff00', 'ff0000', '00ff00', '000000', '0000ff']);
  const expected = ['ff0000 in 0,ff0000', '00ff00 in 1,00ff00', 'ff0000 in 2,ff0000', '00ff00 in 2,00ff00', '', ''];
  assert.equal(hits, expected);
});

test('a node that a view excludes is neither drawn nor hit there, and still is in another view', async (open) => {
  const page = await openSplitScreen(open, { hasTouch: true });
  await page.evaluate(() => void (scene.views[2].exclude = [boxes[0]]));
  assert.equal([await colorAt(page, 160, 90), await colorAt(page, 100, 150)], ['0000ff', 'ff0000']);
  await page.touchscreen.tap(160, 210);
  await page.touchscreen.tap(100, 150);
  assert.equal(await takeLog(page), ['ff0000']);
});

test("two fingers that cross into each other's half keep their own cameras", async (open) => {
  const page = await openSplitScreen(open, { hasTouch: true });
  await page.touch.begin([0, 100, 150], [1, 300, 150]);
  await page.touch.move([0, 260, 150], [1, 140, 150]);
  await page.touch.end(0, 1);
  near(await page.evaluate(() => boxes.map(({ x }) => x)), [260, 420], 0.01);
});

test("a widget's element lies where the view that sees the widget draws it", async (open) => {
  const page = await openSplitScreen(open);
  await page.evaluate(() => {
    hz.enableAccessibility(app);
    scene.root.addChild(new hz.Button('Open', { x: 500, y: 200, width: 60, height: 30 }));
  });
  const { x, width } = await page.getByRole('button', { name: 'Open' }).boundingBox();
  const canvas = await page.locator('canvas').boundingBox();
  near(x + width / 2 - canvas.x, 300, 1);
});

test.run();
