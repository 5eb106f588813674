import { readFileSync } from 'node:fs';
import { replay } from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { keepScreenshot, seeCanvas } from '../support/gallery.js';
import { PlaceGame } from '../support/place-game.js';
import { hostPlaceGame } from '../support/place-page.js';

const test = browserSuite();
const openGame = hostPlaceGame(test);
const CODE = { assets: [] };

const press = (page, name) => page.locator('.hazel-inspector').getByRole('button', { name, exact: true }).click();
const stateOf = (page) => page.evaluate(() => ({ frame: app.frameCount, x: app.field.hero.x }));
const untilPausedAt = (page, frame) => page.notice.getByText(`Paused at frame ${frame} of`).waitFor();

/** Walks for a while, and pauses in the inspector. `xs` gets the hero's x at the end of each frame. */
async function openPaused(open, keys = []) {
  const page = await openGame(open, CODE);
  await page.evaluate(() => {
    window.xs = [];
    hz.addLayerHooks(app.field, { onLateUpdate: () => (xs[app.frameCount] = app.field.hero.x) });
  });
  await page.walk(40);
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.frames(3);
  }
  await page.keyboard.press('Backquote');
  await press(page, 'Pause');
  const xs = await page.evaluate(() => xs);
  /** A frame in the middle of the walk. */
  const middle = xs.indexOf(40);
  const goTo = async (frame) => {
    await page.getByLabel('Go to frame').fill(String(frame));
    await page.keyboard.press('Enter');
    await untilPausedAt(page, frame);
  };
  return Object.assign(page, { xs, middle, goTo, end: (await stateOf(page)).frame });
}

test('dragging the timeline back shows that frame, and dragging it forward needs no reload', async (open) => {
  const page = await openPaused(open);
  const dragTo = async (fraction) => {
    const { x, y, width, height } = await page.getByLabel('Timeline').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 6 + (width - 12) * fraction, y + height / 2, { steps: 3 });
    await page.mouse.up();
  };
  await page.reloadBy(() => dragTo(page.middle / page.end));
  await untilPausedAt(page, page.middle);
  assert.equal(await stateOf(page), { frame: page.middle, x: 40 });
  await page.waitForFunction(() => app.draws > 0);
  const { hex } = await seeCanvas(page);
  assert.equal([hex(58, 150), hex(62, 150)], ['ff0000', '000000']);

  await page.evaluate(() => (window.marker = true));
  await dragTo(1);
  await untilPausedAt(page, page.end);
  assert.equal([await page.heroX(), await page.evaluate(() => window.marker)], [page.xs[page.end], true]);
});

test('Back and Step move by one frame, and the selection stays', async (open) => {
  const page = await openPaused(open);
  await page.goTo(page.middle);
  await press(page, 'Pick');
  await page.mouse.click(40, 150);
  await press(page, 'Back');
  await untilPausedAt(page, page.middle - 1);
  assert.is(await page.heroX(), 39);
  await page.locator('.hz-selected', { hasText: 'hero' }).waitFor();
  await press(page, 'Step');
  await untilPausedAt(page, page.middle);
  assert.is(await page.heroX(), 40);
});

test('taking over drops the frames ahead, and leaves no key down', async (open) => {
  const page = await openPaused(open);
  await page.goTo(page.middle);
  await press(page, 'Take over');
  await page.frames(3);
  assert.is(await page.heroX(), 40);
  const x = await page.walk(3);
  await page.edit(CODE);
  assert.equal([await page.heroX(), await page.notice.getByText('differently').count()], [x, 0]);
});

test('Resume plays the rest of the run, and then input is live', async (open) => {
  const page = await openPaused(open);
  await page.goTo(page.middle);
  await press(page, 'Resume');
  await page.untilState('live');
  assert.is(await page.heroX(), page.xs[page.end]);
  assert.ok((await page.walk()) > page.xs[page.end]);
});

test('an edit while paused in the past returns to that frame, and keeps the frames ahead', async (open) => {
  const page = await openPaused(open);
  await page.goTo(page.middle);
  await page.edit({ ...CODE, speed: 2 }, {}, 'paused');
  assert.equal(await stateOf(page), { frame: page.middle, x: 60 });
  assert.match(await page.notice.textContent(), `of ${page.end}.`);
});

test('the panel, its selection and a pause come back after an edit', async (open) => {
  const page = await openPaused(open);
  await press(page, 'Pick');
  await page.mouse.click(await page.heroX(), 150);
  await page.edit(CODE);
  await page.locator('.hz-selected', { hasText: 'hero' }).waitFor();
  await page.waitForFunction(() => app.draws > 2);
  assert.is((await stateOf(page)).frame, page.end);
});

test('edits made in the inspector come back after a reload, also those that need a built-in schema', async (open) => {
  const code = { ...CODE, hasCollider: true };
  const page = await openGame(open, code);
  await page.keyboard.press('Backquote');
  await press(page, 'Pick');
  await page.mouse.click(20, 150);
  for (const [name, value] of Object.entries({ y: '100', group: '4' })) {
    await page.getByLabel(name, { exact: true }).first().fill(value);
    await page.keyboard.press('Enter');
  }
  await page.frames(2);
  await page.edit(code);
  assert.equal(await page.evaluate(() => [app.field.hero.y, app.field.collider.group]), [100, 4]);
  assert.not.match(await page.notice.textContent(), 'differently');
});

test('presses, pushes, pops and errors are marked, also ahead of the present frame', async (open) => {
  const page = await openPaused(open, ['KeyP', 'KeyT', 'KeyP']);
  await page.goTo(page.middle);
  assert.is(await page.locator('.hz-legend').textContent(), 'press 4push 2pop 1error 1');
  for (const text of ['push Menu', 'error <b>bad key</b>', 'pop Menu']) {
    await press(page, 'Next mark');
    await page.locator('.hz-mark-list', { hasText: text }).waitFor();
    await page.untilState('paused');
  }
  await keepScreenshot(page, 'timeline');
  assert.is(await page.evaluate(() => app.field.menu), undefined);
  assert.ok(page.complaints.splice(0).every((text) => text.includes('bad key')));
});

test('Save as test gives the run up to the present frame, which Node replays to the snapshot in the test', async (open) => {
  const page = await openPaused(open);
  await page.goTo(page.middle);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await Promise.all([page.waitForEvent('download', () => downloads.length === 2), press(page, 'Save as test')]);
  const [recording, source] = await Promise.all(downloads.map(async (each) => readFileSync(await each.path(), 'utf8')));
  const app = await replay(recording, (window) => new PlaceGame(window, CODE));
  assert.is(app.frameCount, page.middle);
  assert.match(source, `\`\n${snapshot(app)}\n\``);
  assert.match(source, `test/${downloads[0].suggestedFilename()}`);
});

test.run();
