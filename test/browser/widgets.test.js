import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

test('a nine-slice keeps its corners, from a plain picture and from a rotated, trimmed one', async (open) => {
  const page = await open();
  const [plain, packed] = await page.evaluate(() => {
    const { root } = start().pushLayer(new hz.SceneLayer());
    const rows = [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, 9],
    ].map((row) => row.map((digit) => digit * 0x10));
    const turned = [0, 1, 2].map((column) => rows.map((row) => row[column]).reverse());
    const region = new hz.TextureRegion(
      textureOf(turned),
      { x: 0, y: 0, width: 3, height: 3 },
      { rotated: true, trim: { x: 1, y: 0, width: 4, height: 3 } },
    );
    return [
      new hz.NineSlice(textureOf(rows), 1),
      new hz.NineSlice(region, { left: 2, right: 1, top: 1, bottom: 1 }),
    ].map((skin) => {
      root.removeAllChildren();
      root.addChild(new hz.Panel([], { skin, width: 100, height: 50, anchorX: 0, anchorY: 0 }));
      app.step(0);
      return [49, 48, 1, 0].map((y) => [0, 1, 2, 98, 99].map((x) => hex(x, y)[4]).join('')).join(' ');
    });
  });
  assert.is(plain, '12223 45556 45556 78889');
  assert.is(packed, '01223 04556 04556 07889');
});

test('the focus ring shows for keys and hides for a pointer, and a scroll view clips', async (open) => {
  const page = await open();
  await page.evaluate(() => {
    const items = ['a', 'b', 'c'].map((text) => ({ text, primary: true }));
    start()
      .pushLayer(new hz.SceneLayer())
      .root.addChild(new hz.ScrollView(new hz.Menu('Menu', items), { x: 200, y: 150, width: 200, height: 80 }));
  });
  const look = () => page.evaluate(() => (app.step(0), [hex(96, 166), hex(130, 115), hex(130, 105)]));
  assert.equal(await look(), ['8fd3ff', 'ffb454', '000000']);
  await page.mouse.click(5, 5);
  assert.is((await look())[0], '000000');
  await page.keyboard.press('ArrowLeft');
  assert.is((await look())[0], '8fd3ff');
});

test('under reduced motion a slide does not move', async (open) => {
  const edges = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await open({ reducedMotion });
    edges.push(
      await page.evaluate(() => {
        const from = start().pushLayer(new hz.SceneLayer());
        from.root.addChild(new hz.ColorNode(0xff0000, { x: 200, y: 150, width: 400, height: 300 }));
        hz.replaceScene(from, new hz.SceneLayer(), hz.slideTransition(1));
        app.step(0.4);
        return hex(390, 150);
      }),
    );
  }
  assert.equal(edges, ['000000', 'ff0000']);
});

test('the safe area keeps clear of a notch only where that covers the view', async (open) => {
  const page = await open();
  await page.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 30, left: 20, bottom: 50 } });
  const area = await page.evaluate(() => ({ ...hz.safeAreaOf(start({ designSize: { width: 800, height: 600 } })) }));
  assert.equal(area, { x: 40, y: 0, width: 760, height: 540 });
});

test('a real double click on a dialog’s button does not reach the game, and a later click does', async (open) => {
  const page = await open();
  const [x, y] = await page.evaluate(() => {
    start().pushOverlay(new hz.Dialog({ title: 'Paused', choices: ['Resume'] }));
    app.step(0);
    const { x, y } = hz.findByRole(app, 'button').boundingBox.center;
    return [x, 300 - y];
  });
  const pressesAfter = (seconds) =>
    page.evaluate((dt) => (app.step(dt), spy.take().filter((heard) => heard.includes('Pressed'))), seconds);
  await page.mouse.click(x, y);
  await pressesAfter(0.15);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal([await pressesAfter(0.5), await page.evaluate(() => app.layers.length)], [[], 1]);
  await page.mouse.click(x, y);
  assert.equal(await pressesAfter(0), ['MouseButtonPressed left']);
});

test('nodes that were drawn can be collected once removed, with no further frame', async (open) => {
  const page = await open();
  await page.evaluate(async () => {
    start();
    const scenes = [0, 1].map(() => app.pushLayer(new hz.SceneLayer()));
    const createNodes = () => [
      new hz.ShapeNode().addCircle(50, 50, 9),
      new hz.Label('text'),
      new hz.Button('Go', { autoFocus: true }),
      new hz.TextField('Name'),
      new hz.ScrollView(new hz.Column([new hz.Button('Row')]), { height: 20 }),
    ];
    const nodes = scenes.flatMap(({ root }) => createNodes().map((node) => root.addChild(node)));
    app.step(0);
    await frames(1);
    app.popLayer(scenes[1]);
    app.step(0);
    await frames(1);
    for (const node of nodes) node.removeFromParent();
    Object.assign(window, { scenes, refs: nodes.splice(0).map((node) => new WeakRef(node)) });
  });
  let alive;
  for (let round = 0; round < 10 && alive?.length !== 0; round++) {
    await page.cdp.send('HeapProfiler.collectGarbage');
    alive = await page.evaluate(() => refs.flatMap((ref) => ref.deref()?.constructor.name ?? []));
  }
  assert.equal(alive, []);
});

test('real keys that are typed within a dialog’s input delay leave no text in its field', async (open) => {
  const page = await open();
  await page.evaluate(() => {
    window.field = new hz.TextField('Name');
    start().pushOverlay(new hz.Dialog({ title: 'High score', content: field, inputDelay: 0.5 }));
    app.step(0);
  });
  await page.waitForFunction(() => document.activeElement.localName === 'input');
  await page.keyboard.type('ww ');
  await page.evaluate(() => app.step(0.5));
  await page.keyboard.type('Ada');
  assert.equal(await page.evaluate(() => [field.text, document.activeElement.value]), ['Ada', 'Ada']);
});

test.run();
