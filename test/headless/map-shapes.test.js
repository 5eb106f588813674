import {
  addCollider,
  addObjectColliders,
  addTileColliders,
  boxShape,
  circleShape,
  collisionsOf,
  convexShapes,
  moveAndSlide,
  objectOf,
  objectShapes,
  onTileChanged,
  polygonShape,
  Random,
  tileShapes,
  tileShapesAt,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';
import { FLIP_X, mapOf, tileLayer } from '../support/tiled.js';

const polygon = (...xy) => xy.flatMap((x, at) => (at % 2 ? [] : { x, y: xy[at + 1] }));
const edgesOf = (points) => points.map((to, at) => [points.at(at - 1), to]);
const areaOf = (points) => edgesOf(points).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0) / 2;
const totalArea = (shapes) => shapes.reduce((sum, { points }) => sum + areaOf(points), 0);
const contains = (points, { x, y }) =>
  edgesOf(points).filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)).length %
    2 ===
  1;
/** Left, bottom, right and top. */
const extentOf = (shapes) =>
  [Math.min, Math.max].flatMap((pick, side) =>
    ['x', 'y'].map((axis) =>
      pick(...shapes.flatMap(({ points, radius }) => points.map((point) => point[axis] + (side ? radius : -radius)))),
    ),
  );

const L = polygon(0, 0, 4, 0, 4, 12, 16, 12, 16, 16, 0, 16);
/** Gid 2 has a small box at its top left, and gid 3 an outline that crosses itself. */
const tileset = {
  tiles: [
    { id: 1, objectgroup: { objects: [{ width: 8, height: 4 }] } },
    { id: 2, objectgroup: { objects: [{ polygon: polygon(0, 0, 16, 12, 16, 0, 0, 16) }] } },
  ],
};
const objectOn = (object, options) =>
  mapOf([{ type: 'objectgroup', name: 'things', objects: [{ id: 7, ...object }] }], { tileset, ...options }).object(7);

test('the convex parts of a polygon cover each point inside it once, and none outside', () => {
  forSeeds(9, (seed) => {
    const random = new Random(seed);
    // Columns of whole heights give repeated and collinear points. Stars give slanting edges.
    const heights = Array.from({ length: 3 + (seed % 9) }, () => 1 + Math.floor(4 * random.next()));
    const columns = [...heights.flatMap((y, x) => polygon(x, y, x + 1, y)), ...polygon(heights.length, 0, 0, 0)];
    const star = [...heights, ...heights].map((radius, at, { length }) => {
      const angle = (2 * Math.PI * at) / length;
      return { x: 4 + radius * Math.cos(angle), y: 2 + radius * Math.sin(angle) };
    });
    for (const outline of [columns, star]) {
      const shapes = convexShapes(seed % 2 ? outline : outline.toReversed());
      for (const { points } of shapes) assert.equal(polygonShape(points).points, points);
      near(totalArea(shapes), Math.abs(areaOf(outline)));
      for (let count = 0; count < 20; count++) {
        const point = { x: 10 * random.next(), y: 6 * random.next() };
        assert.is(shapes.filter(({ points }) => contains(points, point)).length, Number(contains(outline, point)));
      }
    }
  });
});

test('a tile tells whether it has shapes from the collision editor', () => {
  assert.equal(
    [1, 2].map((gid) => objectOn({ gid, width: 16, height: 16 }).tile.hasShapes),
    [false, true],
  );
});

test('a convex polygon stays whole, and an L has two parts', () => {
  assert.equal(
    convexShapes(polygon(0, 0, 2, 0, 4, 0, 4, 0, 5, 3, 2, 5, -1, 3, 0, 0)).map(({ points }) => points.length),
    [5],
  );
  assert.is(convexShapes(L).length, 2);
});

test('an outline may touch itself, as one that reaches round a hole does', () => {
  near(totalArea(convexShapes(polygon(0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3))), 72);
});

test('convexShapes refuses an outline that is no polygon', () => {
  assert.throws(() => convexShapes(polygon(0, 0, 4, 4, 4, 0, 0, 4)), /convexShapes: the outline crosses itself/);
  assert.throws(() => convexShapes(polygon(0, 0, 2, 2, 6, 5, 6, 0, 2, 2, 0, 3)), /crosses itself/);
  assert.throws(() => convexShapes(polygon(4, 0, 4, 4, 1, 1, 4, 1, 3, 3, 0, 1)), /crosses itself/);
  assert.throws(() => convexShapes(polygon(0, 10, 6, -8, -10, 3, 10, 3, -6, -8)), /crosses itself/);
  assert.throws(() => convexShapes(polygon(0, 0, 1, 1, 3, 3)), /encloses no area/);
  assert.throws(() => convexShapes(polygon(0, 0, 1, NaN, 3, 3)), /y must be a finite number/);
  assert.throws(() => convexShapes(Array(10_001)), /at most 10000/);
});

test("a tile's shapes are measured from the centre of its image", () => {
  const map = mapOf([tileLayer(['1'])], { tileset });
  near(extentOf(tileShapes(map.tile('set', 0))), [-8, -8, 8, 8]);
  near(extentOf(tileShapes(map.tile('set', 1))), [-8, 4, 0, 8]);
});

test("a cell's shapes are in the layer's space, with its flips and the layer's offset", () => {
  const rows = [
    [0, FLIP_X + 2],
    [1, 3],
  ];
  const ground = mapOf([tileLayer(rows, { offsetx: 100, offsety: 10 })], { tileset }).tileLayer('ground');
  assert.equal(tileShapesAt(ground, 0, 0), []);
  near(extentOf(tileShapesAt(ground, 1, 0)), [124, 18, 132, 22]);
  near(extentOf(tileShapesAt(ground, 0, 1)), [100, -10, 116, 6]);
  assert.ok(tileShapesAt(ground, 1, 1).length > 0, 'a tile whose outline crosses itself still opens');
  assert.throws(() => tileShapesAt(ground, 0.5, 0), /tileShapesAt: column must be a whole number/);
});

test('each kind of object has the shapes of its outline', () => {
  const shapesOf = (object) => objectShapes(objectOn({ x: 10, y: 4, ...object }));
  near(extentOf(shapesOf({ width: 20, height: 8 })), [10, 52, 30, 60]);
  near(extentOf(shapesOf({ width: 20, height: 8, rotation: 90 })), [2, 40, 10, 60]);
  near(extentOf(shapesOf({ width: 20 })), [10, 60, 30, 60], 0.02);
  near(shapesOf({ ellipse: true, width: 8, height: 8 }), [{ radius: 4, points: [{ x: 14, y: 56 }] }]);
  near(extentOf(shapesOf({ ellipse: true, width: 600, height: 40 })), [10, 20, 610, 60], 0.5);
  near(totalArea(shapesOf({ capsule: true, width: 40, height: 10 })), 300 + 25 * Math.PI, 8);
  near(totalArea(shapesOf({ polygon: L })), 112);
  near(extentOf(shapesOf({ polyline: polygon(0, 0, 10, 0, 10, 5) })), [10, 55, 20, 60], 0.02);
  for (const none of [{ point: true }, {}, { text: { text: 'a' }, width: 9, height: 9 }])
    assert.equal(shapesOf(none), []);
  assert.throws(() => shapesOf({ polygon: polygon(0, 0, 4, 4, 4, 0, 0, 4) }), /object 7: the outline crosses itself/);
});

test('a rectangle on an isometric map is a diamond', () => {
  const object = objectOn({ x: 8, y: 8, width: 8, height: 8 }, { orientation: 'isometric', tileheight: 8 });
  near(extentOf(objectShapes(object)), [24, 16, 40, 24]);
  near(totalArea(objectShapes(object)), 64);
});

test("a tile object has its tile's shapes, scaled and flipped, wherever it is moved", () => {
  const object = objectOn({ gid: FLIP_X + 2, x: 10, y: 64, width: 32, height: 48 });
  near(extentOf(objectShapes(object)), [26, 36, 42, 48]);
  object.x += 5;
  near(extentOf(objectShapes(object)), [31, 36, 47, 48]);
  near(extentOf(objectShapes(objectOn({ gid: 1, x: 10, y: 64 }))), [10, 0, 26, 16]);
});

test('onTileChanged hears each real change, after the colliders, until it is stopped', () => {
  const { scene, root } = sceneRig();
  const ground = root.addChild(mapOf([tileLayer(['11'])], { tileset })).tileLayer('ground');
  const hits = () => collisionsOf(scene).queryPoint({ x: 28, y: 4 }).length;
  const heard = [];
  const stop = onTileChanged(ground, (column, row) => heard.push([column, row, hits()]));
  addTileColliders(ground);
  assert.is(hits(), 1);
  for (const gid of [1, 2]) ground.setTile(1, 0, gid);
  stop();
  ground.setTile(1, 0, 1);
  assert.equal(heard, [[1, 0, 0]]);
});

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

test('queries find the new shape of an object’s collider', () => {
  const { map, at, colliders } = rig();
  colliders.collidersOf(map.object('ball'))[0].shape = circleShape(400);
  assert.is(at({ x: 50, y: 350 }), 'ball');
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

test('addObjectColliders refuses bad input, and adds nothing', () => {
  const { map, layer, at } = rig(() => false);
  assert.throws(() => addObjectColliders(map), /addObjectColliders: expected a layer from map.objectLayer/);
  assert.throws(
    () => addObjectColliders(layer, ({ id }) => id < 2 || { solids: true }),
    /addObjectColliders: an option/,
  );
  assert.is(at({ x: 5, y: 5 }), '');
});

test.run();
