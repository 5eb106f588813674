import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  idle,
  inEachOrder,
  listOf,
  ONE_TABLE,
  pressKey,
  repeated,
  shuffled,
  tap,
  times,
  withCacheEffect,
} from '../kit.js';

class Ping extends hz.EngineEvent {}
const SPOT = { x: 10, y: 10 };

/** For each kind: a listener that calls `heard` at the end of an input, and that input. All N listeners hear it. */
const KINDS = {
  touch: [
    (heard) => new hz.TouchOneByOneListener({ onBegan: () => true, onMoved() {}, onEnded: heard }),
    ({ send }) =>
      [hz.TouchBeganEvent, hz.TouchMovedEvent, hz.TouchEndedEvent].map((Kind, x) => send(new Kind(0, x, 1))),
  ],
  'all-at-once': [(heard) => new hz.TouchAllAtOnceListener({ onEnded: heard }), (world) => tap(world, SPOT)],
  keyboard: [
    (heard) => new hz.KeyboardListener({ onTyped() {}, onReleased: heard }),
    ({ send }) => send(new hz.KeyPressedEvent('KeyA'), new hz.KeyTypedEvent('a'), new hz.KeyReleasedEvent('KeyA')),
  ],
  mouse: [
    (heard) => new hz.MouseListener({ onScrolled() {}, onReleased: heard }),
    ({ send }) => {
      send(new hz.MouseScrolledEvent(0, 1, 1, 1), new hz.MouseButtonPressedEvent('right', 1, 1));
      send(new hz.MouseMovedEvent(2, 2), new hz.MouseButtonReleasedEvent('right', 2, 2));
    },
  ],
  hover: [
    (heard) => new hz.HoverListener({ swallow: false, onLeave: heard }),
    ({ send }) => [10, 11, 700].map((x) => send(new hz.MouseMovedEvent(x, 10))),
  ],
  gamepad: [
    (heard) => new hz.GamepadListener({ onReleased: heard }),
    ({ send }) => send(new hz.GamepadPressedEvent(0, 'PadSouth'), new hz.GamepadReleasedEvent(0, 'PadSouth')),
  ],
  acceleration: [
    (heard) => new hz.AccelerationListener({ onChanged: heard }),
    ({ send }) => send(new hz.AccelerationEvent(0, 0, 1)),
  ],
  custom: [(heard) => new hz.CustomListener(Ping, heard), ({ send }) => send(new Ping())],
};

const addStack = (root, n) => addNodes(root, n, (options) => new hz.SceneNode({ ...options, ...SPOT }));
const listenOnKeys = (n, { root }, heard) =>
  addNodes(root, n).map((node) => node.addListener(KINDS.keyboard[0](heard)));

/** A case in which N listeners hold a key, and `change(listener)` ends each one's claim. */
const whileHeld = (name, change) =>
  inEachOrder(`listeners: ${name} while each holds a key`, (n, world, inOrder) => {
    const calls = counter();
    const listeners = listenOnKeys(n, world, calls.add);
    const changed = inOrder(listeners.slice(1));
    world.send(new hz.KeyPressedEvent('KeyA'));
    const run = () => {
      changed.forEach(change);
      world.send(new hz.KeyReleasedEvent('KeyA'));
    };
    return { run, check: () => calls.count === 1 };
  });

const repeatedCases = [
  ...Object.entries(KINDS).flatMap(([kind, [create, fire]]) => [
    repeated(`listeners, ${kind}: all hear an input, 3 times`, (n, world) => {
      const calls = counter();
      for (const node of addStack(world.root, n)) node.addListener(create(calls.add));
      return { run: () => times(3, () => fire(world)), check: () => calls.count === 3 * n };
    }),
    repeated(`listeners, ${kind}: add, and each removes itself when it hears`, (n, world) => {
      const [nodes, calls] = [addStack(world.root, n), counter()];
      const listeners = listOf(n, (index) => create(() => (calls.add(), listeners[index].remove())));
      const run = () => {
        nodes.forEach((node, index) => node.addListener(listeners[index]));
        times(2, () => fire(world));
      };
      return { run, check: () => calls.count === n };
    }),
  ]),
  ...inEachOrder('listeners on the scene: add with priorities, and remove', (n, world, inOrder) => {
    const calls = counter();
    const listeners = listOf(n, () => new hz.CustomListener(Ping, calls.add));
    const leaving = inOrder(listeners);
    const run = () => {
      listeners.forEach((listener, index) => world.scene.addListener(listener, 1 + (index % 7)));
      world.send(new Ping());
      for (const listener of leaving) listener.remove();
      world.send(new Ping());
    };
    return { run, check: () => calls.count === n };
  }),
  repeated('listeners: set each priority, then press a key', (n, world) => {
    const calls = counter();
    const listeners = shuffled(listenOnKeys(n, world, calls.add));
    const run = () => {
      listeners.forEach((listener, index) => (listener.priority = index + 1));
      pressKey(world, 'KeyA');
    };
    return { run, check: () => calls.count === n };
  }),
  repeated('listeners: N with hit tests each move their node as a touch begins', (n, world) => {
    const calls = counter();
    for (const node of addStack(world.root, n))
      node.addListener(
        new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => (node.x++, true), onEnded: calls.add }),
      );
    return { run: () => tap(world, SPOT), check: () => calls.count === n };
  }),
  repeated('listeners: N on a parent and one on each child claim a touch', (n, world) => {
    const calls = counter();
    times(n, () => world.root.addListener(KINDS.touch[0](calls.add)));
    for (const node of addNodes(world.root, n)) node.addListener(KINDS.touch[0](calls.add));
    return { run: () => tap(world, SPOT), check: () => calls.count === 2 * n };
  }),
  ...whileHeld('remove', (listener) => listener.remove()),
  ...whileHeld('disable', (listener) => (listener.enabled = false)),
  repeated('listeners: pause the parent of N that hold a key', (n, world) => {
    const calls = counter();
    for (const node of addNodes(world.root, n)) node.addListener(new hz.KeyboardListener({ onCancelled: calls.add }));
    world.send(new hz.KeyPressedEvent('KeyA'));
    return { run: () => (world.root.paused = true), check: () => calls.count === n };
  }),
  repeated('listeners: a parent takes a touch over from N claimants', (n, world) => {
    const calls = counter();
    world.root.addListener(new hz.TouchOneByOneListener({ onBegan: () => false, shouldTakeOver: () => true }));
    for (const node of addNodes(world.root, n))
      node.addListener(new hz.TouchOneByOneListener({ onBegan: () => true, onCancelled: calls.add }));
    const run = () => world.send(new hz.TouchBeganEvent(0, 1, 1), new hz.TouchMovedEvent(0, 2, 2));
    return { run, check: () => calls.count === n };
  }),
  repeated('listeners on the scene: N claim a touch that a node claims too', (n, world) => {
    const calls = counter();
    times(n, () => world.scene.addListener(KINDS.touch[0](calls.add), 1));
    for (const node of addNodes(world.root, n)) node.addListener(KINDS.touch[0](calls.add));
    return { run: () => tap(world, SPOT), check: () => calls.count === 2 * n };
  }),
];

export const cases = [
  ...withCacheEffect(ONE_TABLE, repeatedCases),
  ...Object.entries({
    'a touch listener on each node': () => new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => true }),
    'a hover listener on each node, under a still mouse': () => new hz.HoverListener({}),
  }).map(([name, create]) =>
    idle(name, (n, { root, send }) => {
      const listeners = addNodes(root, n).map((node) => node.addListener(create()));
      send(new hz.MouseMovedEvent(10, 10));
      return () => listeners.every(hz.isListening);
    }),
  ),
];
