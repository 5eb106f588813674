// A user's own kinds of listener, written with the public hooks alone.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { boom, Spy } from '../support/spy.js';

const BOX = { x: 100, y: 100, width: 100, height: 100 };

/** Watches a touch without swallowing it, and takes it from the node's descendants after half a second. */
class HoldListener extends hz.Listener {
  #timer;

  constructor(log) {
    super({
      hitTest: true,
      onPointerDown: (press) => {
        this.#timer = press.scene.scheduleOnce(() => log.push(`hold:${press.takeOver(this)}`), 0.5);
        return true;
      },
      onEnded: () => this.#stop(log, 'ended'),
      onCancelled: () => this.#stop(log, 'cancelled'),
      onRemoved: () => this.#stop(log, this.isAdded ? 'left' : 'removed'),
    });
  }

  #stop(log, why) {
    this.#timer?.stop();
    log.push(`hold.${why}`);
  }
}

function holding() {
  const rig = sceneRig();
  const node = rig.add(BOX);
  const listener = node.addListener(new HoldListener(rig.log));
  rig.add({ width: 50, height: 50 }, node).addListener(rig.toucher('child', { hitTest: true }));
  rig.begin(100, 100);
  rig.heard();
  return { ...rig, node, listener };
}

test('a listener takes a touch over at a moment of its own, which cancels the descendant', () => {
  const { steps, end, heard } = holding();
  steps(31);
  end(100, 100);
  assert.is(heard(), 'child.cancelled hold:true hold.ended');
});

test('a claim gets one ending however it stops, and onRemoved tells of leaving and of removal', () => {
  const stops = {
    'hold.cancelled': ({ listener }) => (listener.enabled = false),
    'hold.removed': ({ listener }) => listener.remove(),
    'hold.removed ': ({ node }) => node.removeFromParent(),
    'hold.cancelled hold.left': ({ node }) => node.detach(),
    'hold.cancelled hold.left hold.removed': ({ node, listener }) => [
      node.detach(),
      listener.remove(),
      listener.remove(),
    ],
  };
  for (const [expected, stop] of Object.entries(stops)) {
    const rig = holding();
    stop(rig);
    rig.steps(31);
    rig.end(100, 100);
    assert.is(rig.log.filter((entry) => entry.startsWith('hold')).join(' '), expected.trim());
  }
});

test('onRemoved runs once the whole subtree is out, and its error spares the rest', () => {
  const { add, log, heard } = sceneRig();
  const parent = add();
  const child = add({}, parent);
  parent.addListener(new hz.Listener({ onRemoved: () => boom(log.push(`child in scene: ${Boolean(child.scene)}`)) }));
  child.addListener(new hz.Listener({ onRemoved: () => log.push('child') }));
  assert.throws(() => parent.removeFromParent(), /boom/);
  assert.is(heard(), 'child in scene: false child');
});

test('a swallowed press reaches no lower layer, and a throwing hook claims only with claimOnError', () => {
  const reached = [
    { onPointerDown: () => true },
    { onPointerDown: boom },
    { onPointerDown: boom, claimOnError: true },
  ].map((hooks) => {
    const below = new Spy();
    const { root, begin } = sceneRig(below);
    root.addListener(new hz.Listener({ swallow: true, ...hooks }));
    if (hooks.onPointerDown === boom) assert.throws(begin, /boom/);
    else begin();
    return below.take().length;
  });
  assert.equal(reached, [0, 1, 0]);
});

test("shouldTakeOver intercepts a descendant's touch, unless the descendant prevents it", () => {
  for (const [prevents, expected] of [
    [false, 'child.cancelled parent.moved'],
    [true, 'child.moved child.moved'],
  ]) {
    const { add, begin, move, log, heard } = sceneRig();
    const parent = add(BOX);
    const shouldTakeOver = ({ touch }) => touch.x > 110;
    parent.addListener(new hz.Listener({ shouldTakeOver, onMoved: () => log.push('parent.moved') }));
    const onMoved = (press) => {
      if (prevents) press.preventTakeOver();
      if (prevents) log.push('child.moved');
    };
    add({}, parent).addListener(
      new hz.Listener({ onPointerDown: () => true, onMoved, onCancelled: () => log.push('child.cancelled') }),
    );
    begin(100, 100);
    move(105, 100);
    move(120, 100);
    assert.is(heard(), expected);
  }
});

test("takeOver refuses an ended press, a listener that is not listening, and another scene's listener", () => {
  const { root, begin, end } = sceneRig();
  let press;
  const listener = root.addListener(new hz.Listener({ onPointerDown: (began) => Boolean((press = began)) }));
  begin();
  assert.throws(() => press.takeOver(), /press\.takeOver: expected the listener.*undefined/);
  const others = [new hz.Listener({}), sceneRig().root.addListener(new hz.Listener({}))];
  assert.equal([...others.map((other) => press.takeOver(other)), press.claimants.length], [false, false, 1]);
  end();
  assert.is(press.takeOver(listener), false);
});

test('a listener claims keys, hears their text, and sees the other presses', () => {
  const { scene, send, log, heard } = sceneRig();
  const hooks = {
    onKeyDown: ({ id, otherPresses }) => id === 'KeyB' && otherPresses.some((other) => other.id === 'KeyA'),
    onMoved: ({ id }) => log.push(`repeat:${id}`),
    onEnded: ({ id }) => log.push(`up:${id}`),
    onTyped: ({ source }) => log.push(source.text),
  };
  scene.addListener(new hz.Listener(hooks), 1);
  for (const code of ['KeyA', 'KeyB']) send(new hz.KeyPressedEvent(code), new hz.KeyTypedEvent(code[3]));
  for (const Kind of [hz.KeyRepeatedEvent, hz.KeyReleasedEvent]) send(new Kind('KeyA'), new Kind('KeyB'));
  assert.is(heard(), 'B repeat:KeyB up:KeyB');
});

test('one listener hears hover, the wheel, batches and other events', () => {
  const { add, send, begin, log, heard } = sceneRig();
  const note = (name) => (event) => log.push(`${name}:${event.source.type}`);
  add(BOX).addListener(
    new hz.Listener({
      hitTest: true,
      onMouseEnter: note('enter'),
      onMouseLeave: note('leave'),
      onMouse: note('mouse'),
      onTouches: (phase, touches) => log.push(`${phase}:${touches.length}`),
      onEvent: ({ source }) => source instanceof hz.BackPressedEvent && log.push('back'),
    }),
  );
  send(new hz.MouseMovedEvent(100, 100), new hz.MouseScrolledEvent(0, 1, 100, 100), new hz.MouseMovedEvent(0, 0));
  begin();
  send(new hz.BackPressedEvent());
  assert.is(heard(), 'enter:MouseMoved mouse:MouseMoved mouse:MouseScrolled leave:MouseMoved began:1 back');
});

test("listenersOf lists a node's own listeners, and isListening allows for pauses", () => {
  const { scene, root, toucher } = sceneRig();
  const listeners = [root.addListener(toucher()), scene.addListener(toucher(), 1), root.addListener(toucher())];
  assert.equal(
    hz.listenersOf(root).map((each) => listeners.indexOf(each)),
    [0, 2],
  );
  root.paused = true;
  assert.equal([...listeners, toucher()].map(hz.isListening), [false, true, false, false]);
});

test('bad hooks throw in the constructor', () => {
  assert.throws(() => new hz.Listener(), /Listener: expected an object/);
  assert.throws(() => new hz.Listener({ onBegan() {} }), /onPointerDown.*"onBegan"/);
  assert.throws(() => new hz.Listener({ onMoved: true }), /Listener: onMoved must be a function/);
  assert.throws(() => new hz.Listener({ onMouseEnter() {} }), /hitTest: true/);
});

test("the engine calls no method of a hook's name on a subclass of a built-in listener", () => {
  class Taps extends hz.GestureListener {}
  for (const name of ['onPointerDown', 'onMoved', 'onEnded', 'onEvent', 'onRemoved', 'swallow'])
    Taps.prototype[name] = boom;
  const { add, tap, log, heard } = sceneRig();
  const node = add(BOX);
  node.addListener(new Taps({ onTap: () => log.push('tap') }));
  tap(100, 100);
  node.removeFromParent();
  assert.is(heard(), 'tap');
});

test('a listener whose hooks are methods by mistake gets a warning', () => {
  const [warn, warnings] = [console.warn, []];
  class Mistaken extends hz.Listener {
    onPointerDown() {}
  }
  console.warn = (...parts) => warnings.push(parts.join(' '));
  try {
    assert.not(new Mistaken({}).isAdded);
  } finally {
    console.warn = warn;
  }
  assert.match(warnings.join(), /methods are not hooks.*super/);
});

test.run();
