import {
  AccessibilityEvent,
  Button,
  Column,
  Dialog,
  findAllByRole,
  findByRole,
  focusNode,
  GamepadMovedEvent,
  GamepadPressedEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  Menu,
  Row,
  SceneLayer,
  semanticTree,
  setSemantics,
  Toggle,
  WindowLostFocusEvent,
  WindowResizeEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';

function rig() {
  const base = menuRig();
  const items = ['Play', 'Load', 'Quit'].map((text) => ({ text, enabled: text !== 'Load', onClick: base.note(text) }));
  const menu = base.show(new Menu('Main', items));
  base.steps(1);
  return { ...base, menu };
}

test('a menu takes focus, skips what is disabled, wraps, and keeps its keys from the game', () => {
  const { game, key, pad, focus, heard, outline } = rig();
  assert.is(outline(), 'menu Main(menuitem Play, menuitem Load, menuitem Quit)');
  key('ArrowDown');
  key('Enter');
  pad('PadDown');
  pad('PadSouth');
  pad('PadLeftStickUp');
  assert.equal([heard(), focus(), game.take()], ['Quit Play', 'Quit', []]);
});

test('a menu takes a button of your own as an item, and names any other node as the fault', () => {
  const { show, steps, note, key, heard, outline } = menuRig();
  const menu = show(new Menu('Main', [new Button('Play', { onClick: note('Play') }), { text: 'Quit' }]));
  steps(1);
  key('Enter');
  assert.throws(() => menu.addItem(new Toggle('Music')), /an item must be a Button .* instance of _?Toggle.*addChild/);
  assert.equal([heard(), outline()], ['Play', 'menu Main(menuitem Play, menuitem Quit)']);
});

test('an activating key that is cancelled, or loses focus, is no click', () => {
  const { send, key, heard } = rig();
  send(
    new KeyPressedEvent('Space'),
    new WindowLostFocusEvent(),
    new KeyReleasedEvent('Space'),
    new KeyPressedEvent('Enter'),
  );
  key('ArrowDown');
  send(new KeyRepeatedEvent('Enter'), new KeyReleasedEvent('Enter'));
  assert.is(heard(), '');
});

test('a stick steps once past half-way, then repeats while it is held', () => {
  const { send, steps, focus } = rig();
  const lean = (value) => send(new GamepadMovedEvent(0, 'PadLeftStickDown', value));
  send(new GamepadPressedEvent(0, 'PadLeftStickDown', 0.2));
  assert.is(focus(), 'Play');
  for (const value of [0.6, 0.45, 0.9]) lean(value);
  steps(23);
  assert.is(focus(), 'Quit');
  steps(1);
  assert.is(focus(), 'Play');
  lean(0.1);
  steps(30);
  assert.is(focus(), 'Play');
});

test('a button on a HUD never takes the arrows or Space from the game, even once clicked', () => {
  const { show, note, tapOn, key, steps, heard } = menuRig();
  tapOn(show(new Button('Pause', { onClick: note('pause') })));
  steps(1);
  assert.equal([key('ArrowLeft'), key('Space'), heard()], [false, false, 'pause']);
  assert.equal([key('Tab'), key('Space'), key('Escape'), key('Space'), heard()], [true, true, true, false, 'pause']);
});

test('Tab walks every layer in order and then leaves, in both directions', () => {
  const { app, key, focus } = rig();
  app.pushOverlay(new SceneLayer()).root.addChild(new Button('Help'));
  const walk = (count, modifiers) => Array.from({ length: count }, () => `${key('Tab', modifiers)} ${focus()}`);
  assert.equal(walk(4), ['true Quit', 'true Help', 'false undefined', 'true Play']);
  assert.equal(walk(2, { shiftKey: true }), ['false undefined', 'true Help']);
  assert.not(key('Tab', { ctrlKey: true }));
});

test('arrows move to the nearest node that lies that way', () => {
  const { show, key, focus } = menuRig();
  const row = (...texts) => new Row(texts.map((text) => new Button(text)));
  show(new Column([row('a', 'b', 'c'), row('d', 'e', 'f')], { autoFocus: true }));
  const path = ['Right', 'Down', 'Right', 'Right', 'Up', 'Up'].map((way) => key(`Arrow${way}`) && focus());
  assert.is(path.join(''), 'beffcc');
});

test('dialogs stack, trap focus, hide what is below, and give focus and results back', async () => {
  const { app, key, pad, tap, focus, heard, outline } = rig();
  key('ArrowDown');
  const first = new Dialog({ title: 'Quit?', choices: ['No', { text: 'Yes', value: 1, primary: true }] }).open(app);
  assert.equal([outline(), focus()], ['dialog Quit?(heading Quit?, button No, button Yes)', 'Yes']);
  assert.equal(
    [key('Tab'), focus(), key('Tab'), key('Tab', { shiftKey: true }), focus()],
    [true, 'No', true, true, 'No'],
  );
  assert.throws(() => findByRole(app, 'menuitem', 'Play'), /found 0. The tree has: dialog "Quit\?"/);

  const second = new Dialog({ title: 'Sure?', message: 'Really' }).open(app);
  tap(400, 360);
  assert.equal([key('Enter'), focus()], [false, undefined]);
  pad('PadEast');
  assert.is(await second, undefined);
  key('ArrowRight');
  key('Space');
  assert.equal([await first, focus(), heard()], [1, 'Quit', '']);
});

test('a dialog settles once however it goes, and can be opened again', async () => {
  const { app, key, log, heard } = rig();
  const dialog = new Dialog({ title: 'Hi', dismissible: false, onClose: (result) => log.push(String(result)) });
  const results = [dialog.open(app)];
  key('Escape');
  dialog.close('a');
  dialog.close('b');
  results.push(dialog.open(app));
  app.popOverlay(dialog);
  results.push(dialog.open(app));
  app.close();
  assert.equal(await Promise.all(results), ['a', undefined, undefined]);
  assert.is(heard(), 'a undefined undefined');
});

test('a dialog shrinks into a small view', () => {
  const { app, send } = rig();
  const dialog = new Dialog({ title: 'A title that is rather long for a watch' });
  void dialog.open(app);
  send(new WindowResizeEvent(200, 200));
  assert.equal([dialog.panel.boundingBox.x, dialog.panel.boundingBox.right].map(Math.round), [12, 188]);
});

test('focus leaves a node that goes, and the game can place it before the first frame', () => {
  const { app, menu, steps, focus } = rig();
  menu.children[0].removeFromParent();
  assert.is(focus(), undefined);
  steps(1);
  assert.is(focus(), 'Quit');

  const scene = new SceneLayer();
  const other = scene.root.addChild(new Menu('Other', [{ text: 'One' }, { text: 'Two' }]));
  assert.ok(focusNode(other.children[1]));
  app.pushOverlay(scene);
  assert.is(focus(), 'Two');
  assert.not(focusNode(other));
});

test('any node can have a role, a name and live state, and assistive technology can operate it', () => {
  const { app, add, send } = menuRig();
  const lamp = add({ name: 'lamp-1', width: 10, height: 10 });
  let isOn = false;
  setSemantics(lamp, {
    role: 'switch',
    name: 'Lamp',
    get checked() {
      return isOn;
    },
    onActivate: () => (isOn = !isOn),
  });
  send(new AccessibilityEvent('activate', 0));
  assert.is(findByRole(app, 'switch', /^La/), lamp);
  assert.equal(
    semanticTree(app).map(({ checked, isFocused }) => [checked, isFocused]),
    [[true, true]],
  );
  setSemantics(lamp, { disabled: true });
  send(new AccessibilityEvent('activate', 0));
  assert.ok(isOn);
  lamp.visible = false;
  assert.equal(findAllByRole(app, 'switch'), []);
  assert.throws(() => setSemantics(lamp, { role: 'buton' }), /role must be one of button/);
});

test.run();
