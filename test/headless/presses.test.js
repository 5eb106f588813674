import {
  Application,
  ContextLostEvent,
  EngineEvent,
  EventCategory,
  HeadlessWindow,
  HoverEndedEvent,
  KeyEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
  MouseButtonPressedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchMovedEvent,
  WindowEvent,
  WindowFocusEvent,
  WindowHiddenEvent,
  WindowLostFocusEvent,
  WindowResizeEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, boom, layerWith, Spy } from '../support/spy.js';

const handling = (...types) => new Spy({ handles: ({ type }) => types.includes(type) });

test('a press that an overlay handles never reaches the game, nor do its text, repeats and release', () => {
  const game = new Spy();
  const app = appWith(game);
  const overlay = app.pushOverlay(handling('KeyPressed'));
  app.window.send(new KeyPressedEvent('KeyW'), new KeyTypedEvent('w'));
  assert.not(game.input.isDown('KeyW'));
  for (const event of [new KeyRepeatedEvent('KeyW'), new KeyTypedEvent('w'), new KeyReleasedEvent('KeyW')])
    app.window.send(event);
  assert.equal(game.take(), []);
  assert.equal(overlay.take(), ['KeyPressed KeyW', 'KeyTyped w', 'KeyRepeated KeyW', 'KeyTyped w', 'KeyReleased KeyW']);
  app.window.send(new KeyPressedEvent('ShiftLeft'), new KeyTypedEvent('你'));
  assert.equal(game.take(), ['KeyTyped 你']);
});

test('losing focus or hiding cancels once, and the late key-up is dropped', () => {
  for (const interruption of [new WindowLostFocusEvent(), new WindowHiddenEvent()]) {
    const game = new Spy();
    appWith(game).window.send(new KeyPressedEvent('ArrowLeft'), interruption, new KeyReleasedEvent('ArrowLeft'));
    assert.equal(game.take(), ['KeyPressed ArrowLeft', 'KeyCancelled ArrowLeft', interruption.type]);
    assert.not(
      game.input.isDown('ArrowLeft') || game.input.wasPressed('ArrowLeft') || game.input.wasReleased('ArrowLeft'),
    );
  }
});

test('ten repeats are one press', () => {
  let presses = 0;
  const game = layerWith({ onUpdate: () => (presses += game.input.wasPressed('Space')) });
  const app = appWith(game);
  for (let frame = 0; frame <= 10; frame++) {
    app.window.send(frame === 0 ? new KeyPressedEvent('Space') : new KeyRepeatedEvent('Space'));
    app.step(1 / 60);
  }
  assert.is(presses, 1);
});

test('a tap between frames shows in one update and one fixed update, however many fixed steps follow', () => {
  for (const fixedSteps of [0, 1, 3]) {
    const seen = [];
    const look = (hook) => () => game.input.wasPressed('KeyA') && game.input.wasReleased('KeyA') && seen.push(hook);
    const game = layerWith({ onUpdate: look('update'), onFixedUpdate: look('fixed') });
    const app = appWith(game);
    app.window.send(new KeyPressedEvent('KeyA'), new KeyReleasedEvent('KeyA'));
    for (const dt of [fixedSteps / 60, 0.05, 0.05]) app.step(dt);
    assert.equal(seen, fixedSteps === 0 ? ['update', 'fixed'] : ['fixed', 'update']);
  }
});

test('a release handled above becomes a cancel below, at its position', () => {
  const game = new Spy();
  appWith(game, handling('TouchEnded')).window.send(new TouchBeganEvent(0, 1, 1), new TouchEndedEvent(0, 5, 6));
  assert.is(String(game.events[1]), 'TouchCancelled(id: 0, x: 5, y: 6)');
  assert.is(game.input.touches.size, 0);
});

test('a second begin cancels the first, and events of no live press are dropped', () => {
  const game = new Spy();
  const { window } = appWith(game);
  window.send(
    new TouchMovedEvent(1, 0, 0),
    new TouchCancelledEvent(1, 0, 0),
    new KeyRepeatedEvent('KeyA'),
    new KeyTypedEvent('a'),
  );
  window.send(new TouchBeganEvent(1, 0, 0), new TouchBeganEvent(1, 0, 0));
  assert.equal(game.take(), ['TouchBegan 1', 'TouchCancelled 1', 'TouchBegan 1']);
});

test('each finger keeps to the layer that took it', () => {
  const stick = new Spy();
  const fire = new Spy({ handles: ({ x }) => x > 400 });
  const { window } = appWith(stick, fire);
  window.send(new TouchBeganEvent(0, 50, 50), new TouchBeganEvent(1, 700, 50), new TouchEndedEvent(0, 50, 50));
  fire.take();
  window.send(new TouchMovedEvent(1, 60, 50));
  assert.equal(fire.take(), ['TouchMoved 1']);
  assert.equal(stick.take(), ['TouchBegan 0', 'TouchEnded 0']);
  assert.equal([...fire.input.touches], [[1, { x: 60, y: 50 }]]);
});

test('a 16th finger is ignored whole', () => {
  const game = new Spy();
  const { window } = appWith(game);
  for (let id = 0; id < 16; id++) window.send(new TouchBeganEvent(id, 0, 0));
  assert.is(game.take().length, 15);
  window.send(new TouchEndedEvent(0, 0, 0), new TouchMovedEvent(15, 1, 1), new TouchEndedEvent(15, 1, 1));
  assert.equal(game.take(), ['TouchEnded 0']);
});

test('with two buttons down a move goes once to both audiences', () => {
  const layers = [
    new Spy(),
    new Spy({ handles: ({ button }) => button === 'right' }),
    new Spy({ handles: ({ button }) => button === 'left' }),
  ];
  const { window } = appWith(...layers);
  window.send(
    new MouseButtonPressedEvent('left', 0, 0),
    new MouseButtonPressedEvent('right', 0, 0),
    new MouseMovedEvent(1, 1),
  );
  assert.equal(
    layers.map(({ events }) => events.filter(({ pressed }) => pressed).length),
    [0, 1, 1],
  );
});

test('a modal cancels what it covers, blocks input without handling it, and lets notices by', () => {
  const game = new Spy();
  const app = appWith(game);
  const above = app.pushOverlay(new Spy());
  app.window.send(new MouseMovedEvent(1, 1), new KeyPressedEvent('ArrowRight'));
  game.take();
  const modal = app.pushLayer(new Spy({ modal: true }));
  assert.equal(game.take(), ['KeyCancelled ArrowRight', 'HoverEnded']);
  assert.ok(above.input.isDown('ArrowRight'));

  const tab = new KeyPressedEvent('Tab');
  app.window.send(new KeyReleasedEvent('ArrowRight'), tab, new MouseScrolledEvent(0, 1), new WindowResizeEvent(10, 20));
  assert.not(tab.handled);
  assert.equal(modal.take(), ['KeyPressed Tab', 'MouseScrolled', 'WindowResize']);
  assert.equal(game.take(), ['WindowResize']);
  assert.equal([app.window.width, app.window.height], [10, 20]);
});

test('a layer can be made modal while attached', () => {
  const [game, menu] = [new Spy(), new Spy()];
  appWith(game, menu).window.send(new MouseButtonPressedEvent('left', 0, 0));
  menu.modal = true;
  assert.equal([game.input.isDown('left'), menu.input.isDown('left')], [false, true]);
});

test('a layer that hover stops reaching is told once', () => {
  const game = new Spy();
  const { window } = appWith(game, new Spy({ handles: ({ x }) => x > 100 }));
  window.send(
    ...[50, 150, 160, 50].map((x) => new MouseMovedEvent(x, 0)),
    new HoverEndedEvent(),
    new HoverEndedEvent(),
  );
  assert.is(game.events[0].pressed, false);
  assert.equal(game.take(), ['MouseMoved', 'HoverEnded', 'MouseMoved', 'HoverEnded']);
});

test('cancels and window notices cannot be consumed', () => {
  const seen = [];
  const greedy = layerWith({ onEvent: (event) => (event.handled = event.type !== 'TouchBegan') });
  const { window } = appWith(layerWith({ onEvent: ({ type, handled }) => seen.push([type, handled]) }), greedy);
  window.send(
    new TouchBeganEvent(0, 0, 0),
    new TouchCancelledEvent(0, 0, 0),
    new WindowFocusEvent(),
    new ContextLostEvent(),
  );
  assert.equal(
    seen,
    ['TouchBegan', 'TouchCancelled', 'WindowFocus', 'ContextLost'].map((type) => [type, false]),
  );
});

test('an ending that the Application handles, withholds or throws on becomes a cancel', () => {
  const ways = [(event) => (event.handled = true), () => false, boom];
  for (const goesOn of ways) {
    class Strict extends Application {
      onEvent(event) {
        if (!(event instanceof KeyReleasedEvent) || goesOn(event)) super.onEvent(event);
      }
      onError() {}
    }
    const app = new Strict(new HeadlessWindow());
    app.run();
    const game = app.pushLayer(new Spy());
    app.window.send(new KeyPressedEvent('KeyA'), new KeyReleasedEvent('KeyA'));
    assert.equal(game.take(), ['KeyPressed KeyA', 'KeyCancelled KeyA']);
    app.close();
  }
});

test('an Application may pass on stand-ins, and cannot withhold a loss of focus', () => {
  class Remapper extends Application {
    onEvent(event) {
      if (event instanceof KeyEvent) super.onEvent(new event.constructor('ArrowUp'));
    }
  }
  const app = new Remapper(new HeadlessWindow());
  const game = app.pushLayer(new Spy());
  app.window.send(new KeyPressedEvent('KeyW'), new WindowLostFocusEvent());
  assert.equal(game.take(), ['KeyPressed ArrowUp', 'KeyCancelled ArrowUp', 'WindowLostFocus']);
});

test('the text of a key follows its stand-in', () => {
  class Remapper extends Application {
    onEvent(event) {
      super.onEvent(event instanceof KeyPressedEvent ? new KeyPressedEvent('KeyY') : event);
    }
  }
  const app = new Remapper(new HeadlessWindow());
  const game = app.pushLayer(new Spy());
  app.window.send(new KeyPressedEvent('KeyZ'), new KeyTypedEvent('z'));
  assert.equal(game.take(), ['KeyPressed KeyY', 'KeyTyped z']);
});

test('a notice of your own reaches every layer, past a modal one and past one that handles it', () => {
  class LanguageChangedEvent extends WindowEvent {}
  const [game, menu] = [new Spy(), new Spy({ modal: true, handles: () => true })];
  appWith(game, menu).window.send(new LanguageChangedEvent());
  assert.equal([game.take(), menu.take()], [['LanguageChanged'], ['LanguageChanged']]);
});

test('any other event of your own stops at a modal layer, whatever its category', () => {
  class SavedEvent extends EngineEvent {
    get categories() {
      return EventCategory.Application;
    }
  }
  const game = new Spy();
  appWith(game, new Spy({ modal: true })).window.send(new SavedEvent());
  assert.equal(game.take(), []);
});

test.run();
