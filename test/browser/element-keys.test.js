import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const CANVAS = '<canvas style="display: block; width: 400px; height: 200px"></canvas>';
const SCROLLS = 'style="height: 100px; overflow: auto"';
const TALL = '<div style="height: 900px">Text</div>';
const KEYS = ['ArrowDown', 'PageDown', 'Space', 'KeyW'];

/** Runs an app beside `html`, which is put in the page or in a shadow root, and focuses the element with the id "it". */
async function startBeside(open, html, mode) {
  const page = await open({ html: '<main></main>' });
  await page.evaluate(
    ([content, canvas, shadowMode]) => {
      const main = document.querySelector('main');
      const root = shadowMode ? main.attachShadow({ mode: shadowMode }) : main;
      root.innerHTML = content;
      if (!root.querySelector('canvas')) main.insertAdjacentHTML('beforebegin', canvas);
      start({}, root.querySelector('canvas') ?? 'canvas');
      window.it = root.querySelector('#it');
      it.closest('dialog')?.show();
      it.focus();
      window.prevented = [];
      addEventListener('keydown', (event) => event.defaultPrevented && prevented.push(event.code));
    },
    [html, CANVAS, mode],
  );
  return page;
}

async function keysThatReachTheApp(page) {
  for (const key of KEYS) await page.keyboard.press(key);
  const { heard, prevented } = await page.evaluate(() => ({
    heard: spy.events.filter(({ type }) => type === 'KeyPressed').map(({ code }) => code),
    prevented: window.prevented,
  }));
  assert.equal(
    prevented.filter((code) => !heard.includes(code)),
    [],
  );
  return heard;
}

const CASES = {
  'a scrolling box keeps the keys that scroll': [`<div id="it" tabindex="0" ${SCROLLS}>${TALL}</div>`, ['KeyW']],
  'a scrolling box with no tabindex does too': [`<div id="it" ${SCROLLS}>${TALL}</div>`, ['KeyW']],
  'an item of a scrolling box does too': [`<div ${SCROLLS}><p id="it" tabindex="0">A</p>${TALL}</div>`, ['KeyW']],
  'a tab list keeps the keys that move in it': ['<div role="tablist"><button id="it">A</button></div>', ['KeyW']],
  'a slider does too': ['<div id="it" role="slider" tabindex="0">A</div>', ['KeyW']],
  'a video does too': ['<video id="it" controls></video>', ['KeyW']],
  'a tree keeps all keys': ['<div id="it" role="tree" tabindex="0">A</div>', []],
  'an item of a list box keeps all keys': ['<div role="listbox"><p id="it" tabindex="-1">A</p></div>', []],
  'a button in a dialog keeps all keys': ['<dialog><button id="it">A</button></dialog>', []],
  'an ARIA checkbox keeps Space': ['<p id="it" role="checkbox" tabindex="0">A</p>', ['ArrowDown', 'PageDown', 'KeyW']],
  'a box with nothing to scroll keeps no keys': [`<div id="it" tabindex="0" ${SCROLLS}>A</div>`, KEYS],
  'a dialog around the canvas keeps no keys': [`<dialog id="it">${CANVAS}</dialog>`, KEYS],
  'a scrolling box around the canvas keeps no keys': [`<div id="it" tabindex="0" ${SCROLLS}>${CANVAS}</div>`, KEYS],
  'a button that shares a dialog with the canvas keeps only Space': [
    `<dialog>${CANVAS}<button id="it">A</button></dialog>`,
    ['ArrowDown', 'PageDown', 'KeyW'],
  ],
};
for (const [title, [html, expected]] of Object.entries(CASES)) {
  test(`${title}, in the page and in a shadow root`, async (open) => {
    for (const mode of [undefined, 'open'])
      assert.equal(await keysThatReachTheApp(await startBeside(open, html, mode)), expected, `mode ${mode}`);
  });
}

test('a field in a closed shadow root keeps its keys, whether or not the canvas is in there too', async (open) => {
  for (const html of ['<input id="it">', `${CANVAS}<input id="it">`])
    assert.equal(await keysThatReachTheApp(await startBeside(open, html, 'closed')), []);
});

test('arrows scroll a focused box, and a key that was held before it took focus still ends', async (open) => {
  const page = await startBeside(open, `<div id="it" tabindex="0" ${SCROLLS}>${TALL}</div>`);
  await page.evaluate(() => it.blur());
  await page.keyboard.down('ArrowUp');
  await page.evaluate(() => it.focus());
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('ArrowDown');
  assert.equal(await page.evaluate(() => spy.take()), ['KeyPressed ArrowUp', 'KeyReleased ArrowUp']);
  await page.waitForFunction(() => it.scrollTop > 0);
});

test('a key that the page has prevented reaches no layer, but a held key still ends', async (open) => {
  const page = await startBeside(open, '<p id="it"></p>');
  await page.keyboard.down('ArrowUp');
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup']) document.addEventListener(type, (event) => event.preventDefault());
  });
  await page.keyboard.press('w');
  await page.keyboard.up('ArrowUp');
  assert.equal(await page.evaluate(() => spy.take()), ['KeyPressed ArrowUp', 'KeyReleased ArrowUp']);
});

test.run();
