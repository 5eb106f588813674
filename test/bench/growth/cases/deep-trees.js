import * as hz from 'hazel-web';
import { counter, listOf, repeated, tap, times } from '../kit.js';

const DEPTH = { size: 300 };
const link = () => new hz.SceneNode({ x: 1, width: 10, height: 10 });

function addChain(root, n) {
  let parent = root;
  return listOf(n, () => (parent = parent.addChild(link())));
}

/** A case in which `work(chain, world)` is done to a chain of N nodes, each the child of the one before. */
const onChain = (name, work, check) =>
  repeated(
    `deep tree: ${name}`,
    (n, world) => {
      const chain = addChain(world.root, n);
      world.step();
      let result;
      const run = () => {
        result = work(chain, world);
        world.step();
      };
      return { run, check: () => check(chain, result) };
    },
    DEPTH,
  );

const isOut = (chain) => chain.every(({ scene }) => scene === undefined);

export const cases = [
  repeated(
    'deep tree: build it from the top down',
    (n, { root, scene }) => {
      let chain;
      return { run: () => (chain = addChain(root, n)), check: () => chain[n - 1].scene === scene };
    },
    DEPTH,
  ),
  repeated(
    'deep tree: build it from the bottom up',
    (n, { root, scene }) => {
      const chain = listOf(n, link);
      const run = () => chain.forEach((node, index) => (chain[index + 1] ?? root).addChild(node));
      return { run, check: () => chain[0].scene === scene };
    },
    DEPTH,
  ),
  onChain('remove the top', (chain) => chain[0].removeFromParent(), isOut),
  onChain('remove from the bottom up', (chain) => chain.toReversed().forEach((node) => node.removeFromParent()), isOut),
  onChain(
    'pause and resume the top 10 times',
    ([top]) => times(21, () => (top.paused = !top.paused)),
    ([top]) => top.paused,
  ),
  onChain(
    'pause each from the top down',
    (chain) => chain.forEach((node) => (node.paused = true)),
    (chain) => chain.at(-1).paused,
  ),
  onChain(
    'move each, then read every world position',
    (chain) => {
      for (const node of chain) node.x = 2;
      return chain.map((node) => node.worldTransform.tx);
    },
    (chain, places) => places.at(-1) === 2 * chain.length,
  ),
  onChain(
    'move the top, then tap the bottom, 10 times',
    (chain, world) => {
      const calls = counter();
      chain
        .at(-1)
        .addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => true, onEnded: calls.add }));
      times(10, (index) => {
        chain[0].x = 100 + index - chain.length;
        tap(world, { x: 100 + index, y: 0 });
      });
      return calls.count;
    },
    (_, count) => count === 10,
  ),
];
