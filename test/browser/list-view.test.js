import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { keepScreenshot } from '../support/gallery.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

/** A running, mirrored app with a list of 100,000 buttons that fills its middle. A click adds the index to `clicks`. */
async function openList(open, options) {
  const page = await open(options);
  await page.evaluate(() => {
    start().run();
    hz.enableAccessibility(app);
    window.clicks = [];
    window.list = new hz.ListView({
      accessibleName: 'Scores',
      count: 100_000,
      rowSize: 40,
      gap: 10,
      createRow: () => new hz.Button(''),
      bindRow: (row, index) => Object.assign(row, { text: `Row ${index}`, onClick: () => clicks.push(index) }),
    });
    app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(list, { left: 100, right: 100, top: 50, bottom: 50 }));
    return frames(3);
  });
  return Object.assign(page, { read: (expression) => page.evaluate(`frames(2).then(() => (${expression}))`) });
}

for (const axis of ['x', 'y']) {
  test(`ten million rows along ${axis}, the pixels are those of the first rows at each fraction of a unit`, async (open) => {
    const differences = await inScene(
      open,
      (along) => {
        const list = new hz.ListView({
          axis: along,
          count: 10_000_020,
          rowSize: 60,
          gap: 4,
          x: 200,
          y: 150,
          width: 300,
          height: 250,
          createRow: () => new hz.Button(''),
          bindRow: (row, index) => Object.assign(row, { text: `${index % 10}`, primary: index % 2 === 0 }),
        });
        // The scroll bar is the one thing that differs.
        root.addChild(list).children.at(-1).visible = false;
        const pictureAt = (offset) => ((list[`scroll${along.toUpperCase()}`] = offset), picture());
        const far = 10_000_000 * 64;
        return {
          moved: worstDifference(pictureAt(far), pictureAt(far + 1)) > 50,
          far: [0, 0.25, 1.75, 33.5].map((offset) => worstDifference(pictureAt(offset), pictureAt(far + offset))),
        };
      },
      axis,
    );
    assert.equal(differences, { moved: true, far: [0, 0, 0, 0] });
  });
}

test('each frame of a scroll shows the right items, clipped to the list, in a second view too', async (open) => {
  const wrong = await inScene(open, () => {
    const colorOf = (index) => 0x800000 + (index % 256);
    const list = new hz.ListView({
      count: 100_000,
      rowSize: 20,
      gap: 0,
      x: 100,
      y: 150,
      width: 100,
      height: 200,
      createRow: () => new hz.ColorNode(0),
      bindRow: (row, index) => (row.color = colorOf(index)),
    });
    root.addChild(list);
    Object.assign(scene.addView({ viewport: new hz.Rect(200, 0, 200, 300) }).camera, { x: 100, y: 150 });
    const background = see([5, 5]);
    return [0, 7, 19, 20, 333, 310, 1_500_001, 1_999_800].filter((offset) => {
      list.scrollY = offset;
      const heights = [250, 249, 150, 50, 49];
      const inside = heights.slice(1, 4).map((y) => colorOf(Math.floor((offset + 249 - y) / 20)).toString(16));
      const wanted = [background, ...inside, background].join(' ');
      return [100, 300].some((x) => see(...heights.map((y) => [x, y])) !== wanted);
    });
  });
  assert.equal(wrong, []);
});

test('a recycled switch shows its new item at once, without the slide of the last', async (open) => {
  const difference = await inScene(open, () => {
    const list = new hz.ListView({
      count: 1000,
      rowSize: 48,
      x: 200,
      y: 150,
      createRow: () => new hz.Toggle(''),
      bindRow: (row) => (row.checked = false),
    });
    root.addChild(list);
    hz.semanticsOf(list.rowAt(2)).onActivate();
    list.scrollToIndex(500);
    const first = picture();
    app.step(0.25);
    return worstDifference(first, picture());
  });
  assert.is(difference, 0);
});

test('a mouse button held through a turn of the wheel clicks no item, and the next click is for the row there', async (open) => {
  const page = await openList(open);
  await page.mouse.move(200, 70);
  await page.mouse.down();
  await page.mouse.wheel(0, 5000);
  await page.waitForFunction(() => list.scrollY === 5000);
  await page.mouse.up();
  assert.equal(await page.read('clicks'), []);
  await page.mouse.click(200, 70);
  assert.equal(await page.read('clicks'), [100]);
});

test('a finger drags the list without a click', async (open) => {
  const page = await openList(open, { hasTouch: true });
  await page.touch.begin([0, 200, 220]);
  for (const y of [170, 120, 70]) await page.touch.move([0, 200, y]);
  assert.is(await page.read('list.scrollY'), 150);
  await page.touch.end(0);
  assert.equal(await page.read('clicks'), []);
});

test("the page's focus follows the arrows through recycled rows, whose elements give their positions", async (open) => {
  const page = await openList(open);
  await page.keyboard.press('Tab');
  await page.read('list.focusItem(50_000)');
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  const focused = await page.read(`(({ ariaLabel, parentElement: item }) =>
    [ariaLabel, item.role, item.ariaPosInSet, item.ariaSetSize, item.parentElement.ariaLabel])(document.activeElement)`);
  assert.equal(
    [focused, await page.read('clicks')],
    [['Row 50012', 'listitem', '50013', '100000', 'Scores'], [50_012]],
  );
  const names = await page.read('[...document.querySelectorAll("[role=button]")].map((each) => each.ariaLabel)');
  assert.equal(
    names,
    [8, 9, 10, 11, 12, 13].map((index) => `Row ${50_000 + index}`),
  );
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  assert.equal(await page.evaluate(async () => (await axe.run('[role=list]')).violations.map(({ id }) => id)), []);
  await keepScreenshot(page, 'list-view');
});

test('an element that a screen reader still holds does not click the item that its row shows next', async (open) => {
  const page = await openList(open);
  await page.read('void (window.held = document.querySelector(\'[aria-label="Row 1"]\'))');
  await page.read('list.scrollToIndex(700), held.click()');
  await page.read('held.click()');
  assert.equal(await page.read('[held.isConnected, clicks]'), [false, []]);
});

test('an idle mirror leaves the page alone, and follows each later change', async (open) => {
  const page = await open();
  const found = await page.evaluate(async () => {
    start().run();
    hz.enableAccessibility(app);
    const rows = Array.from({ length: 150 }, (_, index) => new hz.Toggle(`Row ${index}`));
    const slider = new hz.Slider('Volume');
    const view = new hz.ScrollView(new hz.Column([...rows, slider]), { x: 200, y: 150, height: 200 });
    const scene = app.pushLayer(new hz.SceneLayer());
    scene.root.addChild(view);
    await frames(3);
    let mutations = 0;
    const watched = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => (mutations += records.length)).observe(document.body, watched);
    await frames(5);
    const results = [mutations];
    const named = (name) => document.querySelector(`[aria-label="${name}"]`);
    const topOf = (name) => Math.round(named(name).getBoundingClientRect().top);
    const changes = [
      [() => (rows[100].checked = true), () => named('Row 100').ariaChecked],
      [() => (slider.value = 0.5), () => named('Volume').ariaValueNow],
      [() => (rows[101].enabled = false), () => named('Row 101').ariaDisabled],
      [() => (rows[102].accessibleName = 'Other'), () => named('Other') !== null],
      [() => (rows[103].visible = false), () => named('Row 103')],
      [() => (view.scrollY = 600), () => topOf('Row 10')],
      [() => (scene.camera.y += 20), () => topOf('Row 10')],
    ];
    for (const [change, read] of changes) {
      change();
      await frames(2);
      results.push(read());
    }
    return results;
  });
  assert.equal(found, [0, 'true', '0.5', 'true', true, null, 50, 70]);
});

test.run();
