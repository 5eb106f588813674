import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const HTML =
  '<button id="before">a</button><canvas style="display: block; width: 400px; height: 300px"></canvas><button id="after">b</button>';

/** A running app with a field above a button, and a Spy on top that hears everything. */
async function openForm(open, { embedded = false, mirror = false, ...options } = {}) {
  const page = await open({ html: HTML, hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(
    ([windowOptions, hasMirror, fieldOptions]) => {
      start(windowOptions).run();
      if (hasMirror) hz.enableAccessibility(app);
      window.done = [];
      window.field = new hz.TextField('Name', { ...fieldOptions, onSubmit: (text) => done.push(text) });
      const send = new hz.Button('<img src=x onerror=alert(1)>', { onClick: () => done.push('click') });
      app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.Column([field, send])));
      window.above = app.pushOverlay(new Spy());
      return frames(2);
    },
    [{ embedded }, mirror, options],
  );
  const { x, y } = await page.locator('canvas').boundingBox();
  const read = (expression) => page.evaluate(`frames(2).then(() => (${expression}))`);
  return Object.assign(page, { read, onField: [x + 280, y + 120] });
}

test('ni is composed and committed as 你 with Enter: one text event, and no submit', async (open) => {
  const page = await openForm(open, { maxLength: 1 });
  await page.touchscreen.tap(...page.onField);
  for (const text of ['n', 'ni'])
    await page.cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  assert.equal(await page.read('[field.text, field.findAll((node) => node instanceof hz.Label)[0].text]'), ['', 'ni']);
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await page.cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...enter });
  await page.cdp.send('Input.insertText', { text: '你' });
  await page.cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter });
  assert.equal(await page.read('[above.take().filter((entry) => entry.startsWith("Key")), field.text, done]'), [
    ['KeyTyped 你'],
    '你',
    [],
  ]);
  await page.keyboard.type('x');
  await page.keyboard.press('Enter');
  assert.equal(await page.read('[done, document.activeElement.value]'), [['你'], '你']);
});

test("typing, selection, the clipboard and undo are the browser's own, and the game hears none of it", async (open) => {
  const page = await openForm(open);
  await page.mouse.click(...page.onField);
  await page.keyboard.type('wasd x');
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  assert.is(await page.read('field.selectedText'), ' x');
  for (const key of ['Control+x', 'Home', 'Control+v']) await page.keyboard.press(key);
  assert.is(await page.read('field.text'), ' xwasd');
  await page.keyboard.press('Control+z');
  assert.is(await page.read('field.text'), 'wasd');
  await page.mouse.move(...page.onField);
  await page.mouse.down();
  await page.mouse.move(0, page.onField[1]);
  await page.mouse.up();
  await page.keyboard.insertText('a👨‍👩‍👧');
  await page.keyboard.press('Backspace');
  assert.equal(await page.read('[field.text, spy.take().filter((entry) => /Key|Text/.test(entry))]'), ['a', []]);

  await page.mouse.click(5, 200);
  await page.keyboard.press('w');
  assert.equal(
    await page.read('[field.text, spy.take().includes("KeyPressed KeyW"), document.querySelectorAll("input").length]'),
    ['a', true, 0],
  );
});

for (const options of [{}, { mirror: true }, { embedded: true }, { embedded: true, mirror: true }]) {
  test(`Tab passes through the canvas both ways, and a modal traps it: ${JSON.stringify(options)}`, async (open) => {
    const page = await openForm(open, options);
    const walk = async (key, count) => {
      const stops = [];
      while (stops.length < count) {
        await page.keyboard.press(key);
        stops.push(
          await page.read(
            'hz.focusedNode(app)?.accessibleName.slice(0, 4) ?? (document.activeElement.id || document.activeElement.localName)',
          ),
        );
      }
      return stops.join(' ');
    };
    await page.focus('#before');
    assert.is(await walk('Tab', 3), 'canvas Name <img');
    await page.keyboard.press('Space');
    assert.equal(await page.read('[done, above.take().includes("WindowLostFocus"), document.images.length]'), [
      ['click'],
      false,
      0,
    ]);
    assert.is(await walk('Tab', 1), 'after');
    assert.is(await walk('Shift+Tab', 4), 'canvas <img Name before');
    await walk('Tab', 2);
    await page.evaluate(() => void new hz.Dialog({ title: 'Hi', choices: ['No', 'Yes'] }).open(app));
    await page.read('0');
    assert.is(await walk('Tab', 3), 'Yes No Yes');
    await page.keyboard.press('Escape');
    await page.read('0');
    await page.keyboard.type('ok');
    assert.is(await page.read('field.text'), 'ok');
    assert.is(await page.read('app.close(), document.body.children.length'), 3);
  });
}

test('a field works on a fullscreen canvas, and lets go when the page takes focus', async (open) => {
  const page = await openForm(open);
  await page.evaluate(() => app.window.setFullscreen(true));
  await page.read('0');
  await page.evaluate(() => hz.focusNode(field));
  await page.keyboard.type('big');
  await page.evaluate(() => app.window.setFullscreen(false));
  await page.read('hz.focusNode(field)');
  await page.click('#after');
  assert.equal(await page.read('[field.text, field.isFocused, document.activeElement.id]'), ['big', false, 'after']);
});

for (const mirror of [false, true]) {
  test(`a soft keyboard's keys, which have no code, submit and move focus ${mirror ? 'with' : 'without'} the mirror`, async (open) => {
    const page = await openForm(open, { mirror });
    await page.touchscreen.tap(...page.onField);
    await page.keyboard.insertText('hi');
    for (const key of ['Enter', 'Tab', 'Enter']) {
      for (const type of ['rawKeyDown', 'keyUp']) await page.cdp.send('Input.dispatchKeyEvent', { type, key });
      await page.read('0');
    }
    assert.equal(await page.read('done'), ['hi', 'click']);
  });
}

test.run();
