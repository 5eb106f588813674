import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { keepScreenshot, seeCanvas } from '../support/gallery.js';
import { mockPads } from '../support/mock-pads.js';
import { hostPlaceGame } from '../support/place-page.js';

const test = browserSuite();
const openGame = hostPlaceGame(test);
const noticeOf = (page) => page.notice.textContent();
/** Removes the console's complaints, and checks that there were some and that all were the expected one. */
function expectLogged(page, pattern) {
  const logged = page.complaints.splice(0);
  assert.ok(logged.length > 0 && logged.every((text) => pattern.test(text)), logged.join('\n'));
}

test('a reload returns to the same state without drawing, and input is live again', async (open) => {
  const page = await openGame(open);
  const x = await page.walk();
  await page.edit();
  const resumed = await page.evaluate(() => window.resumed);
  assert.equal([resumed.x, resumed.draws], [x, 0]);
  assert.is(await noticeOf(page), `Live at frame ${resumed.frame}.`);
  assert.ok((await page.walk()) > x);
});

test('a changed colour shows, and the first frame that differs is noted', async (open) => {
  const page = await openGame(open, { assets: [] });
  const x = await page.walk();
  await page.edit({ assets: [], color: 0x00ff00 });
  await page.frames(2);
  assert.match(await noticeOf(page), 'first turned out differently at frame 1.');
  assert.is((await seeCanvas(page)).hex(x, 150), '00ff00');
  await page.edit({ assets: [], color: 0x00ff00 });
  assert.not.match(await noticeOf(page), 'differently');
});

test('a changed rule applies to the whole run, edit after edit', async (open) => {
  const page = await openGame(open);
  const steps = (await page.walk()) - 20;
  await page.edit({ speed: 3 });
  assert.is(await page.heroX(), 20 + 3 * steps);
  const more = ((await page.walk()) - 20) / 3;
  await page.edit({ speed: 2 });
  assert.is(await page.heroX(), 20 + 2 * more);
});

test('a key that was down at the reload does not stick', async (open) => {
  const page = await openGame(open);
  await page.keyboard.down('ArrowRight');
  await page.frames(3);
  await page.edit();
  const x = await page.heroX();
  await page.frames(3);
  assert.equal([x > 20, await page.heroX()], [true, x]);
});

test('a run that ended hidden, with a pad that is gone, goes on in a visible page without that pad', async (open) => {
  const page = await openGame(open, {}, { before: mockPads });
  await page.evaluate(() => plugIn(0));
  await page.frames(2);
  await page.evaluate(
    () => app.window.send(new hz.WindowHiddenEvent()) ?? app.window.send(new hz.WindowLostFocusEvent()),
  );
  await page.edit();
  await page.frames(2);
  const heard = await page.evaluate(() => app.heard.slice(app.heard.lastIndexOf('WindowLostFocus') + 1));
  assert.equal(heard.slice(0, 3), ['WindowShown', 'WindowFocus', 'GamepadDisconnected']);
});

for (const [change, [assets, files, loaded]] of Object.entries({
  added: [['a', 'b', 'c'], {}, { a: 'A', b: 'B', c: 'C' }],
  removed: [['a'], {}, { a: 'A' }],
  renamed: [['c', 'b'], {}, { c: 'C', b: 'B' }],
  edited: [['a', 'b'], { 'a.txt': 'new' }, { a: 'new', b: 'B' }],
}))
  test(`an asset that is ${change} leaves the run as it was`, async (open) => {
    const page = await openGame(open);
    const x = await page.walk();
    await page.edit({ assets }, files);
    assert.equal(await page.evaluate(() => [app.field.hero.x, app.field.assets]), [x, loaded]);
  });

test('a file that was missing loads once it is there', async (open) => {
  const page = await openGame(open, { assets: ['missing'] });
  await page.waitForFunction(() => app.layers.at(0).loading.state === 'failed');
  await page.frames(2);
  expectLogged(page, /missing|404/);
  await page.edit({ assets: ['missing'] }, { 'missing.txt': 'here' });
  await page.waitForFunction(() => app.field?.assets.missing === 'here');
});

test('a throw stops the replay at its frame, and the next edit still finds the whole run', async (open) => {
  const page = await openGame(open, { assets: [] });
  const x = await page.walk(10);
  await page.edit({ assets: [], throwsAt: 4 }, {}, 'failed');
  assert.match(await noticeOf(page), /threw at frame 4 of \d+: a bad rule\. The recording is kept/);
  await page.keyboard.press('KeyP');
  await keepScreenshot(page, 'keep-place-failed');
  assert.equal(await page.evaluate(() => [app.frameCount, Boolean(app.field.menu)]), [4, false]);
  await page.edit({ throwsAtStart: true }, {}, 'failed');
  assert.match(await noticeOf(page), 'as it started');
  await page.edit({ assets: [], closesAt: 3 }, {}, 'failed');
  assert.match(await noticeOf(page), 'closed at frame 3');
  expectLogged(page, /a bad rule|no start/);
  await page.edit({ assets: [] });
  assert.is(await page.heroX(), x);
});

test('after a throw, the replay can be told to go on, and then passes that error after later edits too', async (open) => {
  const page = await openGame(open, { assets: [] });
  const x = await page.walk();
  await page.edit({ assets: [], throwsAt: 2 }, {}, 'failed');
  await page.getByRole('button', { name: 'Go on anyway' }).click();
  await page.untilState('live');
  await page.edit({ assets: [], throwsAt: 2 });
  assert.is(await page.heroX(), x);
  expectLogged(page, /a bad rule/);
});

test('a throw before the game is made, or in the first frame that is drawn, is reported and loses nothing', async (open) => {
  const page = await openGame(open, { assets: [] });
  const x = await page.walk();
  await page.edit({ throwsEarly: true }, {}, 'failed');
  assert.match(await noticeOf(page), 'before it made the game: a bad module');
  await page.edit({ assets: [], throwsInRender: true });
  await page.notice.getByText('the first that was drawn: a bad shader').waitFor();
  await page.edit({ assets: [] });
  assert.is(await page.heroX(), x);
  expectLogged(page, /a bad module|a bad shader/);
});

test('a build that never gets past its loading screen leaves the run’s settings, saves and loads to the next', async (open) => {
  const page = await openGame(open);
  await page.keyboard.press('KeyS');
  await page.keyboard.press('KeyD');
  await page.waitForFunction(() => app.isSaved && app.field.lateFrame);
  const read = () => page.evaluate(() => [app.settings.get('count'), app.isSaved, app.field.lateFrame]);
  const before = await read();
  for (let count = 0; count < 2; count++) await page.edit({ assets: ['a', 'b', 'missing'] });
  expectLogged(page, /missing|404/);
  await page.edit();
  assert.equal(await read(), before);
});

test('code after an await runs between the same frames, however long its chain of promises', async (open) => {
  const page = await openGame(open, { assets: [] });
  await page.walk(20);
  const read = () => page.evaluate(() => app.field.lags.slice(0, 20));
  assert.equal(await read(), Array(20).fill(0));
  await page.edit({ assets: [] });
  assert.equal(await read(), Array(20).fill(0));
});

test('a new load does not move the end of a later one', async (open) => {
  let onRequest;
  const firstRequest = new Promise((resolve) => (onRequest = resolve));
  const page = await openGame(open, {}, { routes: { '**/c.txt?late': (route) => onRequest(route) } });
  await page.keyboard.press('KeyD');
  const held = await firstRequest;
  onRequest = (route) => route.continue();
  await page.frames(3);
  await held.continue();
  const frame = await (await page.waitForFunction(() => app.field.lateFrame)).jsonValue();
  await page.edit({ loadsMore: true });
  assert.is(await page.evaluate(() => app.field.lateFrame), frame);
});

function countWrites() {
  window.writes = 0;
  for (const [owner, name] of [
    [Storage.prototype, 'setItem'],
    [IDBObjectStore.prototype, 'put'],
  ]) {
    const write = owner[name];
    owner[name] = function (...values) {
      if (this !== sessionStorage) window.writes++;
      return write.apply(this, values);
    };
  }
}

test('settings and saves are not written again, and new code can read a save', async (open) => {
  const page = await openGame(open, {}, { before: countWrites });
  await page.keyboard.press('KeyS');
  await page.waitForFunction(() => app.isSaved && writes > 1);
  await page.edit({ loadsSave: true });
  const found = await page.evaluate(() => [writes, app.settings.get('count'), app.isSaved, app.field.loaded]);
  assert.equal(found, [0, 1, true, 1]);
});

function noteSoundStarts() {
  window.starts = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.buffer.duration > 0.01) starts.push({ seconds: Math.round(this.buffer.duration), offset: values[1] });
    return start.apply(this, values);
  };
}

test('the replay is silent, and the music goes on from where it was', async (open) => {
  const page = await openGame(open, {}, { before: noteSoundStarts });
  await page.keyboard.press('KeyM');
  await page.keyboard.press('KeyB');
  await page.waitForFunction(() => hz.audioOf(app).music.position > 0.3);
  await page.edit();
  await page.mouse.click(10, 10);
  await page.waitForFunction(() => starts.length > 0);
  const [music, ...others] = await page.evaluate(() => starts);
  assert.equal([music.seconds, music.offset > 0.3, others], [60, true, []]);
});

test('a run that went fullscreen is replayed without a refusal', async (open) => {
  const page = await openGame(open, { assets: [] });
  await page.keyboard.press('KeyF');
  await page.waitForFunction(() => app.window.isFullscreen);
  const x = await page.walk();
  await page.edit({ assets: [] });
  assert.is(await page.heroX(), x);
});

test('stepWithoutDrawing updates, and leaves the canvas to the next step', async (open) => {
  const page = await openGame(open, { assets: [] });
  const counts = await page.evaluate(() => {
    const { frameCount, draws } = app;
    hz.stepWithoutDrawing(app, 0.1);
    const skipped = [app.frameCount - frameCount, app.draws - draws];
    app.step(0.1);
    return [...skipped, app.draws - draws];
  });
  assert.equal(counts, [1, 0, 1]);
});

test('one key starts afresh', async (open) => {
  const page = await openGame(open, { assets: [] });
  await page.walk();
  await page.reloadBy(() => page.keyboard.press('F8'));
  await page.frames(1);
  assert.is(await page.heroX(), 20);
});

test('reloads by the user keep the place, however many', async (open) => {
  const page = await openGame(open);
  const x = await page.walk();
  for (let count = 0; count < 4; count++) {
    await page.reload();
    await page.untilState('live');
  }
  assert.is(await page.heroX(), x);
});

for (const [how, key, loads] of [
  ['in a callback', 'KeyR', 1],
  ['from a timer', 'KeyL', 4],
])
  test(`a game that reloads its own page ${how} does not loop`, async (open) => {
    const page = await openGame(open, { assets: [] });
    let count = 0;
    page.on('load', () => count++);
    await page.walk();
    await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Replay it anyway' }).waitFor();
    await page.frames(20);
    assert.equal([count, await page.heroX()], [loads, 20]);
  });

test('a game that has closed, and a page that was not reloaded, start afresh', async (open) => {
  const page = await openGame(open, { assets: [] });
  await page.walk();
  await page.goto(`${page.url()}?other`);
  assert.is(await page.heroX(), 20);
  await page.walk();
  // The page unloads before any of its timers runs.
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await page.keyboard.press('KeyQ');
  await page.edit({ assets: [] });
  assert.is(await page.heroX(), 20);
});

test('with no canvas named, it serves an on-demand app that is made twice, as by React’s strict mode', async (open) => {
  const code = { anyCanvas: true, isStrict: true, onDemand: true };
  const page = await openGame(open, code);
  const x = await page.walk();
  await page.edit(code);
  assert.equal([await page.heroX(), await page.notice.count()], [x, 1]);
});

test('a full recording stops growing, and a reload returns to its end', async (open) => {
  const page = await openGame(open, { assets: [] });
  const x = await page.walk();
  await page.keyboard.press('KeyV');
  await page.notice.getByText('The recording is full').waitFor();
  const [, frame] = /frame (\d+)/.exec(await noticeOf(page));
  await page.walk();
  await page.edit({ assets: [] });
  assert.equal(await page.evaluate(() => [resumed.frame, resumed.x]), [Number(frame), x]);
});

test('with no room in the storage, the game starts afresh and says why', async (open) => {
  const page = await openGame(open, { assets: [] });
  await page.walk(20);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        sessionStorage.setItem(`filler ${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    sessionStorage.setItem('filler 0', sessionStorage.getItem('filler 0').slice(200));
  });
  await page.edit({ assets: [] });
  assert.match(await noticeOf(page), 'no room in sessionStorage');
  assert.is(await page.heroX(), 20);
});

test('bad options are refused at the call', async (open) => {
  const page = await openGame(open);
  const messages = await page.evaluate(() =>
    [['#none'], ['canvas', { keys: 1 }], ['canvas', { events: [Date] }], ['canvas', { schemas: 1 }]].map((values) => {
      try {
        return keepPlace(...values);
      } catch (error) {
        return error.message;
      }
    }),
  );
  for (const [index, part] of ['#none', 'keys', 'event classes', 'schemas must be a list'].entries())
    assert.match(messages[index], part);
});

test.run();
