import fc from 'fast-check';
import {
  bezierBy,
  bezierTo,
  blink,
  call,
  delay,
  ease,
  easing,
  fadeIn,
  fadeOut,
  hide,
  jumpBy,
  jumpTo,
  moveBy,
  moveTo,
  removeSelf,
  repeat,
  repeatForever,
  reverse,
  rotateBy,
  rotateTo,
  scaleBy,
  sequence,
  show,
  spawn,
  speed,
  splineBy,
  splineTo,
  tintTo,
  tween,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { boom } from '../support/spy.js';

const at = (x, y) => ({ x, y });
const START = { x: 10, y: 20, scaleX: 2, scaleY: 2, rotation: 0.1, opacity: 0.5 };

/** A node's state after an action has run for that long. */
function after(seconds, action, frames = 1) {
  const { add, steps } = sceneRig();
  const node = add(START);
  node.runAction(action);
  steps(frames, seconds / frames);
  return node;
}

test('each action is in the right place half-way, and exactly on its value at the end', () => {
  const cases = [
    [moveTo(1, at(0.1, 0.7)), at(5.05, 10.35), at(0.1, 0.7)],
    [jumpTo(1, at(30, 20), 8, 1), at(20, 28), at(30, 20)],
    [jumpBy(1, at(30, 0), 8, 3), at(25, 28), at(40, 20)],
    [bezierTo(1, at(10, 100), at(90, 100), at(90, 20)), at(50, 80), at(90, 20)],
    [splineTo(1, [at(50, 90), at(0.3, 0)]), at(50, 90), at(0.3, 0)],
    [splineBy(1, [at(5, 5), at(9, 0)]), at(15, 25), at(19, 20)],
    [scaleBy(1, 3, 0.5), { scaleX: 4, scaleY: 1.5 }, { scaleX: 6, scaleY: 1 }],
    [rotateTo(1, 2 * Math.PI - 0.1), { rotation: 0 }, { rotation: 2 * Math.PI - 0.1 }],
    [fadeIn(1), { opacity: 0.75 }, { opacity: 1 }],
    [fadeOut(1), { opacity: 0.25 }, { opacity: 0 }],
    [tintTo(1, 0xff0101), { tint: 0xff8080 }, { tint: 0xff0101 }],
    [speed(ease(moveBy(2, at(8, 0)), 'quadIn'), 2), { x: 12 }, { x: 18 }],
    [ease(ease(moveBy(1, at(16, 0)), 'quadIn'), (t) => t * t), { x: 11 }, { x: 26 }],
  ];
  for (const [action, half, end] of cases) {
    near(after(0.5, action, 30), half, 1e-9, action.name);
    near(after(1, action, 60), Object.assign(end, { runningActionCount: 0 }), 0, action.name);
  }
});

test('the reverse retraces the way back', () => {
  const path = [
    moveBy(1, at(5, 6)),
    jumpBy(1, at(9, 0), 4, 2),
    bezierBy(1, at(1, 9), at(7, -3), at(4, 4)),
    splineBy(1, [at(3, 8), at(9, 1), at(2, 2)]),
  ];
  const action = speed(
    sequence(...path, spawn(rotateBy(0.5, 2), ease(scaleBy(1, 4), 'cubicIn')), repeat(moveBy(0.5, at(1, 0)), 2)),
    2,
  );
  for (const time of [0, 0.2, 0.7, 1.1, 1.9, 2.1, 2.4, 2.9]) {
    const { x, y, rotation, scaleX } = after(time, action);
    near(after(6 - time, sequence(action, reverse(action))), { x, y, rotation, scaleX }, 1e-9, `at ${time}`);
  }
});

test('whatever the size of the steps, a tree of actions ends in the same state with the same calls', () => {
  const seconds = fc.integer({ min: 0, max: 20 }).map((n) => n / 10);
  let calls = 0;
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(
        seconds.map((s) => moveBy(s, at(3, 1))),
        seconds.map(delay),
        fc.constant(call(() => calls++)),
      ),
      fc.array(tie('tree'), { maxLength: 3 }).map((parts) => sequence(...parts)),
      fc.array(tie('tree'), { maxLength: 3 }).map((parts) => spawn(...parts)),
      fc.tuple(tie('tree'), fc.nat(3)).map(([part, times]) => repeat(part, times)),
      fc
        .tuple(tie('tree'), fc.constantFrom('backInOut', 'bounceOut', 'elasticIn'))
        .map(([part, curve]) => ease(part, curve)),
      tie('tree').map((part) => speed(part, 3)),
    ),
  }));
  const outcome = (action, frames) => {
    calls = 0;
    const { x, runningActionCount } = after(action.duration, action, frames);
    return [x, calls, runningActionCount];
  };
  fc.assert(
    fc.property(tree, fc.integer({ min: 2, max: 50 }), (action, frames) =>
      near(outcome(action, frames), [...outcome(action, 1).slice(0, 2), 0], 1e-6),
    ),
    { seed: 4, numRuns: 500 },
  );
});

test('a 0.5 s endless loop after 6,251 steps of 16 ms is 200 rounds and 16 ms on', () => {
  let rounds = 0;
  const node = after(
    6251 * 0.016,
    repeatForever(
      sequence(
        moveBy(0.5, at(500, 0)),
        call(() => rounds++),
      ),
    ),
    6251,
  );
  near([rounds, node.x], [200, 10 + 100_016], 1e-5);
});

test('one action runs on many nodes, and moves add up with each other and with the game', () => {
  const { add, steps } = sceneRig();
  const action = moveBy(1, at(10, 0));
  const [a, b] = [add(), add({ x: 100 })];
  for (const node of [a, a, b]) node.runAction(action);
  steps(30);
  b.x += 1000;
  steps(30);
  near([a.x, b.x], [20, 1110]);
});

test('a tween changes any numeric property of any object', () => {
  const settings = { volume: 1, name: 'music' };
  after(0.25, tween(1, settings, { volume: 0 }));
  assert.is(settings.volume, 0.75);
  assert.throws(() => tween(1, settings, { name: 0 }), /"name".*not a number/);
});

test('blink leaves the node visible, even when stopped; hide, show and removeSelf act at once', () => {
  const node = after(0.1, blink(1, 2));
  assert.is(node.visible, false);
  node.stopAllActions();
  assert.equal(
    [node, after(0.3, blink(1, 2)), after(1, blink(1, 2)), after(0, hide()), after(0, sequence(hide(), show()))].map(
      ({ visible }) => visible,
    ),
    [true, true, true, false, true],
  );
  assert.is(
    after(
      1,
      sequence(
        delay(1),
        removeSelf(),
        call(() => assert.unreachable()),
      ),
    ).parent,
    undefined,
  );
});

test('tags find the oldest and stop every match', () => {
  const node = sceneRig().add();
  const [first] = ['walk', 'walk', 7].map((tag) => node.runAction(delay(1), tag));
  assert.is(node.getActionByTag('walk'), first);
  node.stopActionByTag('walk');
  assert.equal([node.runningActionCount, first.isDone, node.getActionByTag('walk')], [1, true, undefined]);
});

test('awaiting tells a finish from a stop, and never hangs on a removed node', async () => {
  const { add, steps } = sceneRig();
  const [a, b, c] = [add(), add(), add()];
  const runs = [
    a.runAction(delay(0.5)),
    a.runAction(delay(9)),
    b.runAction(repeatForever(delay(1))),
    c.runAction(sequence(delay(0.1), removeSelf())),
  ];
  const early = Promise.all(runs);
  steps(30);
  runs[1].stop();
  b.removeFromParent();
  assert.equal(await early, [true, false, false, true]);
  assert.is(await runs[1], false);
});

test('an action waits while it, its node or an ancestor is paused, or the node is detached', () => {
  const { root, add, steps } = sceneRig();
  const node = add();
  const gone = add().runAction(moveBy(99, at(1, 1)));
  const running = node.runAction(moveBy(10, at(100, 0)));
  steps(2, 0.5);
  gone.stop();
  const pauses = [
    (on) => (running.paused = on),
    (on) => (node.paused = on),
    (on) => (root.paused = on),
    (on) => (on ? node.detach() : root.addChild(node)),
  ];
  for (const pause of pauses) {
    for (const on of [true, false]) {
      pause(on);
      steps(2, 0.5);
    }
  }
  near(node.x, 50);
});

test('A stops itself and B and starts D: this frame A and C run, and the next C and D', () => {
  const { root, log, steps, heard } = sceneRig();
  const make = (name, also) =>
    root.runAction(
      repeatForever(
        sequence(
          delay(1),
          call(() => log.push(name) && also?.()),
        ),
      ),
    );
  const a = make('A', () => [a.stop(), b.stop(), make('D')]);
  const b = make('B');
  make('C');
  steps(2, 1);
  assert.is(heard(), 'A C C D');
});

test('a pause from a callback holds the rest, and a callback that throws does not', () => {
  const { root, log, steps, heard } = sceneRig();
  const running = root.runAction(
    sequence(
      call(boom),
      call(() => (running.paused = true)),
      call(() => log.push('end')),
    ),
  );
  assert.throws(() => steps(1), /boom/);
  assert.equal([heard(), running.isDone], ['', false]);
  running.paused = false;
  steps(1);
  assert.equal([heard(), running.isDone], ['end', true]);
});

test('bad actions are clear errors', () => {
  const forever = repeatForever(delay(1));
  const mistakes = [
    [() => moveBy(-1, at(0, 0)), /moveBy: seconds must be.*-1/],
    [() => delay(Number.NaN), /delay: seconds must be.*NaN/],
    [() => moveTo(1, 5), /moveTo: a point's x/],
    [() => repeatForever(sequence(show(), delay(0))), /takes no time/],
    [() => reverse(sequence(delay(1), moveTo(1, at(0, 0)))), /this moveTo has no reverse/],
    [() => sequence(forever, delay(1)), /must come last/],
    [() => ease(forever, 'quadIn'), /never ends/],
    [() => ease(delay(1), 'quadin'), /must be one of quadIn/],
    [() => sequence([delay(1)]), /Spread the list/],
    [() => repeat(delay(1), 1.5), /whole number/],
    [() => speed(delay(1), 0), /above 0/],
    [() => speed(forever, 1e12), /factor of 1000000000000 .* never end/],
    [() => speed(spawn(delay(1), sequence(delay(1), speed(forever, 1e4))), 1e4), /never end/],
  ];
  for (const [mistake, pattern] of mistakes) assert.throws(mistake, pattern);
  assert.throws(
    () =>
      after(
        0.5,
        ease(moveBy(1, at(1, 1)), () => Number.NaN),
      ),
    /position must be a finite number/,
  );
});

test('every curve runs from exactly 0 to exactly 1, and Out mirrors In', () => {
  const halfway = {
    sine: 1 - Math.SQRT1_2,
    quad: 0.25,
    cubic: 0.125,
    quart: 0.0625,
    quint: 0.03125,
    expo: 0.03125,
    circ: 1 - Math.sqrt(0.75),
    back: -0.0876975,
    elastic: -0.015625,
    bounce: 0.234375,
    rate: 0.25,
  };
  for (const [family, value] of Object.entries(halfway)) {
    const [easeIn, easeOut, easeInOut] = ['In', 'Out', 'InOut'].map((mode) => easing(family + mode));
    for (const curve of [easeIn, easeOut, easeInOut]) assert.equal([curve(0), curve(1)], [0, 1]);
    near([easeIn(0.5), easeOut(0.5)], [value, family === 'rate' ? Math.SQRT1_2 : 1 - value], 1e-9, family);
    if (family !== 'back') near([easeInOut(0.25), easeInOut(0.75)], [value / 2, 1 - value / 2], 1e-9, family);
  }
});

test.run();
