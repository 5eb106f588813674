import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { hostGallery, keepScreenshot, PHONE, SIDEWAYS } from '../support/gallery.js';

const test = browserSuite();
const openExample = hostGallery(test);

/** The test makes the frames, which spares the software rasteriser. */
async function openGame(open, options) {
  const page = await openExample(open, 'adventure', options);
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  return page;
}

/** Runs frames of 0.1 s until a function in the page gives something truthy. Loads and saves arrive between them. */
const until = (page, condition) => page.waitForFunction(`app.step(0.1), (${condition})()`, undefined, { polling: 1 });
const untilTop = (page, name) => until(page, `() => app.layers.at(-1).name === ${JSON.stringify(name)}`);
const shown = (name) => `[role][aria-label="${name}"]`;
const untilShown = (page, name) => until(page, `() => document.querySelector(${JSON.stringify(shown(name))})`);

/** The middle of a control on the screen, by its element in the DOM mirror. It must be large enough, and all there. */
async function measure(page, name) {
  await untilShown(page, name);
  const box = await page.locator(shown(name)).last().boundingBox();
  const { width, height } = page.viewportSize();
  const where = `${name} at ${width}x${height}: ${JSON.stringify(box)}`;
  assert.ok(box.width >= 44 && box.height >= 44, where);
  assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, where);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Measures the controls with the phone either way up, and then taps the first. */
async function checkScreen(page, names) {
  const wasUpright = page.viewportSize().width === PHONE.viewport.width;
  for (const name of names) await measure(page, name);
  const { viewport } = wasUpright ? SIDEWAYS : PHONE;
  await page.setViewportSize(viewport);
  await until(page, `() => app.window.width === ${viewport.width / 2} && app.window.height === ${viewport.height / 2}`);
  await page.evaluate(() => app.step(0));
  const [first] = await Promise.all(names.map((name) => measure(page, name)));
  await page.touchscreen.tap(first.x, first.y);
}

test('keys start a game and talk to the keeper, and it continues after a reload', async (open) => {
  const page = await openGame(open, { viewport: { width: 900, height: 600 } });
  await page.locator('#game').focus();
  await until(page, () => app.frameCount > 5);
  await page.keyboard.press('Enter');
  await until(page, () => app.level);
  for (const [key, isThere] of [
    ['ArrowRight', () => app.level.hero.x > 358],
    ['ArrowUp', () => app.level.nearby],
  ]) {
    await page.keyboard.down(key);
    await until(page, isThere);
    await page.keyboard.up(key);
  }
  await page.keyboard.press('Space');
  await untilTop(page, 'Dialogue');
  while (await page.evaluate(() => (app.step(0.4), !app.progress.flags.has('quest'))))
    await page.keyboard.press('Space');
  await keepScreenshot(page, 'adventure-dialogue');

  await page.evaluate(async () => (await app.autosave.load()).place); // A load follows the saves before it.
  await page.reload();
  await page.waitForFunction(() => window.app?.assets);
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await untilShown(page, 'Continue');
  await page.keyboard.press('Enter');
  await until(page, () => app.level);
  assert.equal(await page.evaluate(() => [...app.progress.flags]), ['quest']);
});

test('touches play it on a phone that is turned on every screen, and each target is 44 px or more', async (open) => {
  const page = await openGame(open, PHONE);
  await checkScreen(page, ['Options', 'New game']);
  await untilTop(page, 'Dialog: Options');
  await checkScreen(page, ['Done', 'Music', 'Sounds', 'Screen shake']);
  await untilTop(page, 'Title');
  await checkScreen(page, ['New game']);
  await until(page, () => app.level);

  // The later maps are reached as a saved game would reach them.
  await page.evaluate(() =>
    app.play({ ...app.progress, place: 'cave', entry: 'east', potions: 1, flags: new Set(['sword']) }),
  );
  await until(page, () => app.level.isAttached);
  const [stick, act] = [await measure(page, 'move'), await measure(page, 'Act')];
  const touch = (type, ...touchPoints) => page.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const thumb = { id: 1, x: stick.x + 30, y: stick.y };
  await touch('touchStart', thumb);
  await until(page, () => app.level.hero.x > app.level.map.object('east').x + 10);
  await touch('touchStart', thumb, { id: 2, ...act });
  await until(page, () => app.level.hero.machine.state === 'swinging');
  await keepScreenshot(page, 'adventure-cave-sideways');
  await touch('touchEnd');

  await page.evaluate(() => app.play({ ...app.progress, place: 'lair', entry: 'stairs' }));
  await checkScreen(page, ['Bag', 'Pause', 'Act', 'Drink', 'move']);
  await untilTop(page, 'Dialog: Bag');
  await keepScreenshot(page, 'adventure-bag-upright');
  await checkScreen(page, ['Close', 'Sword, 1', 'Potion, 1', 'Drink a potion']);
  await untilTop(page, 'Hud');
  await checkScreen(page, ['Pause']);
  await untilTop(page, 'Dialog: Paused');
  await checkScreen(page, ['Save and quit', 'Resume', 'Options']);
  await untilTop(page, 'Title');
  for (const name of ['Continue', 'New game', 'Options']) await measure(page, name);
  assert.is(await page.evaluate(() => app.window.gl.getError()), 0);
});

test.run();
