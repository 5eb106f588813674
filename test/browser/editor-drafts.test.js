// The editor on `browserFiles`: drafts, the closing warning, and Play.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';
import { sceneText } from '../support/scene-files.js';
import { cacheScripts, serve } from '../support/server.mjs';

const LEVEL = sceneText([
  { id: 'root', type: 'Node' },
  {
    id: 'a',
    type: 'ColorNode',
    properties: { color: '#ff0000', width: 4000, height: 4000 },
    components: [{ id: 'script', type: 'Script' }],
  },
]);
const START = `
  import { Component, defineSchema } from 'hazel-web';
  import { browserFiles, startEditor } from 'hazel-web/editor';
  import { partsOf } from './engine/editor/editor.ts';
  class Script extends Component {
    onUpdate() {
      window.updates = (window.updates ?? 0) + 1;
      window.isKeyDown = this.node.scene.input.isDown('KeyD');
      window.onUpdate?.();
    }
  }
  const stored = browserFiles({ url: 'project', paths: ['level.scene.json'], id: 'test' });
  window.files = { ...stored, watch: (listener) => stored.watch((window.notify = listener)) };
  const project = { schemas: [defineSchema('Script', Script, { properties: {} })] };
  window.editor = startEditor(document.body, { files, project });
  window.parts = partsOf(editor);
  window.moveTo = (x) => editor.execute('setProperties', { changes: [['a', { x }]] });
  window.xOf = (text = editor.sceneText) => JSON.parse(text).nodes[1].properties.x;
  editor.idle().then(() => (window.isReady = true));`;
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 100vh">' +
  '<script type="module" src="/editor.js"></script>';

const test = browserSuite();
let server;
test.before(async () => {
  const files = { '/': PAGE, '/editor.js': await bundleForPage(START), '/project/level.scene.json': LEVEL };
  server = await serve((path) => files[path], cacheScripts);
});
test.after(() => server?.close());

const ready = (page) => page.waitForFunction('window.isReady').then(() => page);
const run = (page, command) => page.evaluate((name) => (editor.execute(name), editor.idle()), command);
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const said = (page, text) => page.waitForFunction((part) => editor.messages.join().includes(part), text);

/** `page.warnings` counts the closing warnings, which are accepted. A browser gives them only after real input. */
async function start(open, options) {
  const page = await ready(await open({ url: server.url, ...options }));
  page.warnings = 0;
  page.on('dialog', (dialog) => ++page.warnings && dialog.accept());
  await page.keyboard.press('KeyQ');
  return page;
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(server.url);
  return ready(tab);
}

async function afterReload(page, cause) {
  await Promise.all([page.waitForEvent('load'), page.evaluate(cause)]);
  await ready(page);
}

test('an edit just before a reload comes back with its history and marks, and closing warns until it is saved', async (open) => {
  const page = await start(open);
  await afterReload(page, () => {
    editor.execute('select', ['a']);
    parts.document.value.hidden.set(['a']);
    parts.document.value.locked.set(['root']);
    for (const x of [1, 2, 3]) moveTo(x);
    editor.execute('undo');
    location.reload();
  });
  const state = () => [xOf(), ...['selection', 'hidden', 'locked'].map((name) => parts.document.value[name].ids)];
  assert.equal([await page.evaluate(state), page.warnings], [[2, ['a'], ['a'], ['root']], 1]);
  await run(page, 'redo');
  await run(page, 'save');
  await page.keyboard.press('KeyQ');
  await afterReload(page, () => location.reload());
  await run(page, 'undo');
  const saved = await page.evaluate(async () => xOf((await files.read('level.scene.json')).text));
  assert.equal([saved, await page.evaluate('xOf()'), page.warnings], [3, 2, 1]);
});

test('an edit survives a page that is killed', async (open) => {
  const page = await start(open);
  await page.evaluate(() => moveTo(7));
  page.cdp.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const tab = await newTab(page);
  await page.close();
  assert.is(await tab.evaluate('xOf()'), 7);
});

test('an edit survives the loss of web storage, which a browser that crashes has not yet written', async (open) => {
  const page = await start(open);
  await afterReload(page, async () => {
    moveTo(7);
    await editor.idle();
    localStorage.clear();
    location.reload();
  });
  assert.is(await page.evaluate('xOf()'), 7);
});

test('closing warns of a value that is still being typed', async (open) => {
  const page = await start(open);
  await page.evaluate(() => editor.execute('select', ['a']));
  await page.getByRole('textbox', { name: 'X', exact: true }).fill('4');
  await afterReload(page, () => location.reload());
  assert.equal([await page.evaluate('xOf()'), page.warnings], [4, 1]);
});

test('new code reloads the page with no warning once a drag has ended, and code with an error does not', async (open) => {
  const page = await start(open);
  await page.evaluate(() => {
    notify({ type: 'code', error: 'main.ts:3: Unexpected "}"' });
    editor.execute('beginGroup', 'Move');
    moveTo(1);
    notify({ type: 'code' });
    return editor.idle();
  });
  await said(page, 'main.ts:3');
  await afterReload(page, () => (moveTo(2), editor.execute('endGroup')));
  assert.equal([await page.evaluate('xOf()'), page.warnings], [2, 0]);
  await run(page, 'undo');
  assert.is(await page.evaluate('xOf()'), undefined);
});

test('with a full storage the editor warns, keeps the page for new code, and still downloads', async (open) => {
  const before = () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('The storage is full.', 'QuotaExceededError');
    };
  };
  const page = await start(open, { before });
  await page.evaluate(() => (moveTo(1), notify({ type: 'code' })));
  await run(page, 'save');
  for (const text of ['could not store a draft', 'Save, and it will load', 'Could not save']) await said(page, text);
  const [download] = await Promise.all([page.waitForEvent('download'), run(page, 'download')]);
  assert.is(download.suggestedFilename(), 'level.scene.json');
  assert.is(readFileSync(await download.path(), 'utf8'), await page.evaluate('editor.sceneText'));
});

test('a second tab leaves the draft of the first alone and follows its saves, and a reset restores the original', async (open) => {
  const page = await start(open);
  await page.evaluate(() => moveTo(1));
  const tab = await newTab(page);
  await said(tab, 'also open in another tab');
  assert.is(await tab.evaluate('xOf()'), undefined);
  await run(page, 'save');
  await tab.waitForFunction('xOf() === 1', undefined, { polling: 20 });
  assert.is(await tab.evaluate(() => files.write('level.scene.json', '', 'an old version')), undefined);
  await tab.evaluate(() => files.reset().then(() => editor.idle()));
  assert.is(await tab.evaluate('xOf()'), undefined);
});

test('Play takes keys, keeps its picture through a pause and a resize, reports errors, and lets go at Stop', async (open) => {
  const page = await start(open);
  await page.evaluate(() => {
    // The test would fail on what reaches the browser's own console.
    for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());
  });
  await page.keyboard.press('Control+Enter');
  await page.waitForFunction('window.updates > 0 && document.activeElement === editor.game.window.canvas');
  await page.keyboard.down('KeyD');
  await page.waitForFunction('isKeyDown');
  await page.keyboard.press('F9');
  const updates = await page.evaluate('updates');
  await page.keyboard.up('KeyD');
  await page.setViewportSize({ width: 1000, height: 640 });
  await page.evaluate(() => editor.game.window.screenshot().then(() => {}));
  await frames(page);
  const { data, width, height } = PNG.sync.read(await page.getByLabel('Game', { exact: true }).screenshot());
  const middle = 4 * ((height >> 1) * width + (width >> 1));
  assert.equal([[...data.subarray(middle, middle + 3)], await page.evaluate('updates')], [[255, 0, 0], updates]);

  await page.evaluate(() => {
    window.onUpdate = () => {
      setTimeout(() => JSON.parse('{'));
      void Promise.reject(new Error('a promise'));
      throw new Error('a hook');
    };
  });
  await page.keyboard.press('F10');
  await page.keyboard.press('F10');
  assert.equal(await page.evaluate('[updates, isKeyDown]'), [updates + 2, false]);
  await page.waitForFunction(() => parts.log.value.map(({ count }) => count).join() === '2,2,2');

  const afterStop = await page.evaluate(() => {
    const { canvas, gl } = editor.game.window;
    editor.execute('stop');
    return [canvas.isConnected, gl.isContextLost(), parts.workspace.isDirty.value];
  });
  assert.equal(afterStop, [false, true, false]);
});

test.run();
