import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  inEachOrder,
  listOf,
  ONE_TABLE,
  repeated,
  times,
  whiteTexture,
  withCacheEffect,
} from '../kit.js';

const SHORT = 0.03;
const OWNERS = {
  'on one node': (n, { root }) => Array(n).fill(root.addChild(new hz.SceneNode())),
  'one on each node': (n, { root }) => addNodes(root, n),
};
const KINDS = {
  tween: () => hz.tween(SHORT, { value: 0 }, { value: 1 }),
  moveBy: () => hz.moveBy(SHORT, { x: 1, y: 1 }),
  'eased sequence': () => hz.sequence(hz.ease(hz.scaleTo(SHORT / 2, 2), 'quadOut'), hz.fadeOut(SHORT / 2)),
};
const areDone = (running) => running.every(({ isDone }) => isDone);

/** A case in which `work(owners, running)` must end N long actions, whose tags are their indices. */
const stopping = (ownersOf, work) => (n, world, inOrder) => {
  const owners = ownersOf(n, world);
  const running = owners.map((owner, index) => owner.runAction(hz.rotateBy(10, 1), index));
  const order = inOrder?.(listOf(n, (index) => index));
  world.step();
  return { run: () => (work(owners, running, order), world.step()), check: () => areDone(running) };
};

/** A case of one action that is made of N parts, and runs to its end in a few frames. */
const composite = (name, create) =>
  repeated(
    `actions: ${name}`,
    (n, { root, step }) => {
      let running;
      const run = () => {
        running = root.addChild(new hz.SceneNode()).runAction(create(n));
        step(4);
      };
      return { run, check: () => running.isDone };
    },
    ONE_TABLE,
  );

const nudges = (n, seconds) => listOf(n, () => hz.moveBy(seconds, { x: 1, y: 0 }));

export const cases = [
  ...withCacheEffect(
    ONE_TABLE,
    Object.entries(OWNERS).flatMap(([where, ownersOf]) => [
      ...Object.entries(KINDS).map(([kind, create]) =>
        repeated(`actions ${where}: ${kind}, all ending together`, (n, world) => {
          const [owners, actions] = [ownersOf(n, world), listOf(n, create)];
          let running;
          const run = () => {
            running = owners.map((owner, index) => owner.runAction(actions[index]));
            world.step(3);
          };
          return { run, check: () => areDone(running) };
        }),
      ),
      ...inEachOrder(
        `actions ${where}: stop`,
        stopping(ownersOf, (_, running, order) => order.forEach((index) => running[index].stop())),
      ),
      ...inEachOrder(
        `actions ${where}: getActionByTag and stopActionByTag`,
        stopping(ownersOf, (owners, _, order) =>
          order.forEach((tag) => owners[tag].getActionByTag(tag) && owners[tag].stopActionByTag(tag)),
        ),
      ),
      repeated(
        `actions ${where}: stopAllActions`,
        stopping(ownersOf, (owners) => owners.forEach((owner) => owner.stopAllActions())),
      ),
      repeated(
        `actions ${where}: remove the node`,
        stopping(ownersOf, (owners) => owners.forEach((owner) => owner.removeFromParent())),
      ),
      repeated(`actions ${where}: run one, then read runningActionCount`, (n, world) => {
        const owners = ownersOf(n, world);
        let counts;
        const run = () => (counts = owners.map((owner) => (owner.runAction(hz.delay(1)), owner.runningActionCount)));
        return { run, check: () => counts.at(-1) === n / new Set(owners).size };
      }),
      repeated(`actions ${where}: pause and resume each`, (n, world) => {
        const running = ownersOf(n, world).map((owner) => owner.runAction(hz.moveBy(SHORT, { x: 1, y: 0 })));
        const run = () =>
          times(6, () => {
            for (const each of running) each.paused = !each.paused;
            world.step();
          });
        return { run, check: () => areDone(running) };
      }),
    ]),
  ),
  repeated('actions: N nodes remove themselves together', (n, { root, step }) => {
    for (const node of addNodes(root, n)) node.runAction(hz.sequence(hz.fadeOut(SHORT), hz.removeSelf()));
    return { run: () => step(3), check: () => root.children.length === 0 };
  }),
  repeated('actions: N sprites play a clip to its end', (n, { root, step }) => {
    const [frames, calls] = [hz.sliceTexture(whiteTexture(), 2, 2), counter()];
    const clip = new hz.AnimationClip(frames, { frameDuration: 0.01, mode: 'once' });
    const sprites = addNodes(root, n, (options) => new hz.Sprite(frames[0], options));
    const run = () => {
      for (const sprite of sprites) sprite.play(clip, calls.add);
      step(4);
    };
    return { run, check: () => calls.count === n };
  }),
  composite('a sequence of N', (n) => hz.sequence(...nudges(n, SHORT / n))),
  composite('a spawn of N', (n) => hz.spawn(...nudges(n, SHORT))),
  composite('a reversed sequence of N', (n) => hz.reverse(hz.sequence(...nudges(n, SHORT / n)))),
  composite('N repeats', (n) => hz.repeat(hz.moveBy(SHORT / n, { x: 1, y: 0 }), n)),
  composite('a spline through N points', (n) =>
    hz.splineTo(
      SHORT,
      listOf(n, (x) => ({ x, y: x % 2 })),
    ),
  ),
  repeated('actions: a sequence of N, one in each frame', (n, { root, step }) => {
    const running = root.runAction(hz.sequence(...nudges(n, 1 / 60)));
    return { run: () => step(n + 1), check: () => running.isDone && Math.round(root.x) === n };
  }),
];
