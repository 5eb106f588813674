import { readFileSync } from 'node:fs';
import * as hz from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { hostGallery, keepScreenshot, PHONE } from '../support/gallery.js';
import { diaryOn, everyValue, fingerprint } from '../support/save-samples.js';

const test = browserSuite();
const openExample = hostGallery(test);
const fixture = (file) => readFileSync(`test/fixtures/saves-v1/${file}`, 'utf8');

/** Runs in each page. */
function addHelpers() {
  let app;
  window.storeOf = (options, name = 'game') =>
    new hz.SaveStore((app ??= new hz.Application(new hz.CanvasWindow('canvas'))), name, options);
  window.kindOf = (request) =>
    request.then(
      () => 'done',
      (error) => error.kind,
    );
  window.openRaw = (name, version, upgrade) =>
    new Promise((resolve) => {
      const request = indexedDB.open(`hazel-web:saves:${name}`, version);
      request.onupgradeneeded = () => upgrade?.(request.result);
      request.onsuccess = () => resolve(request.result);
    });
  /** Calls `act(transaction)` once, when a write has put its data and is about to put its header. */
  window.midWrite = (act) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name !== 'headers') return put.apply(this, values);
      IDBObjectStore.prototype.put = put;
      act(this.transaction);
      return put.apply(this, values);
    };
  };
  /** Starts a save, and resolves when it is half written. Endless reads then keep it from committing. */
  window.stallWrite = (data) =>
    new Promise((resolve) => {
      midWrite((transaction) => {
        const read = () => (transaction.objectStore('data').get('a').onsuccess = read);
        read();
        resolve();
      });
      window.stalled = kindOf(storeOf().save('a', data));
    });
}

const SCRIPT = `(${addHelpers})(); Object.assign(window, {
  everyValue: ${everyValue}, fingerprint: ${fingerprint}, diaryOn: ${diaryOn} });`;

async function openTab(page) {
  const tab = await page.context().newPage();
  await tab.addInitScript(SCRIPT);
  await tab.goto(page.url());
  return tab;
}

test('saves outlive the page, and a page that closes in a write leaves the last good one', async (open) => {
  const page = await open({ before: SCRIPT });
  const tab = await openTab(page);
  await tab.evaluate(async () => {
    await storeOf().save('a', everyValue());
    await stallWrite('half written');
  });
  await tab.close();
  assert.is(await page.evaluate(async () => fingerprint(await storeOf().load('a'))), fingerprint(everyValue()));
});

test('a write that is over the quota, aborted, refused or cut off leaves the last good save', async (open) => {
  const page = await open({ before: SCRIPT });
  const { origin } = new URL(page.url());
  await page.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  const full = await page.evaluate(async () => {
    window.saves = storeOf();
    window.attempt = async (data) => [await kindOf(saves.save('a', data)), await saves.load('a')];
    await saves.save('a', 'good');
    const random = new hz.Random();
    return attempt(Uint32Array.from({ length: 400_000 }, () => random.next() * 2 ** 32));
  });
  assert.equal(full, ['full', 'good']);

  await page.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  const results = await page.evaluate(async () => {
    midWrite((transaction) => queueMicrotask(() => transaction.abort()));
    const aborted = await attempt('aborted');
    midWrite(() => {
      throw new DOMException('Refused.', 'UnknownError');
    });
    const refused = await attempt('refused');
    let seen;
    midWrite((transaction) => {
      seen = [transaction.durability];
      transaction.addEventListener('complete', () => seen.push('complete'));
    });
    await saves.save('a', 'better');
    return [aborted, refused, [...seen]];
  });
  assert.equal(results, [
    ['aborted', 'good'],
    ['blocked', 'good'],
    ['strict', 'complete'],
  ]);

  // Clearing the site's data makes the browser close the connection of a write in progress.
  await page.evaluate(() => stallWrite('cut off'));
  await page.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  assert.match(await page.evaluate(() => stalled), /aborted|blocked/);
  assert.is(await page.evaluate(() => kindOf(storeOf().save('a', 'again'))), 'done');
});

test('version 1 opens, and damaged slots and a newer database are reported and left alone', async (open) => {
  const page = await open({ before: SCRIPT });
  const seen = await page.evaluate(
    async (stored) => {
      const database = await openRaw('café', 1, (made) => {
        const [headers, data] = ['headers', 'data'].map((name) => made.createObjectStore(name));
        for (const slot of ['good', 'no data']) headers.put(stored.header, slot);
        for (const slot of ['good', 'no header', 'odd']) data.put(stored.data, slot);
        headers.put({ level: 1 }, 'odd');
      });
      database.close();
      const saves = storeOf({ version: 2 }, 'café');
      const listed = (await saves.list()).map(({ slot, error }) => `${slot}: ${error?.kind}`);
      const writes = [await kindOf(saves.save('no header', 1)), await kindOf(saves.remove('no data'))];
      const { raw } = JSON.parse(await saves.export('odd'));
      const left = (await saves.list()).length;
      (await openRaw('café', 2)).close();
      const newer = [await kindOf(saves.save('new', 1)), await kindOf(saves.remove('good'))];
      const file = await saves.export('good');
      (await openRaw('café', 3, (made) => made.deleteObjectStore('data'))).close();
      newer.push(await kindOf(saves.list()));
      return { listed, writes, raw, left, newer, file };
    },
    JSON.parse(fixture('stored.json')),
  );
  assert.equal(seen, {
    listed: ['good: undefined', 'no data: damaged', 'no header: damaged', 'odd: damaged'],
    writes: ['protected', 'done'],
    raw: { header: '{"level":1}', data: JSON.parse(fixture('stored.json')).data },
    left: 3,
    newer: ['newer', 'newer', 'newer'],
    file: fixture('exported.json'),
  });
});

test('a tab with an older game never replaces what a newer tab saves meanwhile', async (open) => {
  const page = await open({ before: SCRIPT });
  const tab = await openTab(page);
  await page.evaluate(() => {
    window.autosaving = (async () => {
      for (;;) await storeOf().save('a', 'old');
    })().catch((error) => error.kind);
  });
  await tab.evaluate(() => (window.saves = storeOf({ version: 2, migrations: { 2: String } })).save('a', 'new'));
  assert.equal(
    [await page.evaluate(() => autosaving), await tab.evaluate(() => saves.load('a'))],
    ['protected', 'new'],
  );
});

test('storage that is refused, or that never opens, fails as blocked until it is back', async (open) => {
  const page = await open({ before: SCRIPT });
  const kinds = await page.evaluate(async () => {
    const saves = storeOf();
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    const refused = await kindOf(saves.save('a', 1));
    delete indexedDB.open;
    await saves.save('a', 1);

    // A connection that stays open blocks the deletion, and every later open waits behind that.
    const held = await openRaw('game');
    indexedDB.deleteDatabase(held.name);
    const { setTimeout } = window;
    window.setTimeout = (callback) => setTimeout(callback, 20);
    const stuck = await kindOf(saves.load('a'));
    window.setTimeout = setTimeout;
    held.close();
    return [refused, stuck, await kindOf(saves.save('a', 2))];
  });
  assert.equal(kinds, ['blocked', 'blocked', 'done']);
});

test('many saves leave no listeners behind', async (open) => {
  const page = await open({ before: addHelpers });
  const listenersAfter = async (count) => {
    await page.evaluate(async (times) => {
      window.store ??= storeOf();
      for (let done = 0; done < times; done++) await store.save('auto', done);
    }, count);
    for (let pass = 0; pass < 2; pass++) await page.cdp.send('HeapProfiler.collectGarbage');
    return (await page.cdp.send('Memory.getDOMCounters')).jsEventListeners;
  };
  const before = await listenersAfter(1);
  assert.ok((await listenersAfter(30)) < before + 10);
});

test('a run on IndexedDB replays in Node', async (open) => {
  const page = await open({ before: SCRIPT });
  await page.evaluate(() => {
    const canvasWindow = new hz.CanvasWindow('canvas');
    window.recorder = new hz.Recorder(canvasWindow);
    window.app = diaryOn(hz, canvasWindow);
    app.run();
  });
  await page.keyboard.type('lssesl');
  await page.evaluate(() => app.saves.idle().then(() => frames(2)));
  const { json, notes } = await page.evaluate(() => ({ json: JSON.stringify(recorder.stop()), notes: app.notes }));
  assert.match(notes.join('\n'), /saved at[^]*copied/);
  assert.equal((await hz.replay(json, (window) => diaryOn(hz, window))).notes, notes);
});

test('the example exports a file and imports it into another slot', async (open) => {
  const page = await openExample(open, 'saves', PHONE);
  const tap = async (name) => {
    const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await page.locator('#game').scrollIntoViewIfNeeded();
  await page.evaluate(() => Array.from({ length: 13 }, () => app.layers.at(0).mine.dig()));
  await tap('Save');
  const [download] = await Promise.all([page.waitForEvent('download'), tap('Export')]);
  await tap('Slot 3: empty');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap('Import')]);
  await chooser.setFiles(await download.path());
  await page.getByRole('button', { name: /Slot 3: \d+ gold, depth 13/ }).waitFor({ state: 'attached' });
  await keepScreenshot(page, 'saves-imported');
});

test.run();
