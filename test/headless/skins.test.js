import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { skinKit } from '../support/skin-kit.js';

const { solid, font } = skinKit(hz);
const labelOf = (widget) => widget.findAll((node) => node instanceof hz.Label)[0];

function pixelRig(theme, size = { width: 320, height: 180 }) {
  const app = new hz.Application(new hz.HeadlessWindow(size));
  const { root } = app.pushLayer(new hz.SceneLayer());
  hz.setTheme(root, { font, pixelSize: 1, ...theme });
  const show = (node) => (root.addChild(hz.pin(node)), app.step(0), node);
  return { app, root, show, driver: new Driver(app) };
}

test('a bad skin throws, names its place, and leaves the theme as it was', () => {
  const { root } = pixelRig();
  const before = hz.themeOf(root);
  const normal = solid(0);
  for (const [skins, message] of [
    [{ buton: normal }, /"buton" is no part.*button/],
    [{ button: 'button.png' }, /skins\.button must be a NineSlice.*"button.png"/],
    [{ button: { hover: normal } }, /skins\.button\.normal must be/],
    [{ button: { normal, hovered: normal } }, /skins\.button: an option.*"hovered"/],
    [{ toggle: { normal, checked: { normal, pressed: 3 } } }, /skins\.toggle\.checked\.pressed must be/],
    [{ panel: { normal, padding: { left: 1 } } }, /skins\.panel\.padding\.right/],
    [{ button: { normal, textColor: { normal: 'red' } } }, /skins\.button\.textColor\.normal/],
    [{ button: { normal, scale: 0 } }, /skins\.button\.scale/],
    [[normal], /skins must be an object/],
  ])
    assert.throws(() => hz.setTheme(root, { skins }), message);
  assert.throws(() => hz.setTheme(root, { pixelSize: 0 }), /pixelSize/);
  assert.throws(() => hz.skinOf(root, 'slot'), /skinOf: "slot" is no part.*colon/);
  assert.is(hz.themeOf(root), before);
});

test("a skin's padding sizes a button and a panel, in texels of the theme's pixel size", () => {
  const padding = { left: 1, right: 2, top: 3, bottom: 9 };
  const skins = { button: { normal: solid(0), padding }, panel: { normal: solid(0), padding } };
  const button = new hz.Button('abcd');
  const panel = pixelRig({ skins, pixelSize: 2 }).show(new hz.Panel([button]));
  assert.equal([button.width, button.height, panel.width, panel.height], [46, 40, 52, 64]);
  const [outer, inner] = [panel.boundingBox, button.boundingBox];
  assert.equal([inner.x - outer.x, inner.y - outer.y], [2, 18]);
});

test("a button's text takes the colour of each state, and drops while pressed", () => {
  const textColor = { normal: 1, hover: 2, pressed: 3, focused: 4, disabled: 5 };
  const { show, driver, app } = pixelRig({ skins: { button: { normal: solid(0), textColor, pressedOffset: 2 } } });
  const button = show(new hz.Button('Go'));
  const seen = [];
  const note = () => (app.step(0), seen.push([labelOf(button).color, labelOf(button).y, labelOf(button).opacity]));
  note();
  driver.hover(button);
  note();
  driver.hover({ x: 1, y: 1 });
  hz.focusNode(button);
  note();
  driver.down('Space');
  note();
  driver.up('Space');
  button.enabled = false;
  note();
  assert.equal(seen.join(' '), '1,0,1 2,0,1 4,0,1 3,-2,1 5,0,1');
});

test("a user's widget is laid out again for each state of its own part, and not at rest", () => {
  const seen = [];
  const slot = { normal: solid(0, 10, 12), textColor: { normal: 1, hover: 2, checked: { normal: 3, hover: 4 } } };
  const { show, driver } = pixelRig({ skins: { 'game:slot': slot } });
  const widget = new hz.Widget({
    measure() {
      const skin = hz.skinOf(this, 'game:slot', { checked: true });
      seen.push(skin?.textColor);
      return skin ?? { width: 0, height: 0 };
    },
    onPressEnded() {},
  });
  show(widget);
  assert.equal([widget.width, widget.height, seen.at(-1)], [10, 12, 3]);
  driver.hover(widget);
  assert.is(seen.splice(0).at(-1), 4);
  driver.advanceFrames(3);
  assert.equal(seen, []);
});

for (const pixelSize of [1, 3])
  test(`with a pixelSize of ${pixelSize}, every widget lies on whole pixels, whatever the view's size`, () => {
    const size = { width: 321 * pixelSize + 1, height: 181 * pixelSize };
    const { show, app, root } = pixelRig({ pixelSize, controlHeight: 13 * pixelSize, spacing: 3 * pixelSize }, size);
    const rows = Array.from({ length: 9 }, (_, index) => new hz.Button('x'.repeat(index + 1)));
    const scroll = new hz.ScrollView(new hz.Column(rows, { align: 'center' }), { height: 30 * pixelSize });
    const row = new hz.Row([new hz.Toggle('a'), new hz.Button('abc'), new hz.Caption('a')], { justify: 'between' });
    show(new hz.Panel([row, new hz.Slider('Wide enough to stretch the row'), new hz.ProgressBar('b'), scroll]));
    scroll.scrollY = 7.3;
    const dialog = new hz.Dialog({ title: 'Hello', message: 'word '.repeat(40), choices: ['A', 'Bc'] });
    hz.setTheme(dialog.root, hz.themeOf(root));
    void dialog.open(app);
    app.step(0);
    const isOff = ({ boundingBox: { x, y, right, top } }) => [x, y, right, top].some((edge) => edge % pixelSize !== 0);
    const widgets = [root, dialog.root].flatMap((top) => top.findAll((node) => node instanceof hz.Widget));
    assert.equal(
      widgets.filter(isOff).map(({ constructor }) => constructor.name),
      [],
    );
    assert.equal([dialog.panel.scaleX, labelOf(dialog.panel).fontSize], [1, 16 * pixelSize]);
  });

test('a skinned scroll track lies beside the content of a scroll view and of a list', () => {
  const { show } = pixelRig({ skins: { scrollTrack: solid(0, 5, 9) } });
  const view = show(new hz.ScrollView(new hz.Column([new hz.Button('a')]), { width: 60, height: 10 }));
  const createRow = () => new hz.Button('');
  const list = show(new hz.ListView({ count: 9, rowSize: 16, width: 60, height: 30, createRow, bindRow() {} }));
  assert.equal([view.content.width, list.rowAt(0).width], [55, 55]);
});

test('a tiled picture that an atlas has trimmed repeats at its untrimmed size', () => {
  const trim = { x: 1, y: 0, width: 4, height: 2 };
  const normal = new hz.TextureRegion(solid(0), { x: 0, y: 0, width: 2, height: 2 }, { trim });
  const { root } = pixelRig({ skins: { backdrop: { normal, tile: true } } });
  const quads = [];
  const graphics = { drawTexture: (_, x, y, width, height) => quads.push(`${x},${y} ${width}x${height}`) };
  hz.skinOf(root, 'backdrop').draw(graphics, new hz.Rect(0, 0, 10, 2));
  assert.equal(quads, ['2,1 4x2', '6,1 4x2', '9,1 2x2']);
});

test('in a pixel-art theme, a drag of a few pixels scrolls', () => {
  const { show, driver } = pixelRig();
  const view = show(new hz.ScrollView(new hz.SceneNode({ width: 50, height: 500 }), { height: 50 }));
  const finger = driver.touch({ x: 160, y: 90 });
  finger.moveTo({ x: 160, y: 96 });
  assert.ok(view.scrollY > 0);
});

test('a key, a mouse button, a pad control and a screen control each have a short ASCII name', () => {
  const { app } = pixelRig();
  const controls = [
    ...['KeyW', 'Digit4', 'ShiftLeft', 'ControlRight', 'Space', 'ArrowUp', 'Numpad5', 'NumpadEnter', 'NumpadAdd'],
    ...['Semicolon', 'PageDown', 'F12', 'Escape', 'AudioVolumeUp', 'Lang1', 'left', 'back', 'PadSouth', 'PadUp'],
    ...['PadLeftStickDown', 'Screen:jump', 'Screen:move.left'],
  ];
  assert.is(
    hz.controlName(app, controls, { separator: '|' }),
    'W|4|Left Shift|Right Ctrl|Space|Up|Num 5|Num Enter|Num +|;|Page Down|F12|Esc|Volume Up|Lang 1|Left Click|Mouse 4|A|' +
      'D-pad Up|Left Stick Down|Jump|Move Left',
  );
});

test("a pad's buttons are named in its style", () => {
  const { app } = pixelRig();
  const named = (padStyle) => hz.controlName(app, ['PadSouth', 'PadWest', 'PadRightTrigger', 'PadStart'], { padStyle });
  assert.equal(['xbox', 'playstation', 'nintendo'].map(named), [
    'A, X, RT, Menu',
    'Cross, Square, R2, Options',
    'B, Y, ZR, +',
  ]);
});

test('a binding is named whole, for one device, or in translation', () => {
  const { app } = pixelRig();
  const move = hz.directions('arrows', 'wasd', 'leftStick', 'Screen:move');
  assert.is(hz.controlName(app, move), 'W/A/S/D, Arrows, Left Stick, Move');
  assert.is(hz.controlName(app, move, { device: 'gamepad', names: { leftStick: 'Stick gauche' } }), 'Stick gauche');
  assert.is(hz.controlName(app, { negative: ['KeyQ', 'PadLeftTrigger'], positive: ['KeyE'] }), 'Q/E, LT');
  assert.is(hz.controlName(app, ['Space', 'left'], { names: { Space: 'Espace' } }), 'Espace, Left Click');
  assert.equal(
    [{}, { none: '-' }].map((names) => hz.controlName(app, ['Space'], { device: 'mouse', names })),
    ['None', '-'],
  );
});

test('controlName refuses what is no control', () => {
  const { app } = pixelRig();
  assert.throws(() => hz.controlName('KeyW'), /controlName: expected an Application/);
  assert.throws(() => hz.controlName(app, 'w'), /controlName.*"w", which is no control/);
  assert.throws(() => hz.controlName(app, undefined), /undefined, which is no control/);
  assert.throws(() => hz.controlName(app, { up: [] }), /"left" must be a list/);
  assert.throws(() => hz.controlName(app, 'KeyW', { padStyle: 'sega' }), /padStyle must be one of/);
  assert.throws(() => hz.controlName(app, 'KeyW', { names: { KeyW: 1 } }), /"KeyW" must be a string/);
});

test.run();
