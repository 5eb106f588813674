import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, Spy } from '../support/spy.js';

const { resumePresses, isResumed, KeyPressedEvent, KeyReleasedEvent } = hz;

/** A scene that walks by an input map whose `move` resumes. */
class Room extends hz.SceneLayer {
  controls = new hz.InputMap(this, { move: hz.directions('wasd', 'leftStick', 'Screen:move'), jump: ['Space'] });
  x = 0;
  presses = 0;

  constructor() {
    super();
    resumePresses(this.controls, ['move']);
  }

  onUpdate() {
    this.x += this.controls.vector('move').x;
    if (this.controls.wasPressed('move.right')) this.presses++;
  }
}

function rig(...layers) {
  const app = appWith(...layers);
  return {
    app,
    send: (...events) => app.window.send(...events),
    /** Opens a modal layer, runs `meanwhile`, and closes it. */
    interrupt(meanwhile) {
      const modal = app.pushOverlay(new hz.Layer({ modal: true }));
      meanwhile?.();
      app.popOverlay(modal);
    },
  };
}

function resuming(controls, options) {
  const spy = new Spy(options);
  resumePresses(spy, controls);
  return spy;
}

test('an uncovered layer gets a marked press for a chosen key only, which then repeats and ends as usual', () => {
  const game = resuming(['KeyD']);
  const { send, interrupt } = rig(game);
  send(new KeyPressedEvent('KeyD'), new KeyPressedEvent('Space'));
  interrupt(() => game.take());
  assert.equal(game.events.map(isResumed), [true]);
  send(new hz.KeyRepeatedEvent('KeyD'), new KeyReleasedEvent('Space'), new KeyReleasedEvent('KeyD'));
  assert.equal(game.take(), ['KeyPressed KeyD', 'KeyRepeated KeyD', 'KeyReleased KeyD']);
  assert.equal([game.input.wasPressed('KeyD'), game.input.wasReleased('KeyD')], [false, true]);
});

test('a key that goes down under the modal layer resumes, and one that comes up there does not', () => {
  const game = resuming(['KeyA', 'KeyD']);
  const { send, interrupt } = rig(game);
  send(new KeyPressedEvent('KeyA'));
  interrupt(() => send(new KeyReleasedEvent('KeyA'), new KeyPressedEvent('KeyD')));
  assert.equal([game.input.isDown('KeyA'), game.input.isDown('KeyD')], [false, true]);
});

test('nothing resumes after the window has lost focus', () => {
  const game = resuming(['KeyD']);
  const { send, interrupt } = rig(game);
  send(new KeyPressedEvent('KeyD'));
  interrupt(() => send(new hz.WindowLostFocusEvent()));
  assert.not.ok(game.input.isDown('KeyD'));
});

for (const [name, transition] of Object.entries({
  cut: undefined,
  fade: hz.fadeTransition(0.5),
  slide: hz.slideTransition(0.5),
})) {
  test(`a hero walks on after a ${name} from a scene that never opted in`, () => {
    const [title, room] = [new Spy({ handles: () => true }), new Room()];
    const { app, send } = rig(title);
    send(new KeyPressedEvent('KeyD'));
    hz.replaceScene(title, room, transition);
    if (transition) app.step(0.5);
    app.step(0.1);
    assert.equal([room.x, room.presses], [1, 0]);
  });
}

test('a stick resumes with the value that it has now, for the pad of the map', () => {
  const layer = new hz.Layer();
  const map = new hz.InputMap(layer, { move: hz.directions('leftStick') }, { pad: 1 });
  resumePresses(map, ['move']);
  const { send, interrupt } = rig(layer);
  send(...[0, 1].map((pad) => new hz.GamepadPressedEvent(pad, 'PadLeftStickUp', 0.25)));
  interrupt(() => send(new hz.GamepadMovedEvent(1, 'PadLeftStickUp', 0.75)));
  assert.equal([map.vector('move').y, layer.input.isDown('PadLeftStickUp', 0)], [0.75, false]);
});

test('a map resumes whatever its names are bound to at the time', () => {
  const room = new Room();
  const { send, interrupt } = rig(room);
  send(new KeyPressedEvent('KeyD'), new KeyPressedEvent('KeyL'));
  interrupt(() => room.controls.rebind('move.right', ['KeyL']));
  assert.equal([room.input.isDown('KeyD'), room.input.isDown('KeyL')], [false, true]);
});

test('a later call replaces the list', () => {
  const game = resuming(['KeyD']);
  const { send, interrupt } = rig(game);
  send(new KeyPressedEvent('KeyD'));
  resumePresses(game, []);
  interrupt();
  assert.not.ok(game.input.isDown('KeyD'));
});

test('a press that a layer above has handled is not resumed below it', () => {
  const [game, menu] = [resuming(['KeyA', 'KeyD']), new Spy({ handles: ({ code }) => code === 'KeyD' })];
  const { send, interrupt } = rig(game, menu);
  send(new KeyPressedEvent('KeyA'), new KeyPressedEvent('KeyD'));
  interrupt();
  assert.equal([game.input.isDown('KeyA'), game.input.isDown('KeyD')], [true, false]);
});

test('a resumed press stops at the layer that handles it', () => {
  const [lower, upper] = [resuming(['KeyD']), resuming(['KeyD'], { handles: () => true })];
  const { send, interrupt } = rig(lower, upper);
  interrupt(() => send(new KeyPressedEvent('KeyD')));
  assert.equal([lower.take(), upper.take()], [[], ['KeyPressed KeyD']]);
});

test('nothing resumes between two dialogs that follow each other within a frame', () => {
  const game = resuming(['KeyD']);
  const { app, send } = rig(game);
  const next = () => app.pushOverlay(new hz.Dialog({ title: 'Two' }));
  const first = app.pushOverlay(new hz.Dialog({ title: 'One', onClose: next }));
  send(new KeyPressedEvent('KeyD'));
  app.popOverlay(first);
  assert.equal(game.take(), []);
});

test("a scene's keyboard listener hears a resumed key, and its menu does not", () => {
  const scene = new hz.SceneLayer();
  const log = [];
  resumePresses(scene, ['Space']);
  scene.root.addChild(new hz.Button('Go', { autoFocus: true, onClick: () => log.push('click') }));
  const onPressed = (code, { source }) => log.push(`${code} ${isResumed(source)}`);
  scene.addListener(new hz.KeyboardListener({ onPressed, onReleased: () => log.push('up') }), 1);
  const { app, send, interrupt } = rig(scene);
  app.step(0);
  interrupt(() => send(new KeyPressedEvent('Space')));
  send(new KeyReleasedEvent('Space'));
  assert.equal(log, ['Space true', 'up']);
});

test('a resumed mouse button can be polled, and clicks nothing', () => {
  const scene = new hz.SceneLayer();
  let clicks = 0;
  resumePresses(scene, ['left']);
  scene.root.addChild(new hz.Button('Go', { x: 100, y: 100, onClick: () => clicks++ }));
  const { send, interrupt } = rig(scene);
  interrupt(() => send(new hz.MouseButtonPressedEvent('left', 5, 5), new hz.MouseMovedEvent(100, 100)));
  assert.equal([scene.input.isDown('left'), scene.input.mouse], [true, { x: 100, y: 100 }]);
  send(new hz.MouseButtonReleasedEvent('left', 100, 100));
  assert.equal([scene.input.isDown('left'), clicks], [false, 0]);
});

function thumbRig() {
  const [other, room, hud] = [new Spy(), new Room(), new hz.SceneLayer()];
  const stick = hud.root.addChild(new hz.ScreenStick('Screen:move', { x: 100, y: 100 }));
  hud.root.addChild(new hz.ScreenButton('Screen:jump', 'Jump', { x: 700, y: 100 }));
  const parts = rig(other, room, hud);
  parts.send(new hz.TouchBeganEvent(0, 100, 100), new hz.TouchBeganEvent(1, 700, 100));
  parts.send(new hz.TouchMovedEvent(0, 300, 100));
  parts.app.step(0);
  return { ...parts, other, room, hud, stick };
}

test('a thumb that stayed on a covered stick takes it up again, even outside its disc', () => {
  const { app, send, interrupt, other, room } = thumbRig();
  interrupt(() => {
    other.take();
    send(new hz.TouchMovedEvent(0, -200, 100));
  });
  assert.equal([room.controls.vector('move').x, room.input.wasPressed('Screen:move.left')], [-1, false]);
  assert.equal([room.input.isDown('Screen:jump'), other.take()], [false, []]);
  send(new hz.TouchEndedEvent(0, -200, 100));
  app.step(0);
  assert.is(room.controls.vector('move').x, 0);
});

test('a stick on a HUD above a transition goes on in the next scene', () => {
  const { app, room } = thumbRig();
  const next = new Room();
  hz.replaceScene(room, next, hz.fadeTransition(0.5));
  app.step(0.5);
  app.step(0.1);
  assert.equal([next.x, next.presses], [1, 0]);
});

test("a thumb does not click a button that has taken the stick's place", () => {
  const { send, interrupt, hud, stick } = thumbRig();
  let clicks = 0;
  interrupt(() => {
    stick.removeFromParent();
    hud.root.addChild(new hz.Button('Buy', { x: 100, y: 100, onClick: () => clicks++ }));
    send(new hz.TouchMovedEvent(0, 100, 100));
  });
  send(new hz.TouchEndedEvent(0, 100, 100));
  assert.equal([clicks, hud.input.touches.size], [0, 0]);
});

test('a run with resumed presses replays', async () => {
  const create = (window) => {
    const app = new hz.Application(window);
    const room = app.pushLayer(new Room());
    room.onSnapshot = () => room.x;
    room.scheduleOnce(() => app.pushOverlay(new hz.Dialog({ title: 'Hello' })), 0.2);
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  for (const code of ['KeyD', 'KeyZ', 'KeyX', 'Escape']) {
    window.send(new KeyPressedEvent(code));
    app.step(0.1);
  }
  window.send(new KeyReleasedEvent('Escape'));
  app.step(0.1);
  assert.ok(app.layers.at(0).input.isDown('KeyD'));
  const again = await hz.replay(JSON.stringify(recorder.stop()), create);
  assert.is(again.layers.at(0).x, app.layers.at(0).x);
});

test('the trace names a resumed press', () => {
  const { app, send, interrupt } = rig(resuming(['KeyD']));
  const trace = new hz.EventTrace(app);
  interrupt(() => send(new KeyPressedEvent('KeyD')));
  assert.match(trace.events.at(-1).toString(), /KeyPressed\(code: "KeyD"\), resumed/);
});

test('misuse names the cause', () => {
  assert.throws(() => resumePresses({}, []), /expected a Layer or an InputMap/);
  assert.throws(() => resumePresses(new hz.Layer(), 'KeyD'), /must be a list of controls/);
  assert.throws(() => resumePresses(new hz.Layer(), ['move']), /"move", which is no control/);
  assert.throws(() => resumePresses(new Room().controls, ['walk']), /one of move, move.left.*jump, but got "walk"/);
  assert.throws(() => resumePresses(new Room().controls, 'move'), /a list of the map's names/);
});

test.run();
