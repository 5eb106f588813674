import {
  controlOf,
  directions,
  GamepadConnectedEvent,
  GamepadListener,
  GamepadMovedEvent,
  GamepadPressedEvent,
  GamepadReleasedEvent,
  InputMap,
  KeyboardListener,
  KeyPressedEvent,
  KeyReleasedEvent,
  Layer,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseListener,
  ScreenButton,
  ScreenStick,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';
import { appWith, Spy } from '../support/spy.js';

function rig(options) {
  const layer = new Spy();
  const app = appWith(layer);
  const map = new InputMap(
    layer,
    {
      jump: ['Space', 'left', 'PadSouth', 'Screen:jump'],
      steer: { negative: ['KeyQ', 'PadLeftTrigger'], positive: ['KeyE'] },
      move: directions('wasd', 'leftStick', 'Screen:move'),
    },
    options,
  );
  return { app, layer, map, send: (...events) => app.window.send(...events) };
}

test('a pad button that is held while a layer is pushed: the new layer sees the pad but no press', () => {
  const { app, layer, send } = rig();
  send(new GamepadConnectedEvent(1), new GamepadPressedEvent(1, 'PadSouth'));
  const late = app.pushOverlay(new Spy());
  assert.equal(
    [late.input.gamepads, late.input.isDown('PadSouth'), layer.input.isDown('PadSouth')],
    [[1], false, true],
  );
  assert.equal([layer.input.isDown('PadSouth', 0), layer.input.isDown('PadSouth', 1)], [false, true]);
  send(new GamepadReleasedEvent(1, 'PadSouth'));
  assert.equal(late.take(), []);
  assert.ok(layer.input.wasReleased('PadSouth', 1));
});

test('a modal cancels a stick, and passes on only the news of pads', () => {
  const { app, layer, map, send } = rig();
  send(new GamepadPressedEvent(0, 'PadLeftStickRight', 0.5));
  assert.equal(map.vector('move'), { x: 0.5, y: 0 });
  app.pushOverlay(new Layer({ modal: true }));
  send(
    new GamepadMovedEvent(0, 'PadLeftStickRight', 1),
    new GamepadPressedEvent(0, 'PadStart'),
    new GamepadConnectedEvent(3),
  );
  assert.equal(map.vector('move'), { x: 0, y: 0 });
  assert.equal(layer.take(), ['GamepadPressed', 'GamepadCancelled', 'GamepadConnected']);
});

test('a malformed pad event is refused', () => {
  const { send } = rig();
  assert.throws(() => send(new GamepadPressedEvent(16, 'PadSouth')), /index must be a whole number from 0 to 15/);
  assert.throws(() => send(new GamepadPressedEvent(0, 'A')), /control must be one of PadSouth/);
  assert.throws(() => send(new GamepadMovedEvent(0, 'PadSouth', Number.NaN)), /value must be from 0 to 1/);
});

test('in a scene, pad presses go to gamepad listeners alone', () => {
  const { root, log, heard, pad, key } = menuRig();
  const note = (name) => ({ onPressed: () => log.push(`${name}.down`), onReleased: () => log.push(`${name}.up`) });
  for (const [name, Kind] of Object.entries({ pad: GamepadListener, key: KeyboardListener, mouse: MouseListener }))
    root.addListener(new Kind(note(name)));
  pad('PadNorth');
  key('KeyA');
  assert.is(heard(), 'pad.down pad.up key.down key.up');
});

test('a button is pressed by its first control and released by its last', () => {
  const { app, map, send } = rig();
  const after = (event) => {
    app.step(0);
    send(event);
    return [map.isDown('jump'), map.wasPressed('jump'), map.wasReleased('jump')].map(Number).join('');
  };
  assert.is(after(new KeyPressedEvent('Space')), '110');
  assert.is(after(new MouseButtonPressedEvent('left', 0, 0)), '100');
  assert.is(after(new KeyReleasedEvent('Space')), '100');
  assert.is(after(new MouseButtonReleasedEvent('left', 0, 0)), '001');
});

test('axes cancel out, a diagonal is 1 long, and a map can keep to one pad', () => {
  const { map, send } = rig({ pad: 1 });
  send(new GamepadPressedEvent(0, 'PadLeftTrigger', 1), new GamepadPressedEvent(1, 'PadLeftTrigger', 0.25));
  assert.is(map.axis('steer'), -0.25);
  send(...['KeyE', 'KeyQ', 'KeyW', 'KeyA'].map((code) => new KeyPressedEvent(code)));
  assert.is(map.axis('steer'), 0);
  assert.equal(map.vector('move'), { x: -1 / Math.SQRT2, y: 1 / Math.SQRT2 });
  assert.throws(() => map.axis('move'), /there is no axis "move". The map has steer/);
  assert.throws(() => map.isDown('jmup'), /must be one of jump, steer.negative/);
});

test('rebinding applies at once, survives saving, and keeps names that this game does not know', () => {
  const { map, send } = rig();
  const press = new KeyPressedEvent('KeyZ');
  send(press);
  map.rebind('move.up', [controlOf(press)]);
  assert.is(map.vector('move').y, 1);
  const other = new InputMap(new Layer(), { jump: ['KeyJ'] });
  other.load(map.save());
  map.reset();
  assert.is(map.vector('move').y, 0);
  map.load(other.save());
  assert.equal([map.controlsOf('move.up'), other.controlsOf('jump')], [['KeyZ'], ['KeyJ']]);
});

test('a version 1 map always opens', () => {
  const { map } = rig();
  map.load(
    '{"format":"hazel-web-input-map","version":1,"bindings":{"jump":["KeyX","right","PadEast","Screen:hop"],"move.left":[],"__proto__":["KeyP"]}}',
  );
  assert.equal([map.controlsOf('jump'), map.controlsOf('move.left')], [['KeyX', 'right', 'PadEast', 'Screen:hop'], []]);
  assert.match(map.save(), '"__proto__":["KeyP"]');
});

test('a damaged saved map names the cause and changes nothing', () => {
  const { map } = rig();
  map.rebind('jump', ['KeyJ']);
  const good = map.save();
  const saved = (fields) => JSON.stringify({ ...JSON.parse(good), ...fields });
  for (const [text, cause] of [
    [good.slice(0, 30), /is not JSON/],
    ['null', /not a saved input map/],
    [null, /expected the text/],
    [saved({ version: 2 }), /has version 2/],
    [saved({ bindings: [] }), /its bindings are/],
    [saved({ bindings: { 'move.up': ['KeyU'], jump: 'KeyA' } }), /"jump" must be a list/],
    [saved({ bindings: { jump: ['PadSouht'] } }), /"PadSouht", which is no control.*kept/],
  ]) {
    assert.throws(() => map.load(text), cause);
    assert.is(map.save(), good);
  }
});

test('an on-screen stick and button work together, and neither sticks', () => {
  const { app, game, show, begin, move, end } = menuRig();
  const map = new InputMap(game, { fire: ['Screen:fire'], move: directions('Screen:move') });
  const stick = show(new ScreenStick('Screen:move'), 100, 100);
  const fire = show(new ScreenButton('Screen:fire', 'Fire'), 700, 100);
  const state = () => [map.vector('move'), map.isDown('fire')];
  begin(100, 100, 0);
  move(400, 110, 0);
  begin(700, 100, 1);
  assert.equal(state(), [{ x: 1, y: 0 }, true]);
  end(400, 110, 0);
  move(100, 150, 1);
  assert.equal(state(), [{ x: 0, y: 0 }, true]);
  assert.not(game.take().some((entry) => entry.startsWith('Touch')));

  begin(100, 40, 0);
  assert.is(map.vector('move').y, -1);
  fire.removeFromParent();
  stick.visible = false;
  app.step(0);
  assert.equal(state(), [{ x: 0, y: 0 }, false]);
  assert.not(map.wasReleased('fire'));
});

test.run();
