import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const CANVAS = '<canvas style="display: block; width: 400px; height: 300px"></canvas>';

/** A running app whose dialog has two fields above a button that sends the first one's text and empties it. */
async function openChat(open, hasMirror) {
  const page = await open({ hasTouch: true });
  await page.evaluate((mirrors) => {
    start().run();
    if (mirrors) hz.enableAccessibility(app);
    window.sent = [];
    window.fields = ['First', 'Second'].map((name) => new hz.TextField(name));
    const onClick = () => {
      sent.push(fields[0].text);
      fields[0].text = '';
    };
    const content = new hz.Column([...fields, new hz.Button('Send', { onClick })]);
    void new hz.Dialog({ title: 'Chat', content }).open(app);
    return frames(3);
  }, hasMirror);
  const read = (expression) => page.evaluate(`frames(2).then(() => (${expression}))`);
  const compose = (text) =>
    page.cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const tapOn = async (role, name) => {
    const { x, y } = await read(`hz.findByRole(app, '${role}', '${name}').boundingBox.center`);
    await page.touchscreen.tap(x + 90, 300 - y);
  };
  return Object.assign(page, { read, compose, tapOn, texts: () => read('fields.map(({ text }) => text)') });
}

for (const hasMirror of [false, true]) {
  test(`an unfinished word stays in its own field, ${hasMirror ? 'with' : 'without'} the mirror`, async (open) => {
    const page = await openChat(open, hasMirror);
    await page.compose('hel');
    await page.tapOn('textbox', 'Second');
    assert.equal(await page.texts(), ['hel', '']);
    await page.tapOn('textbox', 'First');
    await page.compose('lo');
    await page.tapOn('button', 'Send');
    assert.equal([await page.read('sent'), await page.texts()], [['hello'], ['', '']]);

    await page.tapOn('textbox', 'First');
    await page.compose('old');
    await page.read('fields[0].text = "new"');
    await page.keyboard.type('!');
    assert.equal([await page.texts(), await page.read('document.activeElement.value')], [['new!', ''], 'new!']);
  });
}

test('an on-demand app rests with a focused field and a mirror, and wakes for each change of a widget', async (open) => {
  const page = await open();
  const counts = await page.evaluate(async () => {
    start().onDemand = true;
    app.run();
    hz.enableAccessibility(app);
    const [field, button] = [new hz.TextField('Name', { autoFocus: true }), new hz.Button('Go')];
    const column = new hz.Column([field, button]);
    app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.ScrollView(column), { left: 7.3, right: 9.1 }));
    const framesAfter = async (change) => {
      await frames(5);
      const before = app.frameCount;
      change();
      await frames(3);
      return Math.min(1, app.frameCount - before);
    };
    const changes = [() => 0, () => (column.gap = 3), () => (button.primary = true), () => (field.placeholder = '?')];
    const found = [];
    for (const change of [...changes, () => 0]) found.push(await framesAfter(change));
    return found;
  });
  assert.equal(counts, [0, 1, 1, 1, 0]);
});

test('two apps with menus and mirrors share the keyboard, and leave nothing behind', async (open) => {
  const page = await open({ html: CANVAS + CANVAS });
  await page.evaluate(() => {
    window.clicks = [];
    window.apps = [...document.querySelectorAll('canvas')].map((canvas, index) => {
      start({ embedded: true }, canvas).run();
      hz.enableAccessibility(app);
      const items = ['a', 'b'].map((text) => ({ text, onClick: () => clicks.push(`${index}${text}`) }));
      app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.Menu('Main', items)));
      return app;
    });
    return frames(3);
  });
  for (const key of ['Tab', 'Enter', 'Tab', 'Enter', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
    await page.evaluate(() => frames(2));
  }
  assert.equal(await page.evaluate(() => clicks), ['0a', '0b', '1a']);
  const left = await page.evaluate(() => {
    for (const each of apps) each.close();
    return document.querySelectorAll('body > :not(canvas), [tabindex]').length;
  });
  assert.is(left, 0);
});

test('a long list draws and moves only the rows near its window', async (open) => {
  const page = await open();
  const { drawn, moved } = await page.evaluate(async () => {
    start();
    hz.enableAccessibility(app);
    const rows = Array.from({ length: 300 }, (_, index) => new hz.Button(`Row ${index}`));
    const list = app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.ScrollView(new hz.Column(rows))));
    list.height = 200;
    list.scrollY = 6000;
    app.step(0);
    await frames(1);
    const found = { drawn: [], moved: new Set() };
    for (const [index, row] of rows.entries()) row.onDraw = () => found.drawn.push(index);
    const observer = new MutationObserver((changes) => changes.forEach(({ target }) => found.moved.add(target)));
    observer.observe(document.body, { subtree: true, attributes: true });
    list.scrollY += 10;
    app.step(0);
    await frames(1);
    return { drawn: found.drawn, moved: found.moved.size };
  });
  assert.ok([100, 101, 102, 103].every((index) => drawn.includes(index)) && drawn.length < 30, String(drawn));
  assert.ok(moved > 0 && moved < 12, String(moved));
});

test('HTML overlays follow the canvas, share the keyboard with the app, and leave with it', async (open) => {
  const page = await open();
  const places = await page.evaluate(async () => {
    start();
    window.keys = [];
    app.pushLayer(
      Object.assign(new hz.Layer(), { onEvent: ({ type, code }) => type === 'KeyPressed' && keys.push(code) }),
    );
    window.overlays = ['button', 'textarea'].map((tag) => {
      const overlay = new hz.HtmlOverlay(app.window);
      const { x, y, width, height } = overlay.toCssRect({ x: 10, y: app.window.height - 50, width: 80, height: 30 });
      const child = overlay.element.appendChild(document.createElement(tag));
      child.style.cssText = `position:absolute;margin:0;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      overlay.update();
      return overlay;
    });
    const placeOf = () => ['x', 'y'].map((axis) => document.querySelector('button').getBoundingClientRect()[axis]);
    const before = placeOf();
    app.window.canvas.style.marginLeft = '25px';
    await frames(5);
    return [before, placeOf()];
  });
  assert.equal(places.flat(), [10, 20, 35, 20]);

  for (const [tag, key] of [
    ['button', 'KeyA'],
    ['textarea', 'KeyB'],
  ]) {
    await page.evaluate((selector) => {
      document.querySelector(selector).focus();
      for (const overlay of overlays) overlay.update();
    }, tag);
    await page.keyboard.press(key);
  }
  assert.equal(await page.evaluate(() => [keys, document.querySelector('textarea').value]), [['KeyA'], 'b']);

  const connected = await page.evaluate(() => {
    const read = () => overlays.map(({ element }) => element.isConnected);
    overlays[0].dispose();
    overlays[0].update();
    const afterDispose = read();
    app.close();
    return [...afterDispose, ...read()];
  });
  assert.equal(connected, [false, true, false, false]);
});

test.run();
