import {
  Application,
  BackPressedEvent,
  CanvasWindow,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
  Layer,
  WindowCloseEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, layerWith, Spy } from '../support/spy.js';

const namesIn = (app) => [...app.layers].map(({ name }) => name).join(' ');

function noting(log, name) {
  const hooks = ['onAttach', 'onDetach', 'onFixedUpdate', 'onUpdate', 'onRender'].map((hook) => [
    hook,
    () => log.push(`${name}.${hook}`),
  ]);
  return layerWith({ ...Object.fromEntries(hooks), onEvent: ({ type }) => log.push(`${name}.${type}`) }, { name });
}

test('layers lie under overlays; events go down, and each phase goes up', () => {
  const log = [];
  const app = appWith();
  app.pushOverlay(noting(log, 'hud'));
  app.pushLayer(noting(log, 'game'));
  assert.is(namesIn(app), 'game hud');
  log.length = 0;
  app.window.send(new BackPressedEvent());
  app.step(1 / 60);
  assert.equal(log, [
    'hud.BackPressed',
    'game.BackPressed',
    'game.onFixedUpdate',
    'hud.onFixedUpdate',
    'game.onUpdate',
    'hud.onUpdate',
  ]);
});

test('the event that opens a dialog walks on, and neither it nor its batch reaches the dialog', () => {
  const [game, dialog] = [new Spy(), new Spy({ modal: true })];
  const opener = layerWith({ onEvent: ({ type }) => type === 'KeyPressed' && app.pushOverlay(dialog) });
  const app = appWith(game, opener);
  app.window.send(new KeyPressedEvent('KeyT'), new KeyTypedEvent('t'));
  app.window.send(new KeyRepeatedEvent('KeyT'), new KeyTypedEvent('t'), new KeyReleasedEvent('KeyT'));
  assert.equal(game.take(), ['KeyPressed KeyT', 'KeyTyped t', 'KeyCancelled KeyT']);
  assert.equal(dialog.take(), []);
});

test('calls made in a callback wait in order for the end of the phase, and are checked against the stack to be', () => {
  const log = [];
  const [old, fresh] = [noting(log, 'old'), noting(log, 'fresh')];
  const director = layerWith({
    onFixedUpdate() {
      app.popLayer(old);
      app.popLayer(old);
      app.window.send(new BackPressedEvent());
      app.pushLayer(fresh);
      assert.throws(() => app.pushLayer(fresh), /already attached/);
      app.onEvent(new BackPressedEvent());
    },
  });
  const app = appWith(director, old);
  app.step(1 / 60);
  assert.equal(log, [
    'old.onAttach',
    'old.onFixedUpdate',
    'old.onDetach',
    'fresh.onAttach',
    'fresh.BackPressed',
    'fresh.onUpdate',
  ]);
});

test('misuse names the call, the layer and the remedy', () => {
  class Hud extends Layer {}
  const hud = new Hud();
  assert.throws(() => hud.app, /has not been pushed/);
  const app = appWith(hud);
  assert.throws(
    () => app.pushLayer(hud),
    /^pushLayer: "Hud\d*" is already attached. Pop it first, or create another instance.$/,
  );
  assert.throws(() => appWith(hud), /to another Application/);
  assert.throws(() => app.popOverlay(hud), /Use popLayer/);
  assert.throws(() => app.popLayer(new Layer({ name: 'Stray' })), /"Stray" is not in this stack/);
  assert.throws(() => app.pushOverlay(Hud), /expected a Layer.*class Hud/);
  assert.throws(() => app.step(Number.NaN), /step: dt must be/);
  assert.throws(() => (app.clearColor = 'red'), /clearColor must be a colour/);
  assert.throws(() => new Application(app.window), /already had an Application/);
  assert.throws(() => new Application('#game'), /expected a window/);
  assert.throws(() => new CanvasWindow('#game'), /use a HeadlessWindow/);
  assert.throws(
    () =>
      appWith(
        layerWith({
          onAttach() {
            this.app.step(0);
          },
        }),
      ),
    /inside a callback/,
  );
  app.popLayer(hud);
  assert.ok(appWith(hud).layers.includes(hud));
});

test('an event that sends itself for ever is an error, not a hang', () => {
  const app = appWith(layerWith({ onEvent: () => app.window.send(new BackPressedEvent()) }));
  assert.throws(() => app.window.send(new BackPressedEvent()), /without end/);
});

test('closing cancels and detaches from the top down, once', () => {
  for (const close of [(app) => app.close(), (app) => app.window.send(new WindowCloseEvent())]) {
    const log = [];
    const app = appWith(noting(log, 'game'), noting(log, 'hud'));
    app.window.send(new KeyPressedEvent('KeyA'));
    log.length = 0;
    close(app);
    close(app);
    app.step(1);
    app.window.send(new KeyPressedEvent('KeyB'));
    assert.equal(log, ['hud.KeyCancelled', 'hud.onDetach', 'game.KeyCancelled', 'game.onDetach']);
    assert.throws(() => app.pushLayer(new Layer()), /closed/);
  }
});

test('a layer that throws stops nobody else, and the outermost call rethrows', () => {
  const log = [];
  const fail = (text) => () => {
    throw new Error(text);
  };
  const app = appWith(
    noting(log, 'low'),
    layerWith({ onEvent: fail('event'), onUpdate: fail('update'), onDetach: fail('detach') }),
    noting(log, 'high'),
  );
  const reported = [];
  app.engineLog.output = ({ parts }) => reported.push(parts[1].message);
  assert.throws(() => app.window.send(new KeyPressedEvent('KeyA')), /event/);
  assert.throws(() => app.step(0), /update/);
  assert.throws(() => app.close(), /event/);
  assert.equal(reported, ['detach']);
  assert.equal(log.filter((line) => line.startsWith('low')).slice(1), [
    'low.KeyPressed',
    'low.onUpdate',
    'low.KeyCancelled',
    'low.onDetach',
  ]);
  assert.ok(log.includes('high.onUpdate'));
});

test('modal does not pause; pausesBelow does, and keeps no stale press', () => {
  const seen = [];
  const game = layerWith({ onUpdate: () => seen.push(game.input.wasPressed('KeyA')) });
  const menu = new Layer({ modal: true });
  const app = appWith(game, menu);
  app.step(0);
  Object.assign(menu, { modal: false, pausesBelow: true });
  app.window.send(new KeyPressedEvent('KeyA'));
  app.step(0);
  app.popLayer(menu);
  app.step(0);
  assert.equal(seen, [false, false]);
});

test.run();
