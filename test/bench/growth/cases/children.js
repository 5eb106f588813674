import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  idle,
  inEachOrder,
  listOf,
  MANY_PASSES,
  ONE_TABLE,
  repeated,
  shuffled,
  times,
} from '../kit.js';

/** A case in which `change(node, index, root)` is applied to each of N children, and then a frame passes. */
const onEachChild = (name, change, check) =>
  repeated(`children: ${name}`, (n, { root, step }) => {
    const nodes = addNodes(root, n);
    step();
    const run = () => {
      for (const [index, node] of nodes.entries()) change(node, index, root);
      step();
    };
    return { run, check: () => check(root.children, nodes) };
  });

const adding = (name, add) =>
  repeated(`children: ${name}`, (n, { root, step }) => {
    const nodes = listOf(n, () => new hz.SceneNode());
    const run = () => {
      for (const [index, node] of nodes.entries()) add(root, node, index);
      step();
    };
    return { run, check: () => root.children.length === n };
  });

const removing = (method) =>
  inEachOrder(
    `children: ${method}`,
    (n, { root, step }, inOrder) => {
      const nodes = inOrder(addNodes(root, n));
      step();
      const run = () => {
        for (const node of nodes) node[method]();
        step();
      };
      return { run, check: () => root.children.length === 0 };
    },
    ONE_TABLE,
  );

/** A case in which `work(root, n)` is done once to a parent of N children. */
const onWideTree = (name, work, check, options) =>
  repeated(
    `children: ${name}`,
    (n, { root, step }) => {
      const parent = root.addChild(new hz.SceneNode());
      addNodes(parent, n, (options, index) => new hz.SceneNode({ ...options, name: `n${index}`, tag: index }));
      step();
      let result;
      const run = () => {
        result = work(parent, n, root);
        step();
      };
      return { run, check: () => check(parent, n, result) };
    },
    options,
  );

class Mayfly extends hz.SceneNode {
  onUpdate() {
    this.removeFromParent();
  }
}

class Spawner extends hz.SceneNode {
  onEnter() {
    this.parent.addChild(new hz.SceneNode());
  }
}

const isReversed = (children, nodes) => children[0] === nodes.at(-1) && children.at(-1) === nodes[0];
const isKept = (children, nodes) => children.length === nodes.length && children.at(-1) === nodes.at(-1);
const isEmpty = (parent) => parent.children.length === 0;

export const cases = [
  adding('addChild', (root, node) => root.addChild(node)),
  adding('addChild with falling z', (root, node, index) => root.addChild(node, -index)),
  adding('addChild with mixed z', (root, node, index) => root.addChild(node, (index * 7919) % 101)),
  adding('addChild, then childAt', (root, node, index) => root.addChild(node) === hz.childAt(root, index)),
  ...removing('removeFromParent'),
  ...removing('detach'),
  onEachChild('zOrder reverses them', (node, index) => (node.zOrder = -index), isReversed),
  onEachChild('bringToFront', (node) => node.bringToFront(), isKept),
  onEachChild('detach and add again', (node, _, root) => (node.detach(), root.addChild(node)), isKept),
  onEachChild(
    'pause each',
    (node) => (node.paused = true),
    (children) => children.every(({ paused }) => paused),
  ),
  onWideTree('removeAllChildren', (parent) => parent.removeAllChildren(), isEmpty),
  onWideTree(
    'remove the first by childAt until none is left',
    (parent, n) => times(n, () => hz.childAt(parent, 0).removeFromParent()),
    isEmpty,
  ),
  onWideTree(
    'remove the last by childAt until none is left',
    (parent, n) => times(n, (index) => hz.childAt(parent, n - 1 - index).removeFromParent()),
    isEmpty,
  ),
  onWideTree(
    'their parent leaves and joins the scene',
    (parent, _, root) => times(3, () => (parent.detach(), root.addChild(parent))),
    (parent) => parent.children.every(({ scene }) => scene !== undefined),
    MANY_PASSES,
  ),
  onWideTree(
    'findByName, findByTag and findAll, 10 times',
    (parent, n) =>
      listOf(10, () => [
        parent.findByName(`n${n - 1}`),
        parent.findByTag(n - 1),
        ...parent.findAll((node) => node.tag === n - 1),
      ]),
    (parent, _, found) => found.flat().filter((node) => node === parent.children.at(-1)).length === 30,
    MANY_PASSES,
  ),
  onWideTree(
    'sort a shuffled list by compareSiblings',
    (parent) => shuffled(parent.children).sort(hz.compareSiblings),
    (_, n, sorted) => sorted.length === n && sorted.every(({ tag }, index) => tag === index),
    { limit: 20, reason: 'A sort makes N log N comparisons.' },
  ),
  onWideTree(
    'move each, then read its world position',
    (parent) =>
      parent.children.map((node) => ((node.x = 5), node.localToWorld({ x: 5, y: 5 }).x + node.boundingBox.width)),
    (_, n, sums) => sums.length === n && sums.every((sum) => sum === sums[0] && sum > 10),
  ),
  onWideTree(
    'move the parent, then read one world position',
    (parent) => parent.children.map((node) => (parent.x++, node.worldTransform.tx - node.x)),
    (_, n, offsets) => Math.round(offsets.at(-1) - offsets[0]) === n - 1,
  ),
  repeated('children: each removes itself in onUpdate', (n, { root, step }) => {
    addNodes(root, n, (options) => new Mayfly(options));
    return { run: () => step(2), check: () => isEmpty(root) };
  }),
  repeated('children: each adds a node in onEnter', (n, { root }) => {
    return { run: () => addNodes(root, n, () => new Spawner()), check: () => root.children.length === 2 * n };
  }),
  repeated(
    'children: onUpdate on each, 10 frames',
    (n, { root, step }) => {
      const calls = counter();
      addNodes(root, n, () => Object.assign(new hz.SceneNode(), { onUpdate: calls.add }));
      return { run: () => step(10), check: () => calls.count === 10 * n };
    },
    MANY_PASSES,
  ),
  idle('plain nodes', (n, { root }) => {
    addNodes(root, n);
    return () => root.children.length === n;
  }),
];
