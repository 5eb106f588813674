import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { hostGallery, keepScreenshot, PHONE, seeCanvas } from '../support/gallery.js';
import { axeComplaints } from '../support/page-checks.js';
import { sourcePanelOf } from '../support/source-panel.js';

const test = browserSuite();
const openExample = hostGallery(test);

const read = (path) => readFileSync(`sandbox/${path}`, 'utf8');
const [HELLO, RIPPLE] = ['examples/hello.ts', 'examples/post-effect/ripple.glsl'];
/** Wide enough for the panel to lie beside the game, and small enough to spare the software rasteriser. */
const SMALL = { viewport: { width: 1020, height: 480 }, permissions: ['clipboard-read', 'clipboard-write'] };

/** A small app that notes its keys. `code` begins on line 5. */
const appWith = (code = '') => `import { Application, CanvasWindow, KeyPressedEvent, Layer } from 'hazel-web';
export const app = new Application(new CanvasWindow('#game'), { onDemand: true });
const keys: string[] = (window.keys = []);
app.pushLayer(new (class extends Layer { onEvent(event) { if (event instanceof KeyPressedEvent) keys.push(event.code); } })());
${code}
app.run();`;

async function openPanel(open, id, options = SMALL) {
  const page = await openExample(open, id, options);
  page.setDefaultTimeout(60_000); // A game is compiled and then loads its files again.
  await page.evaluate(() => void (app.onDemand = true));
  return [page, await sourcePanelOf(page)];
}

test('the menu has the entry first and then all that it imports, and Copy takes the whole of the chosen file', async (open) => {
  const [page, panel] = await openPanel(open, 'post-effect');
  const paths = await panel.root.locator('option').evaluateAll((all) => all.map(({ value }) => value));
  assert.equal(paths, ['examples/post-effect/main.ts', RIPPLE, 'kit/palette.ts']);
  for (const path of ['kit/palette.ts', RIPPLE]) await panel.choose(path);
  await panel.root.locator('.cm-line', { hasText: '#type vertex' }).waitFor();
  await panel.root.locator('.cm-lineNumbers').getByText('12', { exact: true }).waitFor();
  await panel.button('Copy').click();
  await panel.root.getByText('Copied ripple.glsl.').waitFor();
  assert.is(await page.evaluate(() => navigator.clipboard.readText()), read(RIPPLE));
});

test('Run replaces the game in place, and Reset brings back the original and can be undone', async (open) => {
  const [page, panel] = await openPanel(open, 'hello');
  await panel.write(read(HELLO).replace('0x11151f', '0x224466'));
  await panel.run(() => page.keyboard.press('ControlOrMeta+Enter'));
  assert.is((await seeCanvas(page)).hex(30, 30), '224466');
  assert.ok(await page.evaluate(() => oldApp.isClosed && app.window.constructor === oldApp.window.constructor));
  assert.is(await panel.root.locator('option').textContent(), 'hello.ts • edited');
  await page.keyboard.press('Backquote');
  await page.waitForFunction(() => app.layers.at(-1).name === 'Inspector');

  await panel.run(() => panel.button('Reset').click());
  assert.is(await page.evaluate(() => app.clearColor), 0x11151f);
  assert.is(await panel.root.locator('option').textContent(), 'hello.ts');
  await panel.button('Undo reset').click();
  await panel.run();
  assert.is(await page.evaluate(() => app.clearColor), 0x224466);
});

test('keys in the panel never reach the game, and Run, Escape and Tab leave the editor', async (open) => {
  const [page, panel] = await openPanel(open, 'hello');
  await panel.write(appWith('//\n'.repeat(80)));
  await panel.run();
  await page.keyboard.press('Space');
  await panel.button('Copy').click();
  await page.keyboard.press('Enter');

  await panel.editor.click();
  for (const key of ['ControlOrMeta+Home', 'a', 'Backquote', 'Tab', 'Escape', 'ArrowLeft'])
    await page.keyboard.press(key);
  assert.match(await panel.root.locator('.cm-line').first().textContent(), /^ +a`import/);
  assert.equal(await page.evaluate(() => [keys, app.layers.length]), [['Space', 'Enter', 'ArrowLeft'], 1]);

  await panel.button('Run').focus();
  await page.keyboard.press('Tab');
  assert.ok(await panel.editor.evaluate((editor) => editor === document.activeElement));
  await page.keyboard.press('Tab');
  assert.not.ok(await panel.editor.evaluate((editor) => editor === document.activeElement));
});

test('after a file is chosen with the mouse, the arrows scroll it', async (open) => {
  const [page, panel] = await openPanel(open, 'post-effect');
  // A headless browser shows no menu to click in.
  await panel.root.getByLabel('File').dispatchEvent('pointerdown');
  await panel.choose(RIPPLE);
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => document.querySelector('.cm-scroller').scrollTop > 0);
});

test('code that cannot be parsed or linked is marked at its line, and the game stays', async (open) => {
  const [page, panel] = await openPanel(open, 'post-effect');
  await panel.choose('kit/palette.ts');
  for (const [line, text] of [
    ['const x = ;', 'Unexpected token'],
    ['let twice; let twice;', "'twice' has already been declared"],
    ["import '<b>three</b>';", 'Cannot import "<b>three</b>"'],
    ["import './nowhere.js';", 'Cannot import "./nowhere.js"'],
    ["import { Nope } from 'hazel-web';", "'hazel-web' does not provide an export named 'Nope'"],
  ]) {
    await panel.write(`export const palette = {}, brightColors = [];\n${line}\n`);
    await panel.choose(RIPPLE);
    await panel.button('Run').click();
    const problem = await panel.problem(text);
    assert.equal([problem.place, problem.line, problem.message.includes(text)], ['palette.ts:2', line, true]);
  }
  assert.is(await page.evaluate(() => app.isClosed), false);
  assert.equal(await axeComplaints(page, '#source'), []);
  await keepScreenshot(page, 'source-error');
});

test('what running code throws is marked at its line, and the next run is clean', async (open) => {
  const [page, panel] = await openPanel(open, 'hello');
  for (const [line, text] of [
    ["app.clearColor = 'at load';", 'at load'],
    ["app.pushLayer(new (class extends Layer { onUpdate() { throw new Error('in a frame'); } })());", 'in a frame'],
    ["void Promise.reject(new Error('rejected'));", 'rejected'],
    ["setInterval(() => { if (window.isMended) window.hasLeaked = true; throw 'in a timer'; }, 20);", 'in a timer'],
  ]) {
    await panel.write(appWith(line));
    await panel.button('Run').click();
    const problem = await panel.problem(text);
    assert.equal([problem.place, problem.line], ['hello.ts:5', line]);
  }
  await panel.write(
    "import { CanvasWindow } from 'hazel-web';\nnew CanvasWindow('#game');\nthrow new Error('no app');",
  );
  await panel.button('Run').click();
  assert.is((await panel.problem('no app')).place, 'hello.ts:3');

  await panel.write(appWith('window.isMended = true; await new Promise((resolve) => setTimeout(resolve, 50));'));
  await panel.run();
  await page.keyboard.press('Space');
  assert.equal(await page.evaluate(() => [keys, 'hasLeaked' in window]), [['Space'], false]);
  assert.is(await panel.root.locator('.problems > *, .error-line').count(), 0);
  page.complaints.length = 0; // The console shows each error too.
});

test('a GLSL error is marked in a shader file, and inside a string', async (open) => {
  const [page, panel] = await openPanel(open, 'post-effect');
  await panel.choose(RIPPLE);
  await panel.write(read(RIPPLE).replace('sin(ahead', 'sine(ahead'));
  await panel.button('Run').click();
  const inFile = await panel.problem('failed to compile');
  assert.match(inFile.line, /^float wave = sine/);
  assert.match(inFile.message, /'sine'/);

  const main = 'examples/post-effect/main.ts';
  await panel.choose(main);
  await panel.write(
    read(main).replace(/import source .*/, `const source = \`${read(RIPPLE).replace('exp(', 'nope(')}\`;`),
  );
  await panel.run();
  assert.match((await panel.problem('main.ts')).line, /^float wave = .*nope\(/);
  page.complaints.length = 0;
});

test('fields, parameter properties, enums, types, await and cycles mean what they mean in the build', async (open) => {
  const [page, panel] = await openPanel(open, 'post-effect');
  await panel.write(`import type { Absent } from './absent.js';
import { early, type Other } from '../../kit/palette.js';
export function hoisted(): string { return 'hoisted'; }
enum Side { Left = 3, Right }
class Base { a = 1; b = 2; }
class Box extends Base { a!: number; declare b: number; constructor(private readonly c: number) { super(); } }
const { RigidBody } = await import('hazel-web/physics');
window.result = [early, Side.Right, Object.entries(new Box(5)).join(' '), typeof RigidBody];`);
  await panel.choose('kit/palette.ts');
  await panel.write(
    "import { hoisted } from '../examples/post-effect/main.js';\nexport const early = await hoisted();",
  );
  await panel.button('Run').click();
  const result = await page.waitForFunction(() => window.result);
  assert.equal(await result.jsonValue(), ['hoisted', 4, 'a, b,2 c,5', 'function']);
});

test('a draft outlives a reload without running, and says so when its file has changed', async (open) => {
  const [page, panel] = await openPanel(open, 'hello');
  await panel.write('for (;;);');
  await page.reload();
  await panel.root.getByText('1 edited file, not yet run.').waitFor();
  await page.waitForFunction(() => window.app?.frameCount > 0);
  assert.is(await panel.editor.textContent(), 'for (;;);');

  await page.evaluate(() => {
    const [[key, draft]] = Object.entries(localStorage);
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(draft), base: '// An older version' }));
  });
  await page.reload();
  await panel.root.getByText('hello.ts has changed since you edited it.').waitFor();
  await panel.button('Use the new file').click();
  await panel.editor.getByText("'hazel-web'").waitFor();
  assert.is(await page.evaluate(() => localStorage.length), 0);
});

for (const id of ['slingshot', 'cube'])
  test(`${id} runs from its source, with the controls that it had`, async (open) => {
    const [page, panel] = await openPanel(open, id);
    const controls = await page.locator('#controls *').count();
    await panel.run();
    await page.waitForFunction(() => app.layers.at(0).name !== 'Loading');
    assert.is(await page.locator('#controls *').count(), controls);
    assert.is(await panel.root.getByRole('alert').textContent(), '');
  });

test('on a phone the controls are 44 px, and a long error does not widen the page', async (open) => {
  const [page, panel] = await openPanel(open, 'hello', PHONE);
  await panel.write(`import '${'long'.repeat(40)}';`);
  await panel.button('Run').tap();
  await panel.problem('Cannot import');
  for (const control of await panel.root.locator('button, select').all()) {
    const { width, height } = await control.boundingBox();
    assert.ok(Math.min(width, height) >= 44, await control.textContent());
  }
  assert.is(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test.run();
