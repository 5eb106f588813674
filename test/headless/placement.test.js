import {
  ClipNode,
  ColorNode,
  Column,
  childAt,
  insertChild,
  placementOf,
  Random,
  reparent,
  restorePlacement,
  SceneNode,
} from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';

const namesIn = (node) => node.children.map(({ name }) => name).join('');
const matrixOf = (node) => ({ ...node.worldTransform });

function family(zOrders = [0, 0, 0]) {
  const rig = sceneRig();
  const nodes = zOrders.map((zOrder, index) => rig.add({ name: 'abcdef'[index], zOrder, width: 10, height: 10 }));
  return { ...rig, nodes };
}

test('insertChild puts a new node at each index', () => {
  const results = [0, 1, 2, 3].map((index) => {
    const { root } = family();
    insertChild(root, new SceneNode({ name: 'X' }), index);
    return namesIn(root);
  });
  assert.equal(results, ['Xabc', 'aXbc', 'abXc', 'abcX']);
});

test('an inserted node changes its zOrder only as far as its neighbours require', () => {
  const { root } = family([-5, 0, 5]);
  const zOrders = [
    [3, 3],
    [2, 3],
    [0, 3],
  ].map(([index, zOrder]) => insertChild(root, new SceneNode({ zOrder }), index).zOrder);
  assert.equal(zOrders, [5, 3, -5]);
});

test('the inserted order is the order of hits', () => {
  const { root, scene, nodes } = family();
  insertChild(root, nodes[2], 0);
  assert.equal(
    scene.nodesAt({ x: 1, y: 1 }).map(({ name }) => name),
    ['b', 'a', 'c'],
  );
});

test('a move among its siblings calls none of a node’s hooks', () => {
  const { root, nodes, log } = family();
  nodes[0].onExit = () => log.push('exit');
  insertChild(root, nodes[0], 2);
  assert.equal([namesIn(root), log], ['bca', []]);
});

test('a layout follows a move among its children', () => {
  const { root, steps } = sceneRig();
  const boxes = [1, 2, 3].map(() => new ColorNode(0, { width: 10, height: 10 }));
  const column = root.addChild(new Column(boxes));
  steps(1);
  const places = boxes.map(({ y }) => y);
  insertChild(column, boxes[2], 0);
  steps(1);
  assert.equal([boxes[2].y, boxes[0].y, boxes[1].y], places);
});

test('reparent changes only the position where the parents differ only in theirs', () => {
  const { add } = sceneRig();
  const [node, parent] = [add({ x: 10, rotation: 7, scaleX: -2, skewY: 0.3 }), add({ x: 4, y: 5 })];
  reparent(node, parent);
  assert.equal(
    [node.parent === parent, node.x, node.y, node.rotation, node.scaleX, node.skewY],
    [true, 6, -5, 7, -2, 0.3],
  );
});

test('a move that cannot be made throws and changes nothing', () => {
  const { app, root, nodes, add } = family();
  const [inner, flat] = [add({}, nodes[0]), add({ scaleX: 0 })];
  const clip = root.addChild(new ClipNode({ mask: new SceneNode() }));
  const before = snapshot(app);
  assert.throws(() => insertChild(inner, nodes[0], 0), /insertChild: this would make a cycle/);
  assert.throws(() => insertChild(root, nodes[0], 5), /insertChild: index must be 4 or less, but got 5/);
  assert.throws(() => insertChild(root, nodes[0], -1), /insertChild: index must be a whole number/);
  assert.throws(() => insertChild(new SceneNode(), root, 0), /root stays where it is/);
  assert.throws(() => insertChild(root, clip.mask, 0), /mask of a ClipNode/);
  assert.throws(() => reparent(inner, flat), /scaled to nothing/);
  assert.throws(() => restorePlacement(inner, {}), /a result of placementOf/);
  assert.is(snapshot(app), before);
});

test('a move is completed before the error of a hook', () => {
  const { nodes } = family();
  nodes[0].addChild(new SceneNode({ name: 'y' }));
  nodes[1].onEnter = () => {
    throw new Error('from onEnter');
  };
  assert.throws(() => insertChild(nodes[0], nodes[1], 0), /from onEnter/);
  assert.is(namesIn(nodes[0]), 'by');
});

test('random moves keep nodes in place, and undoing them gives the same tree to the bit', () => {
  forSeeds(60, (seed) => {
    const random = new Random(seed);
    const { app, root, add } = sceneRig();
    const some = (usual, min, max) => (random.chance(0.5) ? usual : random.range(min, max));
    const nodes = [];
    for (let index = 0; index < 12; index++) {
      const [x, rotation, skewX, skewY] = [some(0, -50, 50), some(0, -7, 7), some(0, -0.5, 0.5), some(0, -0.5, 0.5)];
      const [scaleX, scaleY] = [some(1, 0.5, 2) * random.pick([1, -1]), some(1, 0.5, 2)];
      const options = { name: `n${index}`, x, rotation, skewX, skewY, scaleX, scaleY, flipY: random.chance(0.2) };
      nodes.push(add({ ...options, zOrder: random.integer(-1, 1) }, random.pick([root, root, ...nodes])));
    }
    const before = snapshot(app, { precision: 20 });
    const undo = [];
    for (let move = 0; move < 10; move++) {
      const [node, parent] = [random.pick(nodes), random.pick([root, ...nodes])];
      if (node === parent || node.findAll((each) => each === parent).length > 0) continue;
      const [index, world] = [
        random.integer(0, parent.children.filter((each) => each !== node).length),
        matrixOf(node),
      ];
      undo.push([node, placementOf(node)]);
      reparent(node, parent, index);
      assert.ok(childAt(parent, index) === node);
      near(matrixOf(node), world, 1e-6);
    }
    for (const [node, placement] of undo.reverse()) restorePlacement(node, placement);
    assert.is(snapshot(app, { precision: 20 }), before);
  });
});

test.run();
