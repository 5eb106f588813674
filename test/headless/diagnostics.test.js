import * as hz from 'hazel-web';
import { Inspector } from 'hazel-web/inspector';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addButton, raise } from '../support/tools.js';

function setUp() {
  const app = new hz.Application(new hz.HeadlessWindow());
  return { app, scene: app.pushLayer(new hz.SceneLayer({ name: 'World' })), trace: new hz.EventTrace(app) };
}

test('the trace lists each layer and listener, who claimed a touch and who stopped it', () => {
  const { app, scene, trace } = setUp();
  addButton(scene.root, 'back', 100, 100);
  const front = addButton(scene.root, 'front', 100, 100);
  addButton(scene.root, 'elsewhere', 500, 100);
  scene.addListener(new hz.TouchOneByOneListener({ onBegan: () => false }), -2);
  scene.addListener(new hz.TouchOneByOneListener({ onBegan: () => true }), -1);
  app.pushOverlay(new hz.Layer({ name: 'Hud' }));
  app.step(0);
  app.window.send(new hz.TouchBeganEvent(0, 100, 100));
  assert.equal(String(trace).split('\n'), [
    'frame 1: TouchBegan(id: 0, x: 100, y: 100, handled)',
    '  layer "Hud": passed',
    '  layer "World": handled',
    '    TouchOneByOneListener at priority -2: declined',
    '    TouchOneByOneListener at priority -1: claimed',
    '    TouchOneByOneListener on ColorNode "front": swallowed',
  ]);
  assert.is(trace.events[0].stoppedBy.node, front);
  assert.is(trace.events[0].claimedBy.length, 2);
});

test('the trace shows stops, errors, take-overs, the cancels of a modal, and what reached nobody', () => {
  const { app, scene, trace } = setUp();
  const outcomes = () => trace.events.at(-1).steps.map(({ outcome }) => outcome);
  scene.addListener(new hz.KeyboardListener({ onPressed: (_, event) => event.stopPropagation() }), 2);
  scene.addListener(new hz.KeyboardListener({ onPressed: () => raise('oops') }), 1);
  assert.throws(() => app.window.send(new hz.KeyPressedEvent('KeyA')), /oops/);
  assert.equal(outcomes(), ['handled', 'claimed', 'stopped']);
  assert.match(String(trace), 'claimed, and threw "oops"');

  addButton(scene.root, 'row', 100, 100);
  scene.root.addListener(new hz.TouchOneByOneListener({ onBegan: () => false, shouldTakeOver: () => true }));
  app.window.send(new hz.TouchBeganEvent(0, 100, 100), new hz.TouchMovedEvent(0, 100, 130));
  assert.equal(outcomes().slice(1), ['took over', 'cancelled', 'heard']);

  trace.clear();
  app.pushOverlay(new hz.Layer({ name: 'Pause', modal: true }));
  app.window.send(new hz.KeyPressedEvent('KeyB'), new hz.KeyReleasedEvent('KeyC'));
  assert.equal(
    trace.events.map(({ event }) => event.type),
    ['KeyCancelled', 'TouchCancelled', 'KeyPressed', 'KeyReleased'],
  );
  assert.is(trace.events[2].stoppedBy.layer.name, 'Pause');
  assert.match(String(trace.events[3]), 'no layer got it');
});

test('a trace keeps to its limit and filter, and one that stops leaves the others running', () => {
  const { app, trace } = setUp();
  const short = new hz.EventTrace(app, { limit: 2, filter: ({ text }) => text !== 'f' });
  trace.stop();
  for (const text of 'abcdef') app.window.send(new hz.KeyTypedEvent(text));
  assert.equal([short.events.map(({ event }) => event.text), trace.events], [['d', 'e'], []]);
  assert.throws(() => new hz.EventTrace({}), /EventTrace: expected an Application/);
});

test('the profiler nests frames, phases, layers and scopes, and exports them for Chrome', () => {
  const { app, scene } = setUp();
  scene.onUpdate = () => {
    assert.is(
      hz.profile(app, 'paths', () => hz.profile(app, 'search', () => 7)),
      7,
    );
    assert.throws(() => hz.profile(app, 'fails', () => raise('no')), /no/);
  };
  app.step(0);
  const profiler = new hz.Profiler(app, { frames: 2 });
  const second = new hz.Profiler(app);
  app.step(0);
  second.stop();
  app.step(0);
  app.window.send(new hz.KeyTypedEvent('a'));
  app.step(1 / 60);
  profiler.stop();
  app.step(0);
  const outline = ({ name, children }) => (children.length > 0 ? `${name}(${children.map(outline).join(' ')})` : name);
  const update = 'update(World(paths(search) fails))';
  assert.equal(second.spans.map(outline), [`frame(input ${update})`]);
  assert.equal(profiler.spans.map(outline), [
    `frame(input ${update})`,
    'KeyTyped in World',
    `frame(input fixedUpdate(World) ${update})`,
  ]);

  const events = JSON.parse(profiler.toChromeTrace()).traceEvents.filter(({ ph }) => ph === 'X');
  const [frame, search] = ['frame', 'search'].map((name) => events.findLast((event) => event.name === name));
  assert.ok(frame.ts <= search.ts && search.ts + search.dur <= frame.ts + frame.dur + 0.01);
  assert.ok(Math.abs(frame.dur - profiler.spans[2].duration * 1e6) < 0.01);
});

test('headless, the inspector does nothing and is no part of a snapshot', () => {
  const { app } = setUp();
  app.pushOverlay(new Inspector());
  app.step(0.1);
  assert.is(snapshot(app), 'layer "World"');
});

test.run();
