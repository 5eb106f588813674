import { addCollider, addObjectColliders, moveAndSlide, SceneNode, ySortObjectsIn } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { mapOf } from '../support/tiled.js';

const namesIn = (node) => node.children.map(({ name }) => name).join(' ');
/** The map is 64 high, so an object's y is 64 less its y in Tiled. */
const tree = (name, y, more) => ({ name, gid: 1, x: 0, y: 64 - y, width: 16, height: 16, ...more });

function propsRig(objects, mapOptions, rig = sceneRig()) {
  const map = rig.root.addChild(mapOf([{ type: 'objectgroup', name: 'props', objects }], mapOptions));
  return { ...rig, map, props: map.objectLayer('props') };
}

test('a layer has no children until it is sorted, and none again afterwards', () => {
  const { props } = propsRig([tree('near', 10), { name: 'zone', width: 5, height: 5 }, tree('far', 40)]);
  const seen = [false, true, true, false].map((ySort) => namesIn(Object.assign(props, { ySort })));
  assert.equal(seen, ['', 'far near', 'far near', '']);
});

test('a node passes objects at their feet, and is in front at equal feet whichever came first', () => {
  const { props, add } = propsRig([tree('a', 10), tree('b', 40), tree('c', 10)]);
  const hero = add({ name: 'hero', height: 8 }, props);
  props.ySort = true;
  const seen = [45, 44, 14.01, 14].map((y) => ((hero.y = y), namesIn(props)));
  assert.equal(seen, ['hero b a c', 'b hero a c', 'b hero a c', 'b a c hero']);
});

test('feet follow the alignment and the ySortOffset property, but not a rotation, a flip or a drawing offset', () => {
  const feetOf = (object, tileset) => {
    const { props, add } = propsRig([tree('tree', 30, object)], { tileset });
    props.ySort = true;
    const hero = add({ y: 60 }, props);
    while (props.children[0] === hero) hero.y--;
    return hero.y;
  };
  assert.is(feetOf({ rotation: 130, gid: 0x40000001, height: 40 }, { tileoffset: { x: 3, y: 7 } }), 30);
  assert.is(feetOf({ height: 20 }, { objectalignment: 'center' }), 20);
  assert.is(feetOf({}, { tiles: [{ id: 0, properties: [{ name: 'ySortOffset', type: 'int', value: 5 }] }] }), 35);
});

test('moving an object moves its place in the order and its collider, and hiding it stops hits', () => {
  const { props, map, add, scene } = propsRig([tree('a', 10), tree('b', 40)]);
  props.ySort = true;
  addObjectColliders(props);
  Object.assign(map.object('a'), { x: 100, y: 50 });
  assert.is(namesIn(props), 'a b');
  const hero = add({ x: 60, y: 58, width: 2, height: 2 });
  moveAndSlide(addCollider(hero), 100, 0);
  assert.is(Math.round(hero.x), 99);
  const hits = () => scene.nodesAt({ x: 108, y: 58 }).map(({ name }) => name);
  assert.equal(hits(), ['a']);
  map.object('a').visible = false;
  assert.equal(hits(), []);
});

test('removeAllChildren leaves the objects', () => {
  const { props, add } = propsRig([tree('a', 10)]);
  props.ySort = true;
  add({ name: 'hero' }, props);
  props.removeAllChildren();
  assert.is(namesIn(props), 'a');
});

test('the objects of two maps sort in one node, follow their maps, and leave and return with them', () => {
  const rig = sceneRig();
  const actors = rig.add({ y: 5 });
  const [first, second] = ['a', 'b'].map((name) => propsRig([tree(name, 10)], {}, rig));
  second.map.y = 100;
  for (const { props } of [first, second]) ySortObjectsIn(props, actors);
  rig.add({ name: 'hero', y: 50 }, actors);
  assert.is(namesIn(actors), 'b hero a');
  second.map.y = -100;
  rig.steps(1);
  assert.is(namesIn(actors), 'hero a b');
  first.map.removeFromParent();
  assert.is(namesIn(actors), 'hero b');
  rig.root.addChild(first.map);
  assert.is(namesIn(actors), 'hero a b');
});

test('ySortObjectsIn takes the objects from a sorted layer, and its result gives them back', () => {
  const { props, add } = propsRig([tree('a', 10)]);
  const actors = add();
  props.ySort = true;
  const giveBack = ySortObjectsIn(props, actors);
  assert.equal([namesIn(props), namesIn(actors)], ['', 'a']);
  assert.throws(() => ySortObjectsIn(props, actors), /"props" are sorted in a node already/);
  giveBack();
  assert.equal([namesIn(props), namesIn(actors)], ['a', '']);
  ySortObjectsIn(props, actors);
  giveBack();
  assert.is(namesIn(actors), 'a', 'a second call does nothing');
});

test('a whole scene of sorted maps can be removed, in either order', () => {
  for (const zOrder of [-1, 1]) {
    const { props, add, root } = propsRig([tree('a', 10)]);
    const actors = add({ zOrder });
    ySortObjectsIn(props, actors);
    root.removeAllChildren();
    assert.equal([root.children, actors.children], [[], []]);
  }
});

test('ySortObjectsIn refuses what is no object layer or no node', () => {
  const { props, map } = propsRig([]);
  assert.throws(() => ySortObjectsIn(map, new SceneNode()), /ySortObjectsIn: expected a layer from map\.objectLayer/);
  assert.throws(() => ySortObjectsIn(props), /ySortObjectsIn: expected a SceneNode/);
});

test.run();
