import {
  Application,
  Button,
  Column,
  Dialog,
  HeadlessWindow,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyTypedEvent,
  Layer,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
  Panel,
  ProgressBar,
  pin,
  Row,
  SceneLayer,
  SceneNode,
  ScrollView,
  Slider,
  semanticTree,
  setTheme,
  TextEditedEvent,
  TextField,
  TouchCancelledEvent,
  WindowResizeEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';

function scrollRig() {
  const rig = menuRig();
  const buttons = Array.from(
    { length: 30 },
    (_, index) => new Button(`${index}`, { onClick: rig.note(`click${index}`) }),
  );
  const view = rig.show(new ScrollView(new Column(buttons), { width: 200, height: 300 }));
  return { ...rig, buttons, view };
}

test('a button clicks as it comes up, unless the press slid off, was cancelled or was disabled', () => {
  const { show, note, game, begin, move, end, tap, send, heard } = menuRig();
  const button = show(new Button('Go', { onClick: note('click') }));
  begin(400, 300, 7);
  assert.ok(button.isPressed);
  tap(400, 300);
  send(new TouchCancelledEvent(7, 400, 300));
  begin(400, 300);
  move(0, 0);
  assert.not(button.isPressed);
  end(0, 0);
  begin(400, 300);
  button.enabled = false;
  end(400, 300);
  tap(400, 300);
  assert.is(heard(), '');
  button.enabled = true;
  tap(400, 300);
  assert.is(heard(), 'click');
  assert.equal(game.take(), []);
});

test('nothing goes through a panel, and a modal ends hover', () => {
  const { app, show, game, send, tap } = menuRig();
  const button = new Button('Go');
  show(new Panel([button], { padding: 50 }));
  tap(400, 360);
  send(new MouseButtonPressedEvent('right', 400, 300), new MouseButtonReleasedEvent('right', 400, 300));
  send(new MouseScrolledEvent(0, 10, 400, 300), new MouseMovedEvent(400, 360), new MouseMovedEvent(400, 300));
  assert.equal([game.take(), button.isHovered], [[], true]);
  void new Dialog({ title: 'Hi' }).open(app);
  assert.not(button.isHovered);
});

test('a button in a scroll view: 3 units is a click, and 20 is a scroll that the layer below never hears', () => {
  const { view, buttons, game, begin, move, end, heard } = scrollRig();
  const { x, y } = buttons[2].boundingBox.center;
  const stroke = (reach) => {
    begin(x, y);
    move(x, y + reach);
    const { isPressed } = buttons[2];
    end(x, y + reach);
    return [isPressed, heard(), view.scrollY];
  };
  assert.equal(stroke(3), [true, 'click2', 0]);
  assert.equal(stroke(20), [false, '', 20]);
  assert.equal(game.take(), []);
});

test('a fling coasts equally far at any frame rate, and a touch that catches it is no click', () => {
  const fling = ({ begin, move, end, steps }) => {
    begin(400, 200);
    move(400, 220);
    steps(1, 1 / 30);
    move(400, 260);
    end(400, 260);
  };
  const reaches = [30, 144].map((rate) => {
    const rig = scrollRig();
    fling(rig);
    rig.steps(rate, 1 / rate);
    return rig.view.scrollY;
  });
  assert.ok(reaches[0] > 400 && Math.abs(reaches[0] - reaches[1]) < 1e-6, `${reaches}`);

  const rig = scrollRig();
  fling(rig);
  rig.steps(5);
  const caughtAt = rig.view.scrollY;
  const { y } = rig.buttons[5].boundingBox.center;
  rig.tap(400, y);
  rig.steps(5);
  assert.equal([rig.heard(), rig.view.scrollY], ['', caughtAt]);
  rig.tap(400, y);
  assert.is(rig.heard(), 'click5');
});

test('a scroll view follows the wheel and focus within its limits, and what it clips cannot be tapped', () => {
  const { view, buttons, send, tapOn, key, heard } = scrollRig();
  tapOn(buttons[6]);
  assert.is(heard(), '');
  send(new MouseScrolledEvent(0, 1e6, 400, 300));
  assert.is(view.scrollY, 30 * 60 - 12 - 300);
  key('Tab');
  assert.is(view.scrollY, 0);
  for (let count = 0; count < 12; count++) key('ArrowDown');
  tapOn(buttons[12]);
  assert.is(heard(), 'click12');
  for (const button of buttons.slice(1)) button.removeFromParent();
  view.layOut();
  assert.is(view.scrollY, 0);
});

test('a scroll view with nothing to focus is scrolled by the arrows', () => {
  const { show, key } = menuRig();
  const view = show(new ScrollView(new SceneNode({ width: 100, height: 900 }), { height: 100 }));
  key('Tab');
  key('ArrowDown');
  assert.is(view.scrollY, 48);
});

test('a slider in a list slides sideways, scrolls lengthways, and snaps', () => {
  const { show, log, heard, begin, move, end, key } = menuRig();
  const slider = new Slider('Volume', { step: 0.1, onChange: (value) => log.push(value) });
  const view = show(new ScrollView(new Column([slider, new SceneNode({ height: 900 })]), { height: 200 }));
  const stroke = (...points) => {
    const { x, y } = slider.boundingBox.center;
    begin(x, y);
    for (const [across, up] of points) move(x + across, y + up);
    end(x + points.at(-1)[0], y + points.at(-1)[1]);
  };
  stroke([6, 0], [500, 300]);
  assert.equal([heard(), view.scrollY], ['0.5 1', 0]);
  stroke([2, 15]);
  assert.equal([heard(), view.scrollY], ['', 15]);
  slider.value = 0.25;
  for (const code of ['Tab', 'ArrowRight', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) key(code);
  assert.is(heard(), '0.3 0.2 0.1 0');
});

test('rows and columns place their visible children, and follow their sizes at once', () => {
  const box = (width, height) => new SceneNode({ width, height });
  const [first, second, wide] = [box(10, 20), box(30, 40), new Button('x')];
  const row = new Row([first, second], { gap: 5, align: 'end', justify: 'between' });
  const column = new Column([row, wide], { gap: 2, padding: 4, anchorX: 0, anchorY: 0, width: 208 });
  const place = ({ boundingBox: { x, y, width, height } }) => [x, y, width, height];
  assert.equal([column, first, second, wide].map(place), [
    [0, 0, 208, 98],
    [4, 54, 10, 20],
    [174, 54, 30, 40],
    [4, 4, 200, 48],
  ]);
  wide.height = 10;
  assert.is(column.height, 60);
  second.visible = false;
  column.layOut();
  assert.is(column.height, 40);
  assert.throws(() => new Row([], { align: 'middle' }), /layout.align must be one of/);
  assert.throws(() => new Button('x', { onclick() {} }), /no option "onclick"/);
});

test('a theme reaches the widgets under its node', () => {
  const { root, show, steps } = menuRig();
  const button = show(new Button('x'));
  setTheme(root, { controlHeight: 70 });
  steps(1);
  assert.is(button.height, 70);
  assert.throws(() => setTheme(root, { accent: 'red' }), /accent must be a colour/);
});

test('pins keep to the safe area through resizes, even under a layer that pauses them', () => {
  const app = new Application(new HeadlessWindow({ safeInsets: { top: 30, left: 20 } }));
  const scene = new SceneLayer();
  const corner = scene.root.addChild(pin(new SceneNode({ width: 40, height: 10 }), { right: 5, top: 5 }));
  const bar = scene.root.addChild(pin(new ProgressBar('Life'), { left: 10, right: 10, bottom: 0, area: 'view' }));
  app.pushLayer(scene);
  assert.equal([corner.x, corner.y, bar.width], [775, 560, 780]);
  app.pushOverlay(new Layer({ modal: true, pausesBelow: true }));
  app.window.send(new WindowResizeEvent(400, 300));
  assert.equal([corner.x, corner.y, bar.boundingBox.x, bar.width], [375, 260, 10, 380]);
});

test('a text field edits by graphemes, keeps to its length, and keeps keys from the game', () => {
  const { show, game, send, key, tapOn, tap, log, heard } = menuRig();
  const field = show(new TextField('Name', { maxLength: 4, onSubmit: (text) => log.push(text) }));
  tapOn(field);
  send(new KeyPressedEvent('KeyA'), new KeyTypedEvent('a'), new KeyReleasedEvent('KeyA'));
  send(new KeyTypedEvent('👨‍👩‍👧b\nmore'));
  assert.is(field.text, 'a👨‍👩‍👧b ');
  for (const code of ['Backspace', 'ArrowLeft', 'Backspace', 'Enter']) key(code);
  key('End', { shiftKey: true });
  assert.equal([heard(), field.selectedText], ['ab', 'b']);
  send(new TextEditedEvent('ani', 3, 3, true));
  assert.is(field.text, 'ab');
  send(new KeyTypedEvent('你'));
  assert.equal([field.text, game.take()], ['a你', []]);
  tap(0, 0);
  assert.not(key('KeyW'));
});

test('a password is hidden from the semantic tree', () => {
  const { app, show } = menuRig();
  show(new TextField('Secret', { password: true, text: 'ab😀' }));
  assert.is(semanticTree(app)[0].value, '•••');
});

test.run();
