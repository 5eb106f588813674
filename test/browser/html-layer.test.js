import * as hz from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();
const html = '<canvas style="display:block;width:200px;height:150px"></canvas><button id="outside">Page</button>';
/** Markup for a button of 40 by 20 pixels with its centre at (x, y). */
const button = (id, x = 100, y = 75) =>
  `<button id="${id}" data-action="${id}" style="position:absolute;left:${x - 20}px;top:${y - 10}px;width:40px;height:20px">${id}</button>`;

/** A page with `app`, `spy` and `panelWith`. A panel notes its actions in `heard`, and closes on the action "close". */
async function openApp(open, windowOptions, contextOptions) {
  const page = await open({ html, ...contextOptions });
  await page.evaluate((options) => {
    start(options);
    window.heard = [];
    window.panelWith = (content, more) => {
      const onAction = (action, value) => {
        heard.push(value === undefined ? action : [action, value]);
        if (action === 'close') hz.removeLayer(panel);
      };
      const panel = new hz.HtmlLayer({ content, onAction, ...more });
      return panel;
    };
  }, windowOptions);
  return Object.assign(page, {
    push: (content, more) => page.evaluate((args) => void app.pushOverlay(panelWith(...args)), [content, more]),
    heard: () => page.evaluate(() => heard.splice(0)),
    game: () => page.evaluate(() => spy.take().filter((each) => !/^(MouseMoved|Hover|KeyTyped)/.test(each))),
    focus: () => page.evaluate(() => document.activeElement.id || document.activeElement.localName),
    layerCount: () => page.evaluate(() => app.layers.length),
  });
}

test('panels lie over the view in the order of the stack, follow a resize, and leave nothing behind', async (open) => {
  const page = await openApp(open, { designSize: { width: 100, height: 100 } }, { deviceScaleFactor: 2 });
  const seen = await page.evaluate(async () => {
    const fill = (id) => `<div id="${id}" style="width:100%;height:100%"></div>`;
    const before = document.querySelectorAll('*').length;
    const upper = app.pushOverlay(panelWith(fill('upper')));
    app.pushLayer(panelWith(fill('lower')));
    const front = () => document.elementFromPoint(100, 40).id;
    const box = () => ['x', 'y', 'width', 'height'].map((key) => lower.getBoundingClientRect()[key]);
    const seen = { fronts: [front()], boxes: [box()] };
    app.popOverlay(upper);
    seen.fronts.push(front());
    app.pushOverlay(upper);
    seen.fronts.push(front());
    app.window.canvas.style.height = '80px';
    await frames(2);
    seen.boxes.push(box());
    app.close();
    return { ...seen, extra: document.querySelectorAll('*').length - before };
  });
  assert.equal(seen, {
    fronts: ['upper', 'lower', 'upper'],
    boxes: [
      [25, 0, 150, 150],
      [60, 0, 80, 80],
    ],
    extra: 0,
  });
});

test('the controls of a panel act through events, and their recording replays in Node', async (open) => {
  const create = (hz, window) => {
    const app = new hz.Application(window);
    const heard = [];
    const content = `<form data-action="save"><input name="hero" data-action="name" size="4"><input name="age" type="number" value="7" style="width:30px">
      <input name="hard" type="checkbox" data-action="hard"><input name="volume" type="range" max="2" value="0" data-action="volume" style="width:30px">
      <button type="button" data-action="buy" value="rope"><b>Buy</b></button></form>`;
    const panel = new hz.HtmlLayer({ modal: true, content, onAction: (...action) => heard.push(action) });
    app.pushOverlay(Object.assign(panel, { onSnapshot: () => heard }));
    return Object.assign(app, { heard });
  };
  const page = await open({ html });
  await page.evaluate(`window.view = new hz.CanvasWindow('canvas'); window.recorder = new hz.Recorder(view);
    window.app = (${create})(hz, view); 0`);
  for (const key of ['a', 'Tab', 'Tab', 'Space', 'Tab', 'ArrowUp', 'Tab', 'Space']) await page.keyboard.press(key);
  await page.click('b');
  await page.press('[name=hero]', 'Enter');
  await page.evaluate(() => document.querySelector('form').requestSubmit());
  const { recording, heard } = await page.evaluate(
    () => (app.step(0), { recording: recorder.stop(), heard: app.heard }),
  );
  assert.equal(heard, [
    ['name', 'a'],
    ['hard', true],
    ['volume', 1],
    ['buy', 'rope'],
    ['buy', 'rope'],
    ['save', { hero: 'a', age: 7, hard: true, volume: 1 }],
  ]);
  assert.equal((await hz.replay(JSON.stringify(recording), (window) => create(hz, window))).heard, heard);
});

for (const embedded of [false, true]) {
  test(`a modal panel takes and traps focus, and gives it back${embedded ? ', in an embedded window' : ''}`, async (open) => {
    const page = await openApp(open, { embedded });
    await page.mouse.click(5, 5);
    await page.keyboard.down('KeyW');
    await page.game();
    await page.push(`${button('first', 50)}<button disabled></button>${button('second', 150)}`, { modal: true });
    await page.keyboard.up('KeyW');
    const visited = [await page.focus()];
    for (const key of ['Tab', 'Tab', 'Shift+Tab']) visited.push(await page.keyboard.press(key).then(page.focus));
    visited.push(await page.mouse.click(5, 5).then(page.focus));
    await page.push('<textarea id="notes"></textarea>', { modal: true });
    visited.push(await page.focus(), await page.keyboard.press('Escape').then(page.focus));
    assert.equal(visited, ['first', 'second', 'first', 'second', 'second', 'notes', 'second']);
    await page.keyboard.press('Escape');
    await page.keyboard.press('KeyA');
    assert.equal(await page.game(), ['KeyCancelled KeyW', 'KeyPressed KeyA', 'KeyReleased KeyA']);
  });
}

test('the key that opens a panel does nothing in it, however long it is held', async (open) => {
  const page = await openApp(open);
  for (const [key, content] of [
    ['Enter', button('ok')],
    ['Space', button('ok')],
    ['e', '<input data-action="text">'],
  ]) {
    await page.evaluate((content) => {
      spy.onEvent = (event) =>
        event instanceof hz.KeyPressedEvent && app.pushOverlay(panelWith(content, { modal: true }));
    }, content);
    for (const act of ['down', 'down', 'up']) await page.keyboard[act](key);
    assert.equal(await page.heard(), [], key);
    await page.keyboard.press(key);
    assert.is((await page.heard()).length, 1, key);
    await page.keyboard.press('Escape');
  }
});

test('the tap that opens a panel does not click the button that appears under it', async (open) => {
  const page = await openApp(open, {}, { hasTouch: true });
  await page.evaluate(
    (content) => {
      spy.onEvent = (event) =>
        event instanceof hz.TouchBeganEvent && app.pushOverlay(panelWith(content, { modal: true }));
      addEventListener('click', ({ target }) => (window.clicked = target.id), true);
    },
    button('ok') + button('far', 20, 10),
  );
  await page.touchscreen.tap(100, 75);
  await page.waitForFunction(() => window.clicked !== undefined);
  assert.equal(await page.heard(), []);
  await page.touchscreen.tap(20, 10);
  await page.waitForFunction(() => heard.length === 1);
});

test('a double click that closes a panel does not reach the game, and the next click does', async (open) => {
  const page = await openApp(open);
  await page.push(button('close'), { modal: true });
  await page.mouse.dblclick(100, 75);
  assert.equal([await page.heard(), await page.game()], [['close'], []]);
  await page.mouse.click(100, 75);
  assert.equal(await page.game(), ['MouseButtonPressed left', 'MouseButtonReleased left']);
});

test('a double click that closes a panel does not click the panel below it', async (open) => {
  const page = await openApp(open);
  await page.push(button('below'));
  await page.mouse.click(100, 75);
  await page.mouse.click(100, 75);
  await page.push(button('close'));
  await page.mouse.dblclick(100, 75);
  assert.equal(await page.heard(), ['below', 'below', 'close']);
});

test('beside a game, a panel takes only its own clicks, and leaves the keys to the game', async (open) => {
  const page = await openApp(open);
  await page.push(`${button('shop')}<input id="chat" style="position:absolute;left:0;top:130px">`);
  await page.mouse.move(10, 10);
  await page.mouse.down();
  await page.mouse.move(100, 75);
  await page.mouse.up();
  assert.equal([await page.heard(), await page.game()], [[], ['MouseButtonPressed left', 'MouseButtonReleased left']]);
  await page.mouse.click(100, 75);
  await page.keyboard.press('Space');
  assert.equal(
    [await page.heard(), await page.game()],
    [['shop'], ['HtmlAction', 'KeyPressed Space', 'KeyReleased Space']],
  );
  await page.click('#chat');
  await page.keyboard.press('w');
  assert.equal([await page.inputValue('#chat'), await page.game()], ['w', []]);
  await page.evaluate(() => void (spy.handles = () => true));
  await page.mouse.click(10, 10);
  assert.is(await page.focus(), 'body');
});

test('under a modal layer a panel is inert, and under one on the canvas it is out of sight', async (open) => {
  const page = await openApp(open);
  const opacity = () => page.evaluate(() => getComputedStyle(ok.closest('[data-html-layer]')).opacity);
  await page.push(button('ok'), { modal: true });
  await page.push('', { modal: true });
  await page.mouse.click(100, 75);
  assert.is(await opacity(), '1');
  await page.keyboard.press('Escape');
  await page.evaluate(() => void (window.spy = app.pushOverlay(new Spy({ modal: true }))));
  await page.mouse.click(100, 75);
  await page.keyboard.press('Enter');
  assert.equal(await page.game(), [
    'MouseButtonPressed left',
    'MouseButtonReleased left',
    'KeyPressed Enter',
    'KeyReleased Enter',
  ]);
  assert.equal([await page.heard(), await opacity()], [[], '0']);
  await page.evaluate(() => void (app.layers.at(1).coveredOpacity = 0.25));
  assert.is(await opacity(), '0.25');

  // The first click of a double click uncovers the panel.
  await page.evaluate(
    () => void (spy.onEvent = (event) => event instanceof hz.PointerReleasedEvent && (spy.modal = false)),
  );
  await page.mouse.dblclick(100, 75);
  assert.equal([await page.heard(), await opacity(), await page.focus()], [[], '1', 'ok']);
});

test('the DOM mirror yields focus to a panel, hides under a modal one, and gets its text field back', async (open) => {
  const page = await openApp(open);
  const state = () =>
    page.evaluate(async () => {
      app.step(0);
      await Promise.resolve();
      return [
        document.activeElement.id || document.activeElement.ariaLabel,
        document.querySelectorAll('[aria-label]').length,
      ];
    });
  await page.evaluate(() => {
    const { root } = app.pushLayer(new hz.SceneLayer());
    hz.enableAccessibility(app);
    hz.focusNode(root.addChild(new hz.TextField('Name')));
  });
  assert.equal(await state(), ['Name', 1]);
  await page.push(button('ok'), { modal: true });
  assert.equal(await state(), ['ok', 0]);
  await page.keyboard.press('Escape');
  assert.equal(await state(), ['Name', 1]);
  await page.evaluate(() => hz.focusNode(app.layers.at(1).root.addChild(new hz.Button('Play'))));
  await page.push('<input id="chat" autofocus>');
  assert.equal(await state(), ['chat', 2]);
});

test('a panel that is too tall scrolls, and a modal one ends fullscreen', async (open) => {
  const page = await openApp(open);
  await page.evaluate(
    () =>
      void (spy.onEvent = (event) =>
        event instanceof hz.PointerPressedEvent && (window.entering = app.window.setFullscreen(true))),
  );
  await page.mouse.click(5, 5);
  await page.evaluate(() => entering);
  await page.push('<div id="tall" style="width:100px;height:400px"><input id="field"></div>', { modal: true });
  await page.waitForFunction(() => !app.window.isFullscreen && document.elementFromPoint(100, 75).id === 'tall');
  assert.equal([await page.focus(), await page.evaluate(() => tall.getBoundingClientRect().top)], ['field', 0]);
  await page.mouse.move(100, 75);
  await page.mouse.wheel(0, 50);
  await page.waitForFunction(() => tall.getBoundingClientRect().top === -50, null, { timeout: 3000 });
});

test('a form gives lists for fields that share a name, and the value of the button that was used', async (open) => {
  const page = await openApp(open);
  const input = (type, name, value, more = '') => `<input type="${type}" name="${name}" value="${value}" ${more}>`;
  await page.push(`<form data-action="start">
    <button name="mode" value="solo">A</button><button id="duel" name="mode" value="duel">B</button>
    ${input('checkbox', 'gear', 'rope', 'checked')}${input('checkbox', 'gear', 'lamp')}${input('checkbox', 'gear', 'map', 'checked')}
    ${input('checkbox', 'pets', 'cat')}${input('checkbox', 'pets', 'dog', 'checked disabled')}
    ${input('radio', 'side', 'red', 'checked')}${input('radio', 'side', 'blue')}
    ${input('hidden', 'players', 'Ada')}${input('hidden', 'players', 'Bo')}</form>`);
  await page.press('#duel', 'Enter');
  assert.equal(await page.heard(), [
    ['start', { gear: ['rope', 'map'], pets: [], side: 'red', players: ['Ada', 'Bo'], mode: 'duel' }],
  ]);
});

test('a click on a label sends the action around it once', async (open) => {
  const page = await openApp(open);
  await page.push(`<label data-action="mute"><input type="checkbox"><b>Mute</b></label>
    <div><label data-action="name" for="field"><i>Name</i></label><input id="field" size="2"></div>`);
  for (const selector of ['b', '[type=checkbox]', 'i']) await page.click(selector);
  await page.evaluate(() => app.step(0));
  assert.equal(await page.heard(), ['mute', 'mute', 'name']);
});

test.run();
