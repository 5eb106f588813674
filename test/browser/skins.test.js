import * as hz from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { skinKit } from '../support/skin-kit.js';

const test = browserSuite();

/** A page with a 320x180 view at a whole scale. `show(node, skins)` themes a new scene and puts the node in its middle. */
async function openPixelPage(open, scale = 1) {
  const page = await open({
    html: `<canvas style="display: block; width: ${320 * scale}px; height: ${180 * scale}px"></canvas>`,
  });
  await page.evaluate(`Object.assign(window, (${skinKit})(hz))`);
  await page.evaluate(() => {
    start({ designSize: { width: 320, height: 180, policy: 'integer-scale' } }).clearColor = 0;
    window.show = (node, skins, theme) => {
      if (window.scene) app.popLayer(scene);
      window.scene = app.pushLayer(new hz.SceneLayer());
      hz.setTheme(scene.root, { font, pixelSize: 1, focusRingWidth: 0, skins, ...theme });
      scene.root.addChild(hz.pin(node));
      app.step(0);
      return node;
    };
    /** The colours at offsets from a node's bottom left corner. */
    window.see = (node, ...points) => {
      app.step(0.5);
      return points.map(([x, y]) => hex(node.boundingBox.x + x, node.boundingBox.y + y)).join(' ');
    };
    /** The runs of one colour along a row of a node, as "colour*length". */
    window.runs = (node, y) => {
      const colors = see(node, ...Array.from({ length: node.width }, (_, x) => [x, y]));
      return `${colors} `.replace(/(\w+ )\1*/g, (run, color) => `${color.trim()}*${run.length / 7} `).trim();
    };
  });
  return page;
}

test('each part and state shows its own picture', async (open) => {
  const page = await openPixelPage(open);
  const seen = await page.evaluate(async () => {
    const seen = {};
    const mouse = (Kind, ...start) => app.window.send(new Kind(...start, 160, 90));
    const away = () => app.window.send(new hz.MouseMovedEvent(1, 1));
    /** A widget's colour at rest, under the mouse, pressed, focused and disabled. */
    const states = (widget, point) => {
      const steps = [
        away,
        () => mouse(hz.MouseMovedEvent),
        () => mouse(hz.MouseButtonPressedEvent, 'left'),
        () => (mouse(hz.MouseButtonReleasedEvent, 'left'), away(), hz.focusNode(widget)),
        () => (widget.enabled = false),
      ];
      return steps.map((step) => (app.step(0), step(), see(widget, point))).join(' ');
    };
    const all = (base, ...size) =>
      Object.fromEntries(
        ['normal', 'hover', 'pressed', 'focused', 'disabled'].map((name, at) => [name, solid(base + at, ...size)]),
      );
    seen.button = states(show(new hz.Button(''), { button: all(0x10) }), [1, 1]);
    seen.primary = states(
      show(new hz.Button('', { primary: true }), { button: all(0x10), primaryButton: all(0x20) }),
      [1, 1],
    );
    seen.lone = states(show(new hz.Button(''), { button: solid(0x0000c8) }), [1, 1]);
    seen.field = states(show(new hz.TextField(''), { textField: all(0x30) }), [1, 1]);
    seen.toggle = states(show(new hz.Toggle(''), { toggle: { ...all(0x40, 8, 8), checked: all(0x50, 8, 8) } }), [9, 8]);
    seen.knob = states(show(new hz.Slider('', { value: 0.5 }), { sliderKnob: all(0x60, 6, 6) }), [40, 8]);
    seen.screenButton = states(show(new hz.ScreenButton('Screen:a', ''), { screenButton: all(0x70, 20, 20) }), [0, 0]);

    const [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff];
    const track = { normal: solid(red, 5, 5), padding: 1 };
    const slider = new hz.Slider('', { value: 0.5, width: 50 });
    seen.slider = runs(
      show(slider, { sliderTrack: track, sliderFill: solid(green), sliderKnob: solid(blue, 4, 8) }),
      7,
    );
    const stripes = textureOf(4, 1, (x) => (x < 2 ? green : blue));
    seen.bar = runs(
      show(new hz.ProgressBar('', { value: 0.75, width: 42 }), { progressTrack: track, progressFill: stripes }),
      2,
    );
    const toggle = new hz.Toggle('', { checked: true });
    seen.switch = runs(
      show(toggle, { toggle: { ...track, checked: solid(green, 12, 5) }, toggleKnob: solid(blue, 3, 3) }),
      7,
    );
    seen.stick = runs(
      show(new hz.ScreenStick('Screen:a'), { stick: solid(red, 20, 20), stickKnob: solid(blue, 6, 6) }),
      10,
    );
    const frame = new hz.NineSlice(
      textureOf(4, 3, (x) => [red, green, blue, red][x]),
      1,
    );
    seen.panel = runs(show(new hz.Panel([], { width: 10, height: 9 }), { panel: frame }), 4);
    seen.tiled = runs(show(new hz.Panel([], { width: 7, height: 9 }), { panel: { normal: frame, tile: true } }), 4);
    const scroll = new hz.ScrollView(new hz.SceneNode({ width: 5, height: 80 }), { width: 20, height: 40 });
    show(scroll, { scrollTrack: solid(red, 3, 3), scrollThumb: solid(green, 3, 3) });
    seen.scroll = see(scroll, [16, 30], [17, 20], [19, 19]);
    const ringed = show(
      new hz.Button(''),
      { focusRing: { normal: solid(green), padding: 3 } },
      { focusRingWidth: undefined },
    );
    app.window.send(new hz.KeyPressedEvent('Tab'), new hz.KeyReleasedEvent('Tab'));
    seen.ring = see(ringed, [-3, -3], [-4, 0], [18, 18], [19, 0]);

    scene.camera.zoom = 2;
    app.step(0);
    seen.zoomedRing = `${hex(137, 90)} ${hex(138, 90)}`;

    const area = show(
      new hz.TextArea('', { text: '  \n ' }),
      { textField: { normal: solid(red), padding: 2 } },
      { caret: green, selection: blue },
    );
    hz.focusNode(area);
    area.selectAll();
    seen.selection = [runs(area, 30), (area.selectAll(), runs(area, 20))];
    const dialog = new hz.Dialog({ title: 'a' });
    hz.setTheme(dialog.root, {
      font,
      pixelSize: 1,
      skins: { panel: solid(red), dialog: solid(green), backdrop: solid(blue) },
    });
    void dialog.open(app);
    seen.dialog = see(dialog.panel, [0, 0], [-1, 0]);
    await loseAndRestore(app.window);
    seen.restored = see(dialog.panel, [0, 0], [-1, 0]);
    return seen;
  });
  const row = (base, offsets = [0, 1, 2, 3, 4]) =>
    offsets.map((at) => (base + at).toString(16).padStart(6, '0')).join(' ');
  assert.equal(seen, {
    button: row(0x10),
    primary: row(0x20),
    lone: '0000c8 0000b0 00008c 0000c8 000050',
    field: row(0x30, [0, 1, 3, 3, 4]),
    toggle: row(0x40, [0, 1, 2, 0x13, 0x14]),
    knob: row(0x60),
    screenButton: row(0x70, [0, 1, 2, 0, 4]),
    slider: '000000*5 ff0000*1 00ff00*17 0000ff*4 ff0000*18 000000*5',
    bar: 'ff0000*1 00ff00*20 0000ff*10 ff0000*11',
    switch: '000000*6 00ff00*8 0000ff*3 00ff00*1 000000*2',
    stick: 'ff0000*7 0000ff*6 ff0000*7',
    panel: 'ff0000*1 00ff00*4 0000ff*4 ff0000*1',
    tiled: 'ff0000*1 00ff00*1 0000ff*1 00ff00*1 0000ff*1 00ff00*1 ff0000*1',
    scroll: '000000 00ff00 ff0000',
    ring: '00ff00 000000 00ff00 000000',
    zoomedRing: '000000 00ff00',
    selection: ['ff0000*2 0000ff*12 ff0000*66', 'ff0000*2 0000ff*5 00ff00*1 ff0000*72'],
    dialog: '00ff00 0000ff',
    restored: '00ff00 0000ff',
  });
});

test('at a scale of 3, every pixel of the view is one square of one colour, with skins and without', async (open) => {
  const page = await openPixelPage(open, 3);
  const uneven = await page.evaluate(() => {
    const checks = (width, height) => textureOf(width, height, (x, y) => ((x + y) % 2 ? 0x804020 : 0x204080));
    const box = {
      normal: new hz.NineSlice(checks(7, 7), 2),
      tile: true,
      padding: { left: 3, right: 4, top: 2, bottom: 3 },
    };
    const boxes = [
      'button',
      'panel',
      'textField',
      'sliderTrack',
      'progressFill',
      'scrollThumb',
      'focusRing',
      'backdrop',
    ];
    boxes.push('tab', 'choice');
    const skins = {
      dropDownArrow: checks(5, 3),
      ...Object.fromEntries(boxes.map((part) => [part, box])),
      toggle: checks(13, 7),
      toggleKnob: checks(5, 5),
      sliderKnob: checks(5, 9),
    };
    const count = () => {
      app.step(1);
      const all = new Uint32Array(pixels().buffer);
      return all.filter((color, at) => color !== all[at - (at % 3) - 960 * (Math.floor(at / 960) % 3)]).length;
    };
    return [skins, undefined].flatMap((each) => {
      const area = new hz.TextArea('', { text: 'word '.repeat(40), rows: 2 });
      const row = new hz.Row([new hz.Button('abc'), new hz.Toggle('a'), new hz.TextField('odd')]);
      row.addChild(new hz.DropDown('', ['odd']));
      const tabs = new hz.Tabs('', [{ text: 'odd', content: new hz.ChoiceList('', ['odd']) }]);
      const bars = [new hz.Slider('odd', { value: 0.37 }), new hz.ProgressBar('', { value: 0.61 })];
      const theme = { controlHeight: 15, spacing: 3, focusRingWidth: undefined };
      show(new hz.Panel([new hz.Caption('odd\neven', { role: 'text' }), row, ...bars, tabs, area]), each, theme);
      hz.focusNode(area);
      app.window.send(new hz.KeyPressedEvent('ArrowUp', { shiftKey: true }), new hz.KeyReleasedEvent('ArrowUp'));
      area.scrollY = 3.4;
      const screen = count();
      const dialog = new hz.Dialog({ title: 'Odd', message: 'word '.repeat(11), choices: ['a', 'bc'] });
      hz.setTheme(dialog.root, hz.themeOf(scene.root));
      void dialog.open(app);
      const covered = count();
      dialog.close();
      return [screen, covered];
    });
  });
  assert.equal(uneven, [0, 0, 0, 0]);
});

/** An app with a text area above a button, and a caption that names two controls once the layout is known. */
function createForm(hz, window) {
  const app = new hz.Application(window);
  const caption = new hz.Caption('');
  app.submitted = [];
  app.area = new hz.TextArea('Notes', { rows: 2, onSubmit: (text) => app.submitted.push(text) });
  const scene = app.pushLayer(new hz.SceneLayer());
  scene.root.addChild(hz.pin(new hz.Column([app.area, new hz.Button('Next'), caption]), { left: 0, top: 0 }));
  const nameControls = () =>
    (app.names = caption.text = hz.controlName(app, ['KeyW', 'Semicolon', 'Digit2', 'PadSouth']));
  void hz.loadKeyboardLayout(app).then(nameControls);
  return app;
}

test('a text area takes real keys, input methods, the clipboard and undo, and replays in Node with its key names', async (open) => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(`window.createForm = ${createForm}`);
  await page.evaluate(async () => {
    const azerty = new Map(Object.entries({ KeyW: 'z', Semicolon: 'm', Digit2: 'é' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
    navigator.getGamepads = () => [{ id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)' }];
    const canvasWindow = new hz.CanvasWindow('canvas');
    window.recorder = new hz.Recorder(canvasWindow);
    window.app = createForm(hz, canvasWindow);
    app.run();
    await frames(2);
  });
  const read = (expression) => page.evaluate(`frames(2).then(() => (${expression}))`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.mouse.click(100, 20);
  await page.keyboard.type('ab\ncd');
  await press('ArrowLeft', 'Shift+ArrowUp');
  assert.equal(await read('[app.area.selectedText, document.activeElement.ariaMultiLine]'), ['b\nc', 'true']);
  await press('Control+x', 'End', 'Control+v');
  assert.is(await read('app.area.text'), 'adb\nc');
  await press('Control+z');
  assert.is(await read('app.area.text'), 'ad');

  await page.evaluate(() => navigator.clipboard.writeText(`\r\n${'wide '.repeat(9)}end`));
  await press('End', 'Control+v', 'Shift+Home');
  assert.match(await read('app.area.selectedText'), /^(wide ){0,6}end$/);
  await press('End');
  await page.cdp.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
  await page.cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await page.cdp.send('Input.insertText', { text: '你' });
  await press('Control+Enter', 'Tab');
  const text = `ad\n${'wide '.repeat(9)}end你`;
  assert.equal(await read('[app.submitted, hz.focusedNode(app).text]'), [[text], 'Next']);
  await press('Shift+Tab', 'Escape');
  assert.equal(await read('[hz.focusedNode(app), document.activeElement.localName]'), [undefined, 'canvas']);

  const recording = await read('JSON.stringify(recorder.stop())');
  const replayed = await hz.replay(recording, (window) => createForm(hz, window));
  assert.equal([replayed.area.text, replayed.names], [text, 'Z, M, 2, Cross']);
});

test('no key of a text area reaches the game or sticks, and one held before it is released', async (open) => {
  const page = await open();
  await page.evaluate(() => {
    start().run();
    window.area = app.pushLayer(new hz.SceneLayer()).root.addChild(hz.pin(new hz.TextArea('Notes')));
    window.above = app.pushOverlay(new Spy());
    return frames(2);
  });
  await page.keyboard.down('d');
  await page.mouse.click(200, 150);
  await page.keyboard.up('d');
  for (const key of ['w', 'Space', 'Enter', 'ArrowUp', 'PageDown', 'Escape']) await page.keyboard.press(key);
  const [heard, down, text] = await page.evaluate(async () => {
    await frames(2);
    const keys = ['KeyD', 'ArrowUp', 'PageDown', 'Escape'];
    return [spy.take().filter((entry) => /^Key/.test(entry)), keys.filter((key) => above.input.isDown(key)), area.text];
  });
  assert.equal([heard, down, text], [['KeyPressed KeyD', 'KeyTyped d', 'KeyReleased KeyD'], [], 'w \n']);
});

test.run();
