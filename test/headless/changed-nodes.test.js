import { changedNodesSince, SceneNode, sceneVersionOf, transformVersionOf, translateInWorld } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';

/** A scene of 200 nodes, which keeps track of up to `limit` changes. */
function tracking(limit) {
  const { root, add } = sceneRig();
  const nodes = Array.from({ length: 200 }, (_, tag) => add({ tag }));
  const tagsSince = (version) =>
    changedNodesSince(root, version, limit)
      ?.map(({ tag }) => tag)
      .sort((a, b) => a - b);
  const first = tagsSince(-1);
  return { nodes, first, tagsSince, version: () => sceneVersionOf(root) };
}

test('each caller gets the nodes that have changed since its own version, once each', () => {
  const { nodes, tagsSince, version } = tracking(100);
  const earlier = version();
  Object.assign(nodes[1], { x: 1, y: 1 });
  const later = version();
  nodes[2].scaleX = 2;
  nodes[3].width = 2;
  assert.equal([tagsSince(later), tagsSince(earlier), tagsSince(version())], [[2, 3], [1, 2, 3], []]);
});

test('the answer is undefined at first, after more changes than the limit, and outside a scene', () => {
  const { nodes, first, tagsSince, version } = tracking(10);
  const before = version();
  for (const node of nodes) node.x++;
  assert.equal(
    [first, tagsSince(before), changedNodesSince(new SceneNode(), -1, 10)],
    [undefined, undefined, undefined],
  );
  const after = version();
  nodes[5].x++;
  nodes[6].x++;
  assert.equal(tagsSince(after), [5, 6]);
});

test('a caller with a low limit gets undefined, whatever limit another has given', () => {
  const { nodes, version } = tracking(100);
  const before = version();
  for (const node of nodes.slice(0, 5)) node.x++;
  assert.is(changedNodesSince(nodes[0], before, 4), undefined);
});

test('a bad node, version or limit is refused by name', () => {
  assert.throws(() => changedNodesSince({}, 0, 10), /changedNodesSince: expected a SceneNode/);
  assert.throws(() => changedNodesSince(new SceneNode(), undefined, 10), /changedNodesSince: version/);
  assert.throws(() => changedNodesSince(new SceneNode(), 0), /changedNodesSince: limit/);
});

test('translateInWorld moves by world units, and changes the transform versions only where it may have to', () => {
  const { add } = sceneRig();
  const group = add({ rotation: Math.PI / 2, scaleX: 2, scaleY: 2 });
  const [leaf, sibling] = [add({}, group), add({}, group)];
  const changedBy = (node) => {
    const before = [leaf, sibling].map(transformVersionOf);
    translateInWorld(node, 6, 0);
    return [leaf, sibling].map((each, at) => transformVersionOf(each) !== before[at]);
  };
  assert.equal(changedBy(leaf), [true, false]);
  assert.equal(changedBy(group), [true, true]);
  near(leaf.localToWorld({ x: 0, y: 0 }), { x: 12, y: 0 });
  near(add({}, leaf).localToWorld({ x: 0, y: 0 }), { x: 12, y: 0 });
  assert.throws(() => translateInWorld(leaf, 1, Number.NaN), /translateInWorld: x and y must be a finite number/);
  group.scaleX = 0;
  assert.throws(() => translateInWorld(leaf, 1, 1), /an ancestor of the node has a scale of 0/);
});

test.run();
