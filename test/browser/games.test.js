import { replay } from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import * as assert from 'uvu/assert';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { mockPads, pressPad } from '../support/mock-pads.js';
import { filesUnder, serve } from '../support/server.mjs';
import { rejectionOf } from '../support/tools.js';

const test = browserSuite();
const FRAMES = 1800;
/** The canvas shows the view of 800 by 600 at this scale, since a small one is quick to draw. */
const SCALE = 0.2;
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script src="/games.js"></script>
  <body style="margin: 0"><canvas style="display: block; width: ${800 * SCALE}px; height: ${600 * SCALE}px"></canvas>`;
let server;
let played;

test.before(async () => {
  const script = await bundleForPage(
    `import * as hz from 'hazel-web';
    import { snapshot } from 'hazel-web/testing';
    import { Brave } from './sandbox/examples/brave/brave.ts';
    import { Platformer } from './sandbox/examples/platformer/platformer.ts';
    import { Shooter } from './sandbox/examples/shooter/shooter.ts';
    Object.assign(window, { hz, snapshot, games: { Brave, Platformer, Shooter } });`,
    { format: 'iife', keepNames: true },
  );
  const assets = filesUnder('sandbox', '/sandbox/');
  server = await serve((path) => ({ '/': PAGE, '/games.js': script })[path] ?? assets(path));
});
test.after(() => server?.close());

/** Opens a game on its title screen, with a recorder on it. */
async function openGame(open, name, { isRunning = true } = {}) {
  const page = await open({ url: server.url, viewport: { width: 200, height: 150 }, hasTouch: true, before: mockPads });
  await page.evaluate(
    async ([game, runs]) => {
      const canvasWindow = new hz.CanvasWindow('canvas', { designSize: { width: 800, height: 600 } });
      window.recorder = new hz.Recorder(canvasWindow);
      window.app = new games[game](canvasWindow);
      await hz.loaderOf(app).idle();
      for (const dt of [0, 0]) app.step(dt);
      if (runs) app.run();
    },
    [name, isRunning],
  );
  return page;
}

const at = ({ x, y }) => [x * SCALE, (600 - y) * SCALE];
const placeOf = async (page, role, name) =>
  at(await page.evaluate((wanted) => hz.findByRole(app, ...wanted).localToView({ x: 0, y: 0 }), [role, name]));
const reaches = (page, state) => page.waitForFunction((wanted) => app.state === wanted, state);

test('Brave: real touches start it, walk, pause and strike a goblin', async (open) => {
  const page = await openGame(open, 'Brave');
  const tap = async (name) => {
    await page.getByRole('button', { name }).waitFor({ state: 'attached' });
    await page.touchscreen.tap(...(await placeOf(page, 'button', name)));
  };
  await tap('Play');
  await tap('Pause');
  await reaches(page, 'paused');
  await page.touchscreen.tap(...at({ x: 60, y: 60 }));
  await tap('Resume');
  await reaches(page, 'playing');
  assert.equal(await page.evaluate(() => [app.round.hero.x, app.round.hero.machine.state]), [160, 'idle']);

  await page.touchscreen.tap(...at({ x: 480, y: 150 }));
  await page.waitForFunction(() => app.round.hero.foesInReach().length > 0);
  while (await page.evaluate(() => app.round.goblins.every(({ health }) => health >= 30))) await tap('Attack');
  assert.ok(await page.evaluate(() => app.round.hero.x > 300));
});

test('Platformer: a pad starts it, two thumbs run and jump, and the sound switch outlasts the page', async (open) => {
  const page = await openGame(open, 'Platformer');
  await page.evaluate(() => plugIn(0));
  await pressPad(page, 'right', 'south', 'left', 'south');
  await reaches(page, 'playing');
  await page.touchscreen.tap(...at({ x: 400, y: 300 }));
  await page.getByRole('button', { name: 'Jump' }).waitFor({ state: 'attached' });
  const start = await page.evaluate(() => ({ x: app.round.fox.x, y: app.round.fox.y }));
  const [x, y] = await placeOf(page, 'group', 'run');
  await page.evaluate(({ y: floor }) => {
    app.round.schedule(() => (window.hasLeapt ||= app.round.fox.y > floor + 20));
  }, start);
  await page.touch.begin([0, x + 10, y], [1, ...(await placeOf(page, 'button', 'Jump'))]);
  await page.waitForFunction((from) => window.hasLeapt && app.round.fox.x > from.x + 30, start);
  await page.evaluate(() => dispatchEvent(new FocusEvent('blur')));
  await page.getByRole('dialog', { name: 'Paused' }).waitFor({ state: 'attached' });
  assert.match(await page.evaluate(() => localStorage.getItem('hazel-web:settings:Platformer')), '"sound":false');
});

test('Shooter: 1,800 frames of real keys, clicks and touches replay in Node to the same checksums', async (open) => {
  // The test makes the frames, of uneven length, since at the display's pace they would take half a minute.
  const page = await openGame(open, 'Shooter', { isRunning: false });
  assert.is(await page.evaluate(() => app.device), 'touch', 'the help differs from a headless run’s');
  const step = (count) =>
    page.evaluate((frames) => {
      for (let frame = 0; frame < frames; frame++) app.step(0.012 + Math.random() / 100);
      const saucer = app.round.root.findAll(({ name, x }) => name === 'saucer' && x > 200 && x < 720)[0];
      return { frame: app.frameCount, state: app.state, target: saucer && { x: saucer.x * 0.92, y: saucer.y } };
    }, count);
  const states = new Set();
  for (let turn = 0, seen = await step(1); seen.frame < FRAMES; turn++, seen = await step(30)) {
    states.add(seen.state);
    if (seen.state !== 'playing') await page.keyboard.press('Enter');
    else if (turn === 9) await page.keyboard.press('Escape');
    else if (seen.target)
      await (turn % 2 ? page.mouse.click(...at(seen.target)) : page.touchscreen.tap(...at(seen.target)));
    else {
      const key = turn % 2 ? 'ArrowUp' : 'ArrowDown';
      await page.keyboard.down(key);
      await step(8);
      await page.keyboard.up(key);
      await page.keyboard.press('Space');
    }
  }
  played = await page.evaluate(() => ({
    json: JSON.stringify(recorder.stop()),
    state: snapshot(app, { precision: 12 }),
    best: app.settings.get('best'),
  }));
  assert.equal(new Set(states), new Set(['title', 'playing', 'paused', 'over']));
  assert.ok(played.best > 0, 'saucers were hit');

  const replayed = await replay(played.json, (window) => new Shooter(window));
  assert.ok(replayed.frameCount >= FRAMES);
  assert.is(replayed.frameCount, JSON.parse(played.json).checksums.length);
  assert.equal([snapshot(replayed, { precision: 12 }), replayed.settings.get('best')], [played.state, played.best]);
});

test('Shooter: with one click moved by a unit, Node names the frame that follows it', async () => {
  const recording = JSON.parse(played.json);
  const isClick = (event) => event.type === 'MouseButtonPressed';
  const clicks = recording.entries.filter((entry) => entry[0] === 'send' && entry.some(isClick));
  const entry = clicks[2];
  entry.find(isClick).data.y += 1;
  const before = recording.entries.slice(0, recording.entries.indexOf(entry));
  const difference = await rejectionOf(replay(recording, (window) => new Shooter(window)));
  assert.is(difference.frame, before.filter((each) => typeof each === 'number').length + 1);
  assert.match(difference.message, `at frame ${difference.frame}.`);
});

test.run();
