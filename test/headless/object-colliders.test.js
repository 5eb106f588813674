import { addCollider, addObjectColliders, boxShape, collisionsOf, moveAndSlide, objectOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { mapOf } from '../support/tiled.js';

/** On a map 64 pixels high: a floor whose top is at y 10, a ball round (50, 50), and a point. */
const OBJECTS = [
  { id: 1, name: 'floor', x: 0, y: 54, width: 64, height: 10 },
  { id: 2, name: 'ball', type: 'coin', ellipse: true, x: 45, y: 9, width: 10, height: 10 },
  { id: 3, name: 'start', point: true, x: 5, y: 5 },
];

function rig(settings, more) {
  const { scene, root, add, steps } = sceneRig();
  const map = root.addChild(mapOf([{ type: 'objectgroup', name: 'things', objects: OBJECTS, ...more }]));
  const layer = map.objectLayer('things');
  const world = collisionsOf(scene);
  const at = (point) =>
    world
      .queryPoint(point)
      .map((collider) => objectOf(collider)?.name)
      .join();
  const body = (x, y, options) => addCollider(add({ x, y }), { shape: boxShape(4, 4), ...options });
  return { root, map, layer, world, at, body, steps, colliders: addObjectColliders(layer, settings) };
}

test('objects are solid, unless the function says otherwise', () => {
  const asked = [];
  const { body, at } = rig(({ name, type }) => asked.push(name) && (type === 'coin' ? { solid: false } : true));
  const faller = body(50, 70);
  assert.ok(moveAndSlide(faller, 0, -100).onFloor);
  near(faller.y, 12, 0.01);
  assert.equal([asked, at({ x: 50, y: 50 }), objectOf(faller)], [['floor', 'ball'], 'ball', undefined]);
  assert.is(rig(() => false).at({ x: 5, y: 5 }), '');
});

test("colliders follow the layer's offset and a moved, turned and scaled map", () => {
  const { map, at, world } = rig({}, { offsetx: 100, offsety: 20 });
  Object.assign(map, { x: 300, y: -40, rotation: 1, scaleX: -3, scaleY: 3 });
  const place = (x, y) => map.localToWorld({ x, y });
  assert.equal([at(place(154, 30)), at(place(156, 30)), at(place(101, -11))], ['ball', '', 'floor']);
  near(world.castRay(place(110, 90), place(110, -110))[0].time, 0.5);
  Object.assign(map, { rotation: 0, scaleX: 4, scaleY: 1 });
  assert.is(at(place(150, 49)), 'ball', 'a circle stays round under an uneven scale');
});

test('a collider follows its object', () => {
  const { map, at, colliders } = rig();
  const ball = map.object('ball');
  ball.x += 5000;
  assert.equal([at({ x: 50, y: 50 }), at({ x: 5050, y: 50 })], ['', 'ball']);
  ball.y -= 300;
  near(colliders.collidersOf(ball)[0].bounds.center, { x: 5050, y: -250 });
  assert.is(at({ x: 5050, y: -250 }), 'ball');
});

test('a contact begins once, and a removed collider stays away', () => {
  const { map, body, steps, at, colliders } = rig();
  const met = [];
  body(50, 50, { onBegan: (other) => met.push(other) });
  steps(3);
  assert.equal(
    met.map((other) => objectOf(other).name),
    ['ball'],
  );
  met[0].remove();
  map.object('ball').x += 1;
  steps(3);
  assert.equal([met.length, at({ x: 54, y: 50 }), colliders.collidersOf(map.object('ball'))], [1, '', []]);
});

test('colliders leave with their layer, return with it, and can be removed for good', () => {
  const { root, map, at, colliders } = rig();
  map.removeFromParent();
  assert.is(at({ x: 5, y: 5 }), '');
  map.object('floor').y += 200;
  root.addChild(map);
  assert.is(at({ x: 5, y: 205 }), 'floor');
  colliders.remove();
  assert.is(at({ x: 5, y: 205 }), '');
});

test('a query places only the colliders near it', () => {
  const objects = Array.from({ length: 400 }, (_, id) => ({
    id,
    name: `${id}`,
    x: 20 * id,
    y: 54,
    width: 9,
    height: 9,
  }));
  const { layer, at } = rig({}, { objects });
  const read = new Set();
  for (const object of layer.objects) {
    const { x } = object;
    Object.defineProperty(object, 'x', { get: () => read.add(object.id) && x });
  }
  assert.equal([at({ x: 2005, y: 5 }), [...read]], ['100', [100]]);
});

test('bad input is refused, and adds nothing', () => {
  const { map, layer, at } = rig(() => false);
  assert.throws(() => addObjectColliders(map), /addObjectColliders: expected a layer from map.objectLayer/);
  assert.throws(
    () => addObjectColliders(layer, ({ id }) => id < 2 || { solids: true }),
    /addObjectColliders: an option/,
  );
  assert.is(at({ x: 5, y: 5 }), '');
});

test.run();
