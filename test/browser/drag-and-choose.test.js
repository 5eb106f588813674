import { readFileSync } from 'node:fs';
import * as engine from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { keepScreenshot } from '../support/gallery.js';

const test = browserSuite();

const read = (page, expression) => page.evaluate(`frames(2).then(() => (${expression}))`);
/** The colours at some points of the view, in a frame drawn now. */
const colorsAt = (page, ...points) =>
  page.evaluate((all) => {
    const ratio = app.window.pixelRatio;
    app.step(0);
    return all.map(([x, y]) => hex(x * ratio, y * ratio));
  }, points);

/** An item in a scroll view, and a target in a layer above. It runs in the page and in Node. */
function buildDragScreen(hz, window, log) {
  const [made, type] = [new hz.Application(window, { onDemand: true }), new hz.DragType('item')];
  const item = new hz.ColorNode(0xff0000, { width: 40, height: 40 });
  item.addChild(new hz.ColorNode(0x00ff00, { y: 10, width: 40, height: 20 }));
  const onDragEnd = ({ state }) => log.push(state);
  item.addComponent(new hz.Draggable(type, { data: 7, onDragStart: () => (item.opacity = 0.2), onDragEnd }));
  item.addComponent(new hz.Tooltip('An item', { delay: 0 }));
  const content = new hz.Column([item], { height: 400 });
  made.pushLayer(new hz.SceneLayer()).root.addChild(new hz.ScrollView(content, { x: 60, y: 150, height: 100 }));
  const slot = new hz.ColorNode(0x0000ff, { x: 300, y: 150, width: 100, height: 100 });
  slot.addComponent(new hz.DropTarget(type, { onDrop: ({ data }) => log.push((slot.x += data)) }));
  made.pushOverlay(new hz.SceneLayer()).root.addChild(slot);
  return made;
}

test("a mouse drag's preview leaves a scroll view and lies above every layer, and the drag replays in Node", async (open) => {
  const page = await open({ deviceScaleFactor: 2 });
  await page.evaluate(`void (window.buildDragScreen = ${buildDragScreen.toString()})`);
  await page.evaluate(() => {
    window.log = [];
    const canvasWindow = new hz.CanvasWindow('canvas');
    window.recorder = new hz.Recorder(canvasWindow);
    window.app = buildDragScreen(hz, canvasWindow, log);
    app.run();
  });
  await page.mouse.move(50, 120);
  await page.waitForFunction('app.layers.length === 3');
  await page.mouse.down();
  await page.mouse.move(290, 150, { steps: 3 });
  await read(page, '0');
  // The preview is 85% opaque, over the target's blue under a 20% highlight of ffb454.
  const seen = async () => {
    const colors = await colorsAt(page, [300, 160], [300, 140], [323, 150]);
    return colors.flatMap((color) => color.match(/../g).map((byte) => Math.round(Number.parseInt(byte, 16) / 8)));
  };
  const lit = [51, 36, 221];
  const over = (color) => color.map((byte, at) => 0.85 * byte + 0.15 * lit[at]);
  const expected = [...over([0, 255, 0]), ...over([255, 0, 0]), ...lit].map((byte) => Math.round(byte / 8));
  assert.equal(await seen(), expected);
  await page.mouse.up();
  assert.equal(await read(page, '[log.splice(0), app.layers.length]'), [[307, 'dropped'], 2]);
  const replayed = [];
  await engine.replay(await page.evaluate('recorder.stop()'), (window) => buildDragScreen(engine, window, replayed));
  assert.equal(replayed, [307, 'dropped']);

  await page.evaluate('void (app.layers.at(0).root.findAll(({ color }) => color === 0xff0000)[0].opacity = 1)');
  await page.mouse.move(50, 120);
  await page.mouse.down();
  await page.mouse.move(290, 150, { steps: 2 });
  await read(page, 'loseAndRestore(app.window)');
  assert.equal(await seen(), expected);
});

/** A 320x180 view with a bitmap font, in which each part has a skin of its own plain colour. */
function buildPixelScreen() {
  Object.assign(document.querySelector('canvas').style, { width: '320px', height: '180px' });
  start().onDemand = true;
  const chars = Array.from({ length: 95 }, (_, at) => at + 32).map(
    (id) => `char id=${id} x=0 y=0 width=${id > 32 ? 3 : 0} height=5 xoffset=0 yoffset=1 xadvance=4 page=0`,
  );
  const header = ['info size=8', 'common lineHeight=8 base=6 scaleW=8 scaleH=8', 'page id=0 file="a.png"'];
  const solid = (color, size = 8) => textureOf(Array(size).fill(Array(size).fill(color)), { filter: 'nearest' });
  const font = new hz.BitmapFont(hz.parseBitmapFont([...header, ...chars].join('\n')), [solid(0xffffff)]);
  const states = (color, size) => {
    const [normal, checked] = [solid(color, size), solid(color + 0x40, size)];
    return { normal, hover: normal, checked: { normal: checked, hover: checked } };
  };
  const skins = {
    ...{ tab: states(0x400000), choice: states(0x004000), choiceMark: states(0x808000, 4), dropDown: states(0x404000) },
    ...{ dropDownArrow: states(0xc0c000, 4), popup: solid(0x800080), tooltip: solid(0x008080) },
    ...{ dropHighlight: solid(0xff8000), button: states(0x202000), scrollThumb: solid(0x808080, 2) },
  };
  const scene = app.pushLayer(new hz.SceneLayer());
  hz.setTheme(scene.root, { pixelSize: 1, font, skins, text: 0xffffff, mutedText: 0xffffff, focusRingWidth: 0 });
  const type = new hz.DragType('item');
  const cells = 'abcdef'.split('').map((name) => new hz.Button(name, { onClick() {} }));
  for (const cell of cells) cell.addComponent(new hz.DropTarget(type));
  cells[0].addComponent(new hz.Draggable(type, { data: 1, preview() {} }));
  cells[0].addComponent(new hz.Tooltip('An apple', { delay: 0.1 }));
  const levels = new hz.ChoiceList('Level', ['Easy', { text: 'Hard', value: 2, enabled: false }], { value: 'Easy' });
  const bag = new hz.Column([new hz.Grid(cells, { columns: 3, accessibleName: 'Bag' }), levels]);
  const pages = [bag, new hz.Caption('None')].map((content, at) => ({ text: ['Items', 'Map'][at], content }));
  window.sort = new hz.DropDown('Sort', 'ABCDEFGHIJKLMNOP'.split(''), { value: 'B' });
  scene.root.addChild(hz.pin(new hz.Column([new hz.Tabs('Menu', pages), sort], { width: 101 })));
  window.boxOf = (role, name) => hz.findByRole(app, role, name).boundingBox;
  /** The colour just inside a node's top left corner, or its edges if they are not on whole pixels. */
  window.cornerOf = (role, name) => {
    app.step(0);
    const { x, y, right, top } = boxOf(role, name);
    return [x, y, right, top].every(Number.isInteger) ? hex(x, top - 1) : `${[x, y, right, top]}`;
  };
  window.palette = () => {
    app.step(0);
    const words = [...new Set(new Uint32Array(pixels().buffer))];
    return words.map((word) => (word & 0xffffff).toString(16).padStart(6, '0').match(/../g).reverse().join(''));
  };
  hz.enableAccessibility(app);
  app.run();
}

test('at 320x180 every part takes its skin on whole pixels, and axe finds nothing in the mirror', async (open) => {
  const page = await open();
  await page.evaluate(buildPixelScreen);
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const seen = new Set();
  const check = async (name) => {
    for (const color of await read(page, 'palette()')) seen.add(color);
    const violations = "axe.run('canvas + div', { rules: { region: { enabled: false } } })";
    assert.equal(await read(page, `${violations}.then(({ violations }) => violations.map(({ id }) => id))`), [], name);
  };
  const corners = (...nodes) => read(page, `${JSON.stringify(nodes)}.map((node) => cornerOf(...node))`);
  const active = () => read(page, '[document.activeElement.role, document.activeElement.ariaLabel].join()');
  const parts = [['tab', 'Items'], ['tab', 'Map'], ['option', 'Easy'], ['combobox'], ['button', 'e']];
  assert.equal(await corners(...parts), ['400040', '400000', '004040', '404000', '202000']);

  // Nothing but the tooltip asks for frames, and nothing asks for any once it shows.
  const { x, y } = await read(page, "boxOf('button', 'a').center");
  await page.mouse.move(x, 180 - y);
  await page.locator('[role=tooltip]').waitFor({ state: 'attached' });
  assert.equal(await corners(['tooltip']), ['008080']);
  assert.is(await page.evaluate('frames(3).then(async () => app.frameCount - (await frames(3), app.frameCount))'), 0);
  assert.is(await page.getByRole('button', { name: 'a', exact: true }).getAttribute('aria-description'), 'An apple');
  await check('with a tooltip');

  await page.locator('canvas').focus();
  await page.getByRole('button', { name: 'Move a' }).dispatchEvent('click');
  assert.is(await active(), 'button,Cancel');
  await page.keyboard.press('ArrowDown');
  assert.equal([await active(), await corners(['button', 'd'])], ['button,d', ['ff8000']]);
  await check('during a drag');
  await page.keyboard.press('Enter');

  await page.getByRole('combobox', { name: 'Sort' }).dispatchEvent('click');
  assert.equal([await active(), await corners(['option', 'B'])], ['option,B', ['004040']]);
  await check('with a pop-up list');
  await keepScreenshot(page, 'pixel-pop-up');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  assert.equal([await active(), await read(page, 'document.activeElement.textContent')], ['combobox,Sort', 'C']);
  for (const color of ['800080', '808040', '808000', 'c0c000']) assert.ok(seen.has(color), color);
  assert.ok(seen.size <= 24, `blended edges add colours: ${[...seen]}`);
});

test.run();
