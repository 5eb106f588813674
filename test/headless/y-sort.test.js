import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';

/** A y-sorted root with a 20x20 child for each entry. `order()` gives their names, back to front. */
function sorted(children) {
  const rig = sceneRig();
  rig.root.ySort = true;
  const entries = Object.entries(children);
  const nodes = entries.map(([name, options]) => [name, rig.add({ name, width: 20, height: 20, ...options })]);
  return { ...rig, ...Object.fromEntries(nodes), order: () => rig.root.children.map(({ name }) => name).join(' ') };
}

test('the child with the lowest feet is in front, wherever its anchor is', () => {
  const { order } = sorted({ tree: { y: 50, height: 100 }, hero: { y: 20 }, rock: { y: 5, anchorY: 0 } });
  assert.is(order(), 'hero rock tree');
});

test('an offset moves a child’s feet, and nothing else', () => {
  const { order, a } = sorted({ a: { y: 10 }, b: { y: 5 } });
  a.ySortOffset = -6;
  assert.equal([order(), a.y], ['b a', 10]);
});

test('zOrder comes before the feet, and of equal feet the newest is in front', () => {
  const { order } = sorted({ bird: { y: 90, zOrder: 1 }, old: { y: 9 }, young: { y: 9 }, shadow: { zOrder: -1 } });
  assert.is(order(), 'shadow old young bird');
});

test('turning it off brings back the order of addition', () => {
  const { order, root } = sorted({ a: { y: 0 }, b: { y: 5 } });
  const before = order();
  root.ySort = false;
  assert.equal([before, order()], ['b a', 'a b']);
});

test('a touch goes to the child in front, with no frame since the move', () => {
  const { a, b, toucher, begin, end, heard } = sorted({ a: { y: 0 }, b: { y: 5 } });
  for (const node of [a, b]) node.addListener(toucher(node.name, { swallow: true }));
  for (const y of [5, -5]) {
    b.y = y;
    begin(0, 0);
    end(0, 0);
  }
  assert.is(heard(), 'a.began a.ended b.began b.ended');
});

test('an action that carries a child past another changes their order, even outside the view', () => {
  const { a, order, steps } = sorted({ a: { y: -5000 }, b: { y: -4950 } });
  a.runAction(hz.sequence(hz.delay(0.1), hz.moveBy(1, { x: 0, y: 100 })));
  assert.equal(
    [20, 40].map((count) => (steps(count), order())),
    ['b a', 'a b'],
  );
});

test('a label’s feet follow its text', () => {
  const { root, order } = sorted({ a: { y: -10 } });
  const label = root.addChild(new hz.Label('one', { name: 'label', anchorY: 1, fontSize: 10 }));
  const before = order();
  label.text = 'one\ntwo\nthree';
  assert.equal([before, order()], ['label a', 'a label']);
});

test('an offset that undoes a jump keeps the order of equal feet', () => {
  const { hero, order } = sorted({ hero: { y: 100.1 }, tree: { y: 100.1 } });
  for (let frame = 0; frame <= 30; frame++) {
    const height = 8 * frame * (1 - frame / 30);
    Object.assign(hero, { y: 100.1 + height, ySortOffset: -height });
    assert.is(order(), 'hero tree');
  }
});

test('a snapshot lists the children as they are drawn', () => {
  const { app } = sorted({ a: { y: 0, ySortOffset: 1 }, b: { y: 5 } });
  assert.match(snapshot(app), /ySort\n.*"b".*\n.*"a".*ySortOffset=1/);
});

test('work that was postponed runs before the children are sorted', () => {
  const { a, order } = sorted({ a: { y: 10 }, b: { y: 5 } });
  const before = order();
  hz.postponeWork(a, () => (a.y = 0));
  assert.equal([before, order()], ['a b', 'b a']);
});

test('an offset that is not finite throws, and changes nothing', () => {
  const node = new hz.SceneNode({ ySortOffset: 3 });
  assert.throws(() => (node.ySortOffset = Number.NaN), /node\.ySortOffset/);
  assert.is(node.ySortOffset, 3);
});

test('children and hits match a plain sort through seeded random changes, in a scene and out of it', () => {
  forSeeds(12, (seed) => {
    const random = new hz.Random(seed);
    const { scene, root, app } = sceneRig();
    const parent = root.addChild(new hz.SceneNode({ ySort: true }));
    const place = () => random.pick([random.integer(-3, 3), random.next(), random.integer(-3, 3) * 1e6]);
    /** The children, oldest first. Each takes every hit. */
    let nodes = [];
    const renew = (node) => (nodes = [...nodes.filter((each) => each !== node), node]);
    const add = () => renew(parent.addChild(new hz.SceneNode({ y: place(), containsLocalPoint: () => true })));
    const feetOf = (node) => {
      const scale = node.flipY ? -node.scaleY : node.scaleY;
      const bottom = -node.anchorY * node.height;
      return node.y + Math.min(bottom * scale, (bottom + node.height) * scale) + node.ySortOffset;
    };
    const changes = [
      add,
      (node) => (node.y = place()),
      (node) => (node.scaleY = random.pick([1, 2, -1])),
      (node) => (node.flipY = !node.flipY),
      (node) => Object.assign(node, { height: random.integer(0, 8), anchorY: random.pick([0, 0.5, 1]) }),
      (node) => (node.ySortOffset = place()),
      (node) => ((node.zOrder = node.zOrder === 0 ? random.pick([-1, 1]) : 0), renew(node)),
      (node) => (node.detach(), (nodes = nodes.filter((each) => each !== node)), add()),
      () => (parent.parent ? parent.detach() : root.addChild(parent)),
      () => app.step(0),
    ];
    for (let count = 0; count < 40; count++) add();
    for (let round = 0; round < 60; round++) {
      for (let count = random.integer(1, 3); count > 0; count--) random.pick(changes)(random.pick(nodes));
      const expected = nodes.toSorted((a, b) => a.zOrder - b.zOrder || feetOf(b) - feetOf(a));
      const readsHits = parent.parent && random.chance(0.5);
      const actual = readsHits ? scene.nodesAt({ x: 9, y: 9 }).reverse() : parent.children;
      const indicesOf = (list) => list.map((node) => nodes.indexOf(node));
      assert.equal(indicesOf(actual), indicesOf(expected));
    }
  });
});

test.run();
