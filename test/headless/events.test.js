import * as hz from 'hazel-web';
import {
  BackPressedEvent,
  EngineEvent,
  EventCategory,
  EventDispatcher,
  KeyPressedEvent,
  KeyTypedEvent,
  MouseButtonPressedEvent,
  PointerPressedEvent,
  TouchBeganEvent,
  TouchMovedEvent,
  WindowResizeEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, Spy } from '../support/spy.js';

test('a handler runs only for its class, and true marks the event handled', () => {
  const event = new TouchBeganEvent(3, 10, 20);
  const calls = [];
  new EventDispatcher(event)
    .dispatch(KeyPressedEvent, () => calls.push('key'))
    .dispatch(TouchBeganEvent, () => calls.push('truthy is not true'))
    .dispatch(PointerPressedEvent, ({ x }) => calls.push(x) > 0)
    .dispatch(TouchBeganEvent, () => calls.push('too late'));
  assert.equal(calls, ['truthy is not true', 10]);
  assert.is(event.handled, true);
});

test('each built-in type is its class name less Event, spelled out', () => {
  const classes = Object.entries(hz).filter(
    ([name]) => /.Event$/.test(name) && !/^(Engine|Pointer|GamepadInput|(Key|Window)Event)/.test(name),
  );
  assert.ok(classes.length > 20);
  for (const [name, Class] of classes) {
    const Minified = class extends Class {};
    assert.is(`${new Minified().type}Event`, name);
  }
});

test('categories', () => {
  const namesOf = (event) => Object.keys(EventCategory).filter((name) => event.isInCategory(EventCategory[name]));
  assert.equal(namesOf(new MouseButtonPressedEvent('left', 0, 0)), ['Input', 'Pointer', 'Mouse', 'MouseButton']);
  assert.equal(namesOf(new TouchMovedEvent(0, 0, 0)), ['Input', 'Pointer', 'Touch']);
  assert.equal(namesOf(new KeyTypedEvent('a')), ['Input', 'Keyboard']);
  assert.equal(namesOf(new WindowResizeEvent(1, 1)), ['Application']);
});

test("toString shows the fields, for a user's own events too", () => {
  class ScoreEvent extends EngineEvent {
    points = 2.5;
  }
  assert.is(String(new KeyPressedEvent('KeyW', { shiftKey: true })), 'KeyPressed(code: "KeyW", shiftKey)');
  assert.is(String(new TouchBeganEvent(1, 2, 3)), 'TouchBegan(id: 1, x: 2, y: 3)');
  const score = Object.assign(new ScoreEvent(), { handled: true });
  assert.is(EngineEvent.prototype.toString.call(score), 'Score(points: 2.5, handled)');
});

test('a malformed event is refused by name, with its whole batch', () => {
  const spy = new Spy();
  const { window } = appWith(spy);
  assert.throws(() => window.send(new KeyPressedEvent('KeyA'), KeyPressedEvent), /send: expected an EngineEvent.*new/);
  assert.throws(() => window.send(new TouchBeganEvent(0, Number.NaN, 0)), /x must be a finite number, but got NaN/);
  assert.throws(() => window.send(new TouchBeganEvent(-1, 0, 0)), /id must be a whole number/);
  assert.throws(() => window.send(new MouseButtonPressedEvent(0, 0, 0)), /one of left, middle/);
  assert.equal(spy.take(), []);
});

test('the engine log traces each event and who handled it, and the app has a channel of its own', () => {
  const app = appWith(
    new Spy({ name: 'Game' }),
    new Spy({ name: 'Hud', handles: () => true }),
    new Spy({ name: 'Debug' }),
  );
  const lines = [];
  app.log.output = app.engineLog.output = ({ channel, level, parts }) =>
    lines.push(`${channel} ${level} ${parts.join(' ')}`);
  app.window.send(new BackPressedEvent());
  app.log.trace('too quiet');
  app.log.warn('low', 'fuel');
  app.engineLog.level = 'trace';
  app.window.send(new BackPressedEvent());
  assert.equal(lines, [
    'app warn low fuel',
    'engine trace BackPressed()',
    'engine trace   seen by "Debug"',
    'engine trace   handled by "Hud"',
  ]);
  assert.throws(() => (app.log.level = 'loud'), /one of trace, info/);
});

test('an event’s fields are its own properties, whatever getters a subclass has', () => {
  class Remapped extends hz.KeyPressedEvent {
    get code() {
      return 'KeyB';
    }
    get shiftKey() {
      return true;
    }
  }
  const { code, shiftKey } = new Remapped('KeyA');
  assert.equal([code, shiftKey], ['KeyA', false]);
});

test.run();
