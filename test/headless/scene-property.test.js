import fc from 'fast-check';
import {
  Layer,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchMovedEvent,
  TouchOneByOneListener,
  WindowLostFocusEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

const NODES = 6;
const index = fc.nat(NODES - 1);
const change = fc.record({
  op: fc.constantFrom(
    'detach',
    'attach',
    'attach',
    'remove',
    'pause',
    'enable',
    'z',
    'priority',
    'relisten',
    'stop',
    'throw',
    'modal',
  ),
  node: index,
  other: index,
});
const touches = fc.record({
  Class: fc.constantFrom(TouchBeganEvent, TouchBeganEvent, TouchMovedEvent, TouchEndedEvent, TouchCancelledEvent),
  ids: fc.shuffledSubarray([0, 1, 2], { minLength: 1 }),
});
class Boom extends Error {}

function play(script, reactions, habits) {
  const { app, root, add, send } = sceneRig();
  const cover = app.pushOverlay(new Layer());
  const problems = [];
  const nodes = habits.map(() => add());
  const held = habits.map(() => new Set());
  let calls = 0;
  let claims = 0;

  /** Removal is the one silent way for a claim to end. */
  const forgetRemoved = () => listeners.forEach((listener, at) => listener.isAdded || held[at].clear());
  function apply({ op, node: at, other }, event) {
    const [node, listener] = [nodes[at], listeners[at]];
    const mayHold = (parent) => parent !== node && !node.findAll((each) => each === parent).length;
    if (op === 'detach') node.detach();
    else if (op === 'attach' && !node.parent) (mayHold(nodes[other]) ? nodes[other] : root).addChild(node);
    else if (op === 'remove') node.removeFromParent();
    else if (op === 'pause') node.paused = other < 2;
    else if (op === 'enable') listener.enabled = other > 1;
    else if (op === 'z') node.zOrder = other - 2;
    else if (op === 'priority') listener.priority = other - 2 || undefined;
    else if (op === 'relisten' && !listener.isAdded) node.addListener(listener);
    else if (op === 'stop') event?.stopPropagation();
    else if (op === 'modal') cover.modal = other === 0;
    else if (op === 'throw' && event) throw new Boom();
    forgetRemoved();
  }
  const react = (event) => reactions[calls] && apply(reactions[calls++], event);

  const listeners = habits.map(({ swallow, claimsIt }, at) => {
    const ending = (touch, event) => {
      if (!held[at].delete(touch)) problems.push(`listener ${at} got an ending with no claim`);
      react(event);
    };
    return nodes[at].addListener(
      new TouchOneByOneListener({
        swallow,
        onBegan(touch, event) {
          react(event);
          if (claimsIt && listeners[at].isAdded) claims += held[at].add(touch).size > 0;
          return claimsIt;
        },
        onMoved: (touch, event) =>
          held[at].has(touch) ? react(event) : problems.push(`listener ${at} got a move with no claim`),
        onEnded: ending,
        onCancelled: ending,
      }),
    );
  });

  app.engineLog.level = 'off';
  for (const step of [...script, { Class: WindowLostFocusEvent, ids: [0] }]) {
    try {
      if (step.op) apply(step);
      else send(...step.ids.map((id) => new step.Class(id, 0, 0)));
    } catch (error) {
      if (!(error instanceof Boom)) throw error;
    }
    forgetRemoved();
  }
  assert.equal(problems, []);
  assert.equal(
    held.map(({ size }) => size),
    Array(NODES).fill(0),
  );
  return claims;
}

test('every claim ends exactly once, whatever callbacks do to the tree and the listeners', () => {
  const long = { maxLength: 40, size: 'max' };
  const habits = fc.array(
    fc.record({ swallow: fc.nat(3).map((n) => n === 0), claimsIt: fc.nat(3).map((n) => n > 0) }),
    { minLength: NODES, maxLength: NODES },
  );
  let claims = 0;
  const property = fc.property(
    fc.array(fc.oneof(touches, change), long),
    fc.array(change, long),
    habits,
    (...script) => {
      claims += play(...script);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 2000 });
  assert.ok(claims > 5000, `only ${claims} claims were made`);
});

test.run();
