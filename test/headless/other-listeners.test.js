import {
  AccelerationEvent,
  AccelerationListener,
  BackPressedEvent,
  CustomListener,
  EngineEvent,
  HoverListener,
  KeyboardListener,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
  Layer,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseListener,
  MouseMovedEvent,
  MouseScrolledEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { Spy } from '../support/spy.js';

function keyNoter(log, name, stopsAt) {
  const hooks = ['Pressed', 'Repeated', 'Released', 'Cancelled', 'Typed'].map((phase) => [
    `on${phase}`,
    (detail, event) => log.push(`${name}.${phase}.${detail}`) && phase === stopsAt && event.stopPropagation(),
  ]);
  return new KeyboardListener(Object.fromEntries(hooks));
}

test('a keyboard listener that stops a key keeps it, its text and its release from those after it', () => {
  const below = new Spy();
  const { scene, root, log, send, heard } = sceneRig(below);
  scene.addListener(keyNoter(log, 'last'), 1);
  root.addListener(keyNoter(log, 'node', 'Pressed'));
  send(
    new KeyPressedEvent('KeyA'),
    new KeyTypedEvent('a'),
    new KeyRepeatedEvent('KeyA'),
    new KeyTypedEvent('a'),
    new KeyReleasedEvent('KeyA'),
  );
  assert.is(heard(), 'node.Pressed.KeyA node.Typed.a node.Repeated.KeyA node.Typed.a node.Released.KeyA');
  assert.equal(below.take(), []);
});

test('a keyboard listener gets one ending for each key that it heard go down, and none for others', () => {
  const { scene, add, log, send, heard } = sceneRig();
  const node = add();
  node.addListener(keyNoter(log, 'paused'));
  scene.addListener(keyNoter(log, 'first', 'Released'), -1);
  scene.addListener(keyNoter(log, 'skipped'), 1);
  send(new KeyPressedEvent('F1'));
  heard();
  node.paused = true;
  scene.addListener(keyNoter(log, 'late'), -2);
  send(new KeyReleasedEvent('F1'));
  assert.is(heard(), 'paused.Cancelled.F1 first.Released.F1 skipped.Cancelled.F1');
});

function hoverRig(...below) {
  const rig = sceneRig(...below);
  const hoverable = (name, x) => {
    const node = rig.add({ x, width: 100, height: 100 });
    node.addListener(
      new HoverListener({ onEnter: () => rig.log.push(`${name}.enter`), onLeave: () => rig.log.push(`${name}.leave`) }),
    );
    return node;
  };
  return {
    ...rig,
    back: hoverable('back', 0),
    front: hoverable('front', 60),
    hover: (x) => rig.send(new MouseMovedEvent(x, 0)),
  };
}

test('hover goes from a back node to a front one, and leaves when a modal opens over a still mouse', () => {
  const below = new Spy();
  const { app, hover, heard } = hoverRig(below);
  hover(500);
  hover(0);
  assert.equal([heard(), below.take()], ['back.enter', ['MouseMoved', 'HoverEnded']]);
  hover(30);
  hover(31);
  assert.is(heard(), 'back.leave front.enter');
  app.pushOverlay(new Layer({ modal: true }));
  assert.is(heard(), 'front.leave');
});

test('hover follows nodes that move under a still mouse, and a swallowing panel hides it', () => {
  const { add, front, hover, toucher, steps, heard } = hoverRig();
  hover(30);
  front.x = 300;
  steps(1);
  add({ width: 100, height: 100 }).addListener(toucher('panel', { hitTest: true, swallow: true }));
  steps(1);
  assert.is(heard(), 'front.enter front.leave back.enter back.leave');
});

test('mouse listeners hear every button, drags and the wheel, but not a click that is swallowed in front', () => {
  const { add, log, toucher, send, heard } = sceneRig();
  const note = ({ button, type }) => log.push(button ?? type);
  add({ width: 400, height: 400 }).addListener(
    new MouseListener({ hitTest: true, onPressed: note, onReleased: note, onMoved: note, onScrolled: note }),
  );
  add({ width: 10, height: 10 }).addListener(toucher('panel', { hitTest: true, swallow: true }));
  send(
    new MouseButtonPressedEvent('left', 0, 0),
    new MouseButtonReleasedEvent('left', 0, 0),
    new MouseScrolledEvent(0, 1, 900, 0),
  );
  assert.is(heard(), 'panel.began panel.ended');
  send(...['left', 'right'].map((button) => new MouseButtonPressedEvent(button, 50, 0)), new MouseMovedEvent(900, 0));
  send(new MouseButtonReleasedEvent('right', 900, 0), new MouseScrolledEvent(0, 1, 50, 0));
  assert.is(heard(), 'left right MouseMoved right MouseScrolled');
});

test("acceleration and users' events use the same order, and the back key can close the app", () => {
  class ScoreEvent extends EngineEvent {}
  const below = new Spy();
  const { app, scene, add, log, send, heard } = sceneRig(below);
  for (const [owner, name, priority] of [
    [scene, 'after', 1],
    [add(), 'back'],
    [add(), 'front'],
    [scene, 'before', -1],
  ]) {
    owner.addListener(new AccelerationListener({ onChanged: ({ x }) => log.push(name + x) }), priority);
    owner.addListener(new CustomListener(ScoreEvent, () => log.push(name) > 0 && name === 'front'), priority);
  }
  send(new AccelerationEvent(1, 0, 0), new ScoreEvent());
  assert.equal([heard(), below.take()], ['before1 front1 back1 after1 before front', ['Acceleration']]);
  scene.addListener(new CustomListener(BackPressedEvent, () => app.close()), 1);
  send(new BackPressedEvent());
  assert.ok(app.isClosed);
});

test.run();
