import * as hz from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { createGame, Knock, schemas } from '../support/edited-game.js';
import { keepScreenshot } from '../support/gallery.js';
import { rejectionOf } from '../support/tools.js';

const test = browserSuite();
let script;

// The page's game is minified, and the one that replays it in Node is not.
test.before(async () => {
  const entry = `import * as hz from 'hazel-web';
    import { Inspector } from 'hazel-web/inspector';
    import * as game from './test/support/edited-game.js';
    window.tools = { hz, Inspector, ...game };`;
  script = await bundleForPage(entry, { format: 'iife', minify: true });
});

/** The game runs a frame only when the test says so. */
async function openGame(open, selected) {
  const page = await open({ viewport: { width: 800, height: 1500 } });
  await page.addScriptTag({ content: script });
  await page.evaluate(() => {
    const canvasWindow = new tools.hz.CanvasWindow('canvas');
    window.recorder = new tools.hz.Recorder(canvasWindow);
    window.app = tools.createGame(canvasWindow);
    app.pushOverlay(new tools.Inspector({ schemas: tools.schemas }));
    app.step(1 / 60);
  });
  if (selected) await select(page, selected);
  return page;
}

const select = (page, name) => page.locator('.hz-tree button', { hasText: `"${name}"` }).click();
const group = (page, name) => page.getByRole('group', { name, exact: true });
const toggle = (page, name) => group(page, name).locator('> .lil-title').click();
const field = (within, name) => within.getByLabel(name, { exact: true }).and(within.locator('input, select, textarea'));
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const problem = (page, text) => page.locator('.hz-problem', { hasText: text }).waitFor();
const step = (page) => page.evaluate(() => [1, 2, 3].forEach(() => app.step(1 / 60)));
const editsOf = (page) =>
  page.evaluate(() => recorder.recording.entries.filter((entry) => entry[1]?.type === 'InspectorEdit'));

async function enter(within, name, text) {
  await field(within, name).fill(text);
  await field(within, name).blur();
}

async function replayOf(page, options) {
  await step(page);
  return hz.replay(await page.evaluate(() => JSON.stringify(recorder.recording)), createGame, options);
}

test("a subclass shows its base's schema in the editor's groups, with its units, choices and links", async (open) => {
  const page = await openGame(open, 'chest');
  const titles = await page
    .locator('[role=group][aria-label$=\'"chest"\'] [role=group]')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  assert.equal(titles, ['Transform', 'Chest', 'loot', 'Color node', 'Appearance', 'filters', 'More']);
  assert.equal(await field(page, 'wood').locator('option').allTextContents(), ['oak', 'pine']);
  assert.match(await field(page, 'loot.owner').inputValue(), /"hero"$/);
  for (const name of ['loot.owner', 'locks', 'weight']) assert.ok(await field(page, name).isDisabled(), name);
  await page.evaluate(() => (app.chest.lid.rotation = Math.PI / 2));
  await page.waitForFunction(() => document.querySelector('[aria-label=lidAngle]').value === '90');
  await keepScreenshot(page, 'inspector-properties');
});

test('plain edits of nodes, components, filters, layers and cameras replay in Node with no schemas', async (open) => {
  const page = await openGame(open, 'hero');
  assert.is(await field(page, 'width').inputValue(), '16');
  await enter(page, 'width', '40');
  await enter(page, 'rotation', '180');
  await enter(page, 'tint', 'ff8800');
  await enter(page, 'name', 'knight');
  await step(page);
  await enter(group(page, 'Chase'), 'speed', '80');
  await enter(page, 'offset.x', '0.25');
  await toggle(page, 'route');
  await press(page, 'Add');
  await enter(page, 'route.0.y', '7');
  await field(page, 'enabled').nth(1).uncheck(); // That of the Blink, which has no schema.
  await toggle(page, 'filters');
  await enter(page, 'radius', '3');
  await keepScreenshot(page, 'inspector-components');
  await step(page);
  await select(page, 'sign');
  await enter(page, 'text', 'Come\nin');
  await field(page, 'Use outline').check();
  await enter(page, 'outline.width', '3');
  await enter(page, 'wrapWidth', '30');
  await enter(page, 'wrapWidth', 'Infinity');
  await keepScreenshot(page, 'inspector-label');
  await page.locator('.hz-tree button:last-child').first().click();
  await enter(page, 'timeScale', '2');
  await enter(page, 'zoom', '1.5');

  const { hero, chase, blink, sign, world } = await replayOf(page);
  assert.equal([hero.name, hero.width, hero.rotation, hero.tint], ['knight', 40, Math.PI, 0xff8800]);
  assert.equal([chase.speed, chase.offset, chase.route], [80, { x: 0.25, y: 0 }, [{ x: 0, y: 7 }]]);
  assert.equal([blink.enabled, blink.speed, hero.filters[0].radius], [false, 1, 3]);
  assert.equal([sign.text, sign.outline.width, sign.wrapWidth], ['Come\nin', 3, Infinity]);
  assert.equal([world.timeScale, world.camera.zoom], [2, 1.5]);
});

test('edits through setters, or beside a reference, replay with the schemas and ask for them otherwise', async (open) => {
  const page = await openGame(open, 'chest');
  await enter(page, 'lidAngle', '90');
  await enter(page, 'loot.coins', '12');
  await enter(page, 'extra', '{ "cursed": true }');
  await field(page, 'wood').selectOption('pine');
  await select(page, 'sparks');
  await field(group(page, 'Particle emitter'), 'speed').selectOption('varied');
  await enter(page, 'speed varied.variance', '30');
  await enter(page, 'emissionRate', '');
  await keepScreenshot(page, 'inspector-particles');

  const { chest, hero, sparks } = await replayOf(page, { schemas: [...schemas, ...hz.builtInSchemas] });
  assert.equal(
    [chest.lid.rotation, chest.loot.coins, chest.extra, chest.wood],
    [Math.PI / 2, 12, { cursed: true }, 'pine'],
  );
  assert.is(chest.loot.owner, hero);
  assert.equal([sparks.settings.speed.variance, sparks.settings.emissionRate], [30, undefined]);
  assert.match(
    (await rejectionOf(replayOf(page))).message,
    /"lidAngle" on .* needs the schema "Chest".*"schemas" option/,
  );
});

test("a bad value shows the schema's error, changes nothing and is not recorded", async (open) => {
  const page = await openGame(open, 'chest');
  await enter(page, 'loot.coins', '1.5');
  await problem(page, 'node.loot.coins must be a whole number, but is 1.5.');
  await enter(page, 'lidAngle', '200');
  await problem(page, 'Must be a number from 0 to 180.');
  await enter(page, 'x', '12abc');
  await problem(page, 'node.x must be a number, but is "12abc".');
  await enter(page, 'extra', '{');
  await problem(page, 'JSON');
  assert.equal(await page.evaluate(() => [app.chest.loot.coins, app.chest.lid.rotation, app.chest.x]), [1, 0, 200]);
  assert.equal(await editsOf(page), []);
});

test('a number that goes out of range as it is typed leaves the value from before', async (open) => {
  const page = await openGame(open, 'hero');
  const speed = field(group(page, 'Chase'), 'speed');
  await speed.selectText();
  await speed.pressSequentially('500');
  await problem(page, 'component.speed must be a number from 0 to 100, but is 500.');
  assert.is(await page.evaluate(() => app.chase.speed), 10);
});

test("onInspect's controls and buttons replay, with the variables that they share", async (open) => {
  const page = await openGame(open, 'chest');
  await press(page, 'Lock');
  await enter(page, 'size', '3');
  await step(page);
  await press(page, 'Spawn');
  await press(page, 'Knock');
  await press(page, 'Fail');
  await problem(page, 'JSON');
  await enter(page, 'gravity', '9');
  await field(page, 'mood').selectOption('cross');
  const { world, chest } = await replayOf(page, { events: [Knock] });
  assert.equal(
    [world.root.children.length, world.knocks, world.gravity, world.mood, chest.locks],
    [7, 1, 9, 'cross', 1],
  );
});

test('a button that onInspect no longer adds does nothing, and goes', async (open) => {
  const page = await openGame(open);
  await page.evaluate(() => (app.world.mood = 'cross'));
  await press(page, 'Doze');
  await problem(page, '"Doze" was out of date');
  await page.getByRole('button', { name: 'Doze' }).waitFor({ state: 'detached' });
  assert.equal([await page.evaluate(() => app.world.gravity), await editsOf(page)], [5, []]);
});

test('a drag of a slider records few edits, and ends on its last value', async (open) => {
  const page = await openGame(open, 'hero');
  await field(page, 'speed slider').evaluate((slider) => {
    for (let value = 11; value <= 40; value++) {
      slider.value = value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      app.step(1 / 60);
    }
    slider.dispatchEvent(new Event('change', { bubbles: true }));
  });
  assert.is((await editsOf(page)).length, 2);
  assert.is((await replayOf(page)).chase.speed, 40);
});

test('a value that the game has put out of range or spoilt still shows, and can be mended', async (open) => {
  const page = await openGame(open, 'hero');
  await page.evaluate(() => Object.assign(app.chase, { speed: 250 }));
  await page.waitForFunction(() => document.querySelector('[aria-label=Chase] [aria-label=speed]').value === '250');
  await page.evaluate(() => Object.assign(app.chase, { speed: Number.NaN }));
  await problem(page, 'but is NaN');
  await enter(group(page, 'Chase'), 'speed', '5');
  assert.is(await page.evaluate(() => app.chase.speed), 5);
});

test('while a replay has the app, an edit is refused', async (open) => {
  const page = await openGame(open);
  await page.evaluate(() => {
    const { recording } = recorder;
    app.close();
    const canvasWindow = new tools.hz.CanvasWindow('canvas');
    window.playing = new tools.hz.Replay(recording, canvasWindow);
    window.app = tools.createGame(canvasWindow);
    app.pushOverlay(new tools.Inspector());
  });
  await enter(page, 'gravity', '9');
  await problem(page, 'A replay has the app');
  assert.is(await page.evaluate(() => app.world.gravity), 5);
});

test.run();
