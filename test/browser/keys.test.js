import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const CANVAS = '<canvas style="display: block; width: 400px; height: 200px"></canvas>';
const taken = (page) => page.evaluate(() => spy.take().filter((line) => line.startsWith('Key')));

async function started(open, html = CANVAS, options = {}) {
  const page = await open({ html });
  await page.evaluate((given) => {
    start(given);
    window.prevented = [];
    addEventListener('keydown', (event) => event.defaultPrevented && prevented.push(event.code));
  }, options);
  return page;
}

test('keys work without a click, with repeats, text and modifiers', async (open) => {
  const page = await started(open);
  await page.keyboard.down('w');
  await page.keyboard.down('w');
  await page.keyboard.up('w');
  assert.equal(await taken(page), [
    'KeyPressed KeyW',
    'KeyTyped w',
    'KeyRepeated KeyW',
    'KeyTyped w',
    'KeyReleased KeyW',
  ]);
  await page.keyboard.press('Control+k');
  assert.equal(await page.evaluate(() => spy.events.slice(1, 3).map(String)), [
    'KeyPressed(code: "KeyK", ctrlKey)',
    'KeyReleased(code: "KeyK", ctrlKey)',
  ]);
});

test('a key held under Meta ends when Meta comes up', async (open) => {
  const page = await started(open);
  await page.keyboard.down('a');
  await page.keyboard.press('Meta');
  assert.equal((await taken(page)).slice(2), ['KeyPressed MetaLeft', 'KeyReleased MetaLeft', 'KeyCancelled KeyA']);
});

test('an HTML field keeps its keys, and a key that was already held still ends', async (open) => {
  const page = await started(open, `${CANVAS}<input onkeyup="event.stopPropagation()">`);
  await page.keyboard.down('ArrowUp');
  await page.focus('input');
  await page.keyboard.type('wasd x');
  await page.keyboard.up('ArrowUp');
  assert.is(await page.inputValue('input'), 'wasd x');
  assert.equal(await taken(page), ['KeyPressed ArrowUp', 'KeyReleased ArrowUp']);

  await page.evaluate(() => (spy.handles = () => true));
  await page.mouse.click(50, 50);
  await page.keyboard.press('ArrowUp');
  assert.equal(await taken(page), ['KeyPressed ArrowUp', 'KeyReleased ArrowUp']);
});

test('a focused HTML button keeps Space, but not the arrows', async (open) => {
  const page = await started(open, `${CANVAS}<button onclick="this.append('!')">Go</button>`);
  await page.focus('button');
  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowLeft');
  assert.is(await page.textContent('button'), 'Go!');
  assert.equal(await taken(page), ['KeyPressed ArrowLeft']);
});

test("under a modal, keys are still the browser's unless listed or handled", async (open) => {
  const page = await started(open);
  await page.evaluate(() => void app.pushOverlay(new Spy({ modal: true, handles: ({ code }) => code === 'F2' })));
  for (const key of ['F5', 'F12', 'Control+l', 'Meta+ArrowLeft', 'x', 'F2', 'Space', 'ArrowDown', 'Tab'])
    await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => prevented), ['F2', 'Space', 'ArrowDown']);
});

test('the list of prevented keys can be replaced', async (open) => {
  const page = await started(open, CANVAS, { preventedKeys: ['Slash'] });
  for (const key of ['Space', 'Slash']) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => prevented), ['Slash']);
});

test('keys pressed while composing are left to the IME', async (open) => {
  const page = await started(open);
  await page.evaluate(() =>
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { code: 'Enter', key: 'Enter', isComposing: true, bubbles: true }),
    ),
  );
  assert.equal(await taken(page), []);
});

test('with two apps, keys go to the one last used, and a held key ends where it began', async (open) => {
  const page = await started(open, CANVAS + CANVAS);
  await page.evaluate(() => {
    window.first = spy;
    start({}, document.querySelectorAll('canvas')[1]);
  });
  await page.keyboard.down('ArrowUp');
  await page.mouse.click(50, 300);
  await page.keyboard.up('ArrowUp');
  await page.keyboard.down('ArrowDown');
  assert.equal(await taken(page), ['KeyPressed ArrowDown']);
  await page.evaluate(() => app.close());
  await page.keyboard.down('ArrowLeft');
  assert.equal(await page.evaluate(() => first.take()), [
    'KeyPressed ArrowUp',
    'KeyReleased ArrowUp',
    'KeyPressed ArrowLeft',
  ]);
});

test('an embedded app takes keys only while focused', async (open) => {
  const page = await started(open, `${CANVAS}<button>Next</button>`, { embedded: true });
  await page.keyboard.press('ArrowUp');
  assert.equal(await taken(page), []);
  await page.mouse.click(50, 50);
  await page.keyboard.down('ArrowUp');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  assert.equal(await taken(page), ['KeyPressed ArrowUp', 'KeyPressed Tab', 'KeyCancelled ArrowUp', 'KeyCancelled Tab']);
});

test('focus moving into a frame cancels what is held', async (open) => {
  const page = await started(open, `${CANVAS}<iframe srcdoc="<input>"></iframe>`);
  await page.keyboard.down('ArrowLeft');
  await page.frameLocator('iframe').locator('input').click();
  assert.equal(await page.evaluate(() => spy.take()), [
    'KeyPressed ArrowLeft',
    'KeyCancelled ArrowLeft',
    'WindowLostFocus',
  ]);
});

/** A key event as the system sends it, with exactly these fields. */
const sendKey = (page, type, fields) => page.cdp.send('Input.dispatchKeyEvent', { type, ...fields });
/** The DevTools protocol's flag for each modifier. */
const MODIFIERS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

test('a named key with no code goes by its name', async (open) => {
  const page = await started(open);
  const named = [
    'Enter',
    'Escape',
    'Backspace',
    'Delete',
    'ArrowLeft',
    'Home',
    'End',
    'PageUp',
    'F2',
    'MediaPlayPause',
  ];
  for (const key of [...named, ' ', 'Shift', 'Dead', 'é'])
    for (const type of ['rawKeyDown', 'keyUp']) await sendKey(page, type, { key });
  assert.equal(
    (await taken(page)).filter((line) => !line.startsWith('KeyTyped')),
    [...named, 'Space', 'ShiftLeft', 'Unidentified', 'Unidentified'].flatMap((code) => [
      `KeyPressed ${code}`,
      `KeyReleased ${code}`,
    ]),
  );
});

test('one key-up for two Shifts ends both', async (open) => {
  const page = await started(open);
  for (const code of ['ShiftLeft', 'ShiftRight'])
    await sendKey(page, 'rawKeyDown', { key: 'Shift', code, modifiers: MODIFIERS.Shift });
  await sendKey(page, 'keyUp', { key: 'Shift', code: 'ShiftRight' });
  assert.equal((await taken(page)).slice(2), ['KeyReleased ShiftRight', 'KeyCancelled ShiftLeft']);
});

const LATER_INPUT = {
  'a key': (page, modifiers) => sendKey(page, 'rawKeyDown', { key: 'F2', code: 'F2', modifiers }),
  'a mouse move off the canvas': (page, modifiers) =>
    page.cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 600 + modifiers, y: 400, modifiers }),
  'the wheel': (page, modifiers) =>
    page.cdp.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x: 9, y: 9, deltaX: 0, deltaY: 5, modifiers }),
  'a touch': async (page, modifiers) => {
    await page.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 9, y: 9 }], modifiers });
    await page.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], modifiers });
  },
};
for (const [name, send] of Object.entries(LATER_INPUT)) {
  test(`a held modifier ends when ${name} says that it is up, and not before`, async (open) => {
    const page = await started(open);
    for (const [key, modifiers] of Object.entries(MODIFIERS)) {
      const heard = async () =>
        (await page.evaluate(() => frames(2)), await taken(page)).filter((line) => line.includes(key));
      await sendKey(page, 'rawKeyDown', { key, code: `${key}Left`, modifiers });
      await send(page, modifiers);
      assert.equal(await heard(), [`KeyPressed ${key}Left`]);
      await send(page, 0);
      assert.equal(await heard(), [`KeyCancelled ${key}Left`]);
    }
  });
}

test('keys held under a Meta whose key-up was lost end with it', async (open) => {
  const page = await started(open);
  for (const [key, code] of [
    ['Meta', 'MetaLeft'],
    ['a', 'KeyA'],
  ])
    await sendKey(page, 'rawKeyDown', { key, code, modifiers: MODIFIERS.Meta });
  await page.mouse.move(50, 50);
  assert.equal((await taken(page)).slice(2), ['KeyCancelled MetaLeft', 'KeyCancelled KeyA']);
});

test('AltGr, which sets no Alt flag, stays held', async (open) => {
  const page = await started(open);
  await sendKey(page, 'rawKeyDown', { key: 'AltGraph', code: 'AltRight' });
  await page.mouse.move(50, 50);
  assert.equal(await taken(page), ['KeyPressed AltRight']);
});

test.run();
