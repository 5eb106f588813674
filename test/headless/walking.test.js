import {
  addCollider,
  addTileColliders,
  boxShape,
  Collider,
  CollisionWorld,
  circleShape,
  collisionsOf,
  moveAndSlide,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import {
  BODIES,
  block,
  expectSlide,
  GRIP,
  GROUND,
  outline,
  RAMP_TILES,
  terrain,
  times,
  Walker,
} from '../support/terrain.js';
import { FLIP_X, mapOf, tileLayer } from '../support/tiled.js';

/** A test for each shape of body. */
function testBodies(name, run) {
  test(name, () => {
    for (const [kind, shape] of Object.entries(BODIES)) {
      try {
        run(shape);
      } catch (error) {
        throw Object.assign(error, { message: `${kind}: ${error.message}` });
      }
    }
  });
}

/** Level, down at 45 degrees, straight up again, straight down again, and level. */
const HILLS = [
  block(-100, -200, 0, 0),
  outline(0, 0, 60, -60, 60, -200, 0, -200),
  outline(60, -60, 120, 0, 120, -200, 60, -200),
  outline(120, 0, 180, -60, 180, -200, 120, -200),
  block(180, -200, 400, -60),
];

testBodies('a walker never leaves the floor on ramps, crests and valleys, at any speed', (shape) => {
  for (const speed of [0.3, 100 / 60, 7, 25]) {
    const walker = new Walker(terrain(HILLS), shape, -20, 0);
    for (const [way, end] of [
      [1, 220],
      [-1, -20],
    ])
      for (let count = 0; (end - walker.body.x) * way > 0; count++)
        assert.ok(walker.step(way * speed).onFloor && count < 2000, `at ${walker.body.x}, going ${way * speed}`);
  }
});

testBodies('a walker never leaves a hill of ramp tiles', (shape) => {
  const { scene, root } = sceneRig();
  const down = FLIP_X + 2;
  const rows = [[0, 0, 0, 2, down, 0, 0, 0, 0, 0], [0, 0, 2, 1, 1, down, 2, down, 0, 0], Array(10).fill(1)];
  addTileColliders(root.addChild(mapOf([tileLayer(rows)], { tileset: { tiles: RAMP_TILES } })).tileLayer('ground'));
  for (const speed of [1, 100 / 60, 4, -1, -2.3]) {
    const walker = new Walker(collisionsOf(scene), shape, speed > 0 ? 8 : 152, 16);
    for (let count = 0; Math.abs(walker.body.x - 80) <= 72; count++) {
      const { onFloor, onWall } = walker.step(speed);
      assert.ok(onFloor && !onWall && count < 400, `at ${walker.body.x}, going ${speed}`);
    }
  }
});

testBodies('a jump leaves the floor, however small', (shape) => {
  const { body } = new Walker(terrain(HILLS), shape, -20, 0);
  assert.ok(moveAndSlide(body, 0, -1, GRIP).onFloor);
  assert.not(moveAndSlide(body, 1, 0.5, GRIP).onFloor);
  expectSlide(moveAndSlide(body, 1, -0.1, GRIP), { onFloor: false, moved: { y: -0.1 } });
});

test('a teleport to just above the floor does not snap', () => {
  const walker = new Walker(terrain([GROUND]), BODIES.box, 0, 0);
  walker.step(0);
  walker.body.y += 1;
  expectSlide(walker.step(1), { onFloor: false, moved: { y: -0.25 } });
});

test('a walker steps down a little, falls off a cliff at any speed, and floorSnap sets the limit', () => {
  const staysOn = (drop, speed, options) => {
    const walker = new Walker(terrain([block(-50, -90, 0, 0), block(0, -90, 500, -drop)]), BODIES.box, -5, 0, options);
    times(Math.ceil(11 / speed), () => walker.step(speed));
    return walker.step(speed).onFloor;
  };
  assert.equal([staysOn(4, 2), staysOn(12, 2), staysOn(12, 40)], [true, false, false]);
  assert.equal([staysOn(12, 2, { floorSnap: 12 }), staysOn(4, 2, { floorSnap: 0 })], [true, false]);
});

const STEEP = outline(20, 0, 60, 0, 60, 100);

testBodies('pushing into a slope too steep to stand on leaves the walker on the floor', (shape) => {
  for (const slope of [STEEP, outline(20, 0, 120, 0, 120, 104)]) {
    const walker = new Walker(terrain([slope, GROUND]), shape, 0, 0);
    times(40, () => expectSlide(walker.step(3), { onFloor: true, moved: { y: 0 } }));
    assert.ok(walker.step(3).onWall);
  }
});

testBodies('a walker slides down a steep slope though it pushes into it, and a jump gains nothing there', (shape) => {
  const walker = new Walker(terrain([STEEP, GROUND]), shape, 40, 80);
  times(60, () => assert.ok(walker.step(3).moved.y <= 0));
  near(walker.feet, 0);
  times(5, () => near(moveAndSlide(walker.body, 9, 1, GRIP).moved.y, 1));
});

test('maxFloorAngle sets the steepest floor', () => {
  const climbs = (degrees, options) => {
    const ramp = outline(10, 0, 110, 0, 110, 100 * Math.tan((degrees * Math.PI) / 180));
    const walker = new Walker(terrain([GROUND, ramp]), BODIES.box, 0, 0, options);
    times(30, () => assert.ok(walker.step(2).onFloor));
    return walker.feet > 1;
  };
  assert.equal([climbs(45), climbs(46)], [true, false]);
  assert.equal(
    [60, 61].map((degrees) => climbs(degrees, { maxFloorAngle: Math.PI / 3 })),
    [true, false],
  );
  assert.not(climbs(31, { maxFloorAngle: Math.PI / 6 }));
});

testBodies('a resting body that moves by nothing is on the floor, and the result names that floor', (shape) => {
  for (const options of [{}, GRIP]) {
    for (const solid of [true, 'one-way']) {
      const world = terrain([{ ...GROUND, solid }]);
      const { body } = new Walker(world, shape, 0, 0);
      const { onFloor, floor, hits, moved } = moveAndSlide(body, 0, 0, options);
      assert.equal([onFloor, floor.normal, hits, moved], [true, { x: 0, y: 1 }, [], { x: 0, y: 0 }]);
      assert.is(floor.collider, world.colliders[0]);
      body.y += 0.01;
      expectSlide(moveAndSlide(body, 0, 0, options), { onFloor: false, floor: undefined });
    }
  }
});

testBodies('stepHeight takes a walker up and down stairs, but not up a higher ledge or a steep slope', (shape) => {
  const stairs = [GROUND, block(20, 0, 200, 6), block(40, 6, 200, 12)];
  for (const barrier of [block(80, 12, 200, 18.5), outline(80, 12, 120, 12, 120, 100)]) {
    const walker = new Walker(terrain([...stairs, barrier]), shape, 0, 0, { stepHeight: 6 });
    times(120, () => assert.ok(walker.step(0.8).onFloor));
    near(walker.feet, 12);
    times(120, () => assert.ok(walker.step(-0.8).onFloor));
    near(walker.feet, 0);
  }
});

testBodies('a walker neither sticks nor speeds up on stairs, however long or short its moves', (shape) => {
  for (const depth of [4, 8, 16]) {
    const stairs = times(40, (at) => block(10 + depth * at, 5 * at, 1000, 5 * at + 5));
    for (const speed of [0.25, 3, 20]) {
      const walker = new Walker(terrain([GROUND, ...stairs]), shape, 0, 0, { stepHeight: 6 });
      times(120 / speed, () => walker.step(speed));
      assert.ok(walker.body.x > 70 && walker.body.x < 125, `at ${speed} on steps ${depth} deep: ${walker.body.x}`);
    }
  }
});

testBodies('a walker that is wedged against a steep slope stands on a floor', (shape) => {
  for (const other of [outline(0, 0, 50, 100, 50, 0), block(0, 0, 50, 100)]) {
    const walker = new Walker(terrain([outline(0, 0, -50, 100, -50, 0), other]), shape, -10, 60);
    times(60, () => walker.step(0));
    for (const speed of [0, 1, -1]) assert.equal(walker.step(speed).floor?.normal, { x: 0, y: 1 });
  }
});

test('a step is no wall, and is not taken in the air, under a low ceiling, or by default', () => {
  const meetsWall = (feet, solids, options) =>
    new Walker(terrain([GROUND, block(8, 0, 50, 4), ...solids]), BODIES.box, 0, feet, options).step(6).onWall;
  const steps = { stepHeight: 5 };
  assert.equal(
    [meetsWall(0, [], steps), meetsWall(2, [], steps), meetsWall(0, [block(-50, 23, 50, 30)], steps), meetsWall(0, [])],
    [false, true, true, true],
  );
});

testBodies('no small overlap from above drops a body through a one-way platform', (shape) => {
  for (const overlap of [1e-5, 0.03, 2]) {
    for (const options of [{}, GRIP]) {
      const walker = new Walker(terrain([{ ...GROUND, solid: 'one-way' }]), shape, 0, -overlap);
      assert.ok(moveAndSlide(walker.body, 0, -0.25, options).onFloor);
      near(walker.feet, 0);
    }
  }
});

test('a jump that falls just short of the top of a one-way platform comes back down', () => {
  const walker = new Walker(terrain([GROUND, { ...block(-50, 26, 50, 30), solid: 'one-way' }]), BODIES.box, 0, 0);
  moveAndSlide(walker.body, 0, 29.5, GRIP);
  times(30, () => walker.step(0));
  near(walker.feet, 0);
});

testBodies('dropThrough falls through one row of one-way platforms, and through nothing solid', (shape) => {
  const row = (top) => times(12, (at) => ({ ...block(8 * at - 16, top - 4, 8 * at - 8, top), solid: 'one-way' }));
  for (const firstFall of [0, -0.25]) {
    const walker = new Walker(terrain([GROUND, ...row(30), ...row(60)]), shape, 0, 60);
    for (const landing of [30, 0, 0]) {
      walker.step(0);
      assert.is(moveAndSlide(walker.body, 1, firstFall, { ...GRIP, dropThrough: true }).onFloor, walker.feet < 1);
      times(25, () => walker.step(1));
      near(walker.feet, landing);
    }
    moveAndSlide(walker.body, -walker.body.x, 70, GRIP);
    times(25, () => walker.step(0));
    near(walker.feet, 60);
  }
});

testBodies('each bump into a solid begins one contact, whatever the shapes and the angle', (shape) => {
  for (const other of Object.values(BODIES)) {
    const world = terrain([{ shape: other }]);
    const calls = { began: 0, ended: 0 };
    const body = world.add(new Collider({ shape, onBegan: () => calls.began++, onEnded: () => calls.ended++ }));
    times(20, (index) => {
      Object.assign(body, { x: -15 - index / 7, y: index / 3 - 3 });
      world.step();
      assert.is(moveAndSlide(body, 14, 0).hits.length > 0, true);
      world.step();
    });
    assert.equal(calls, { began: 20, ended: 19 });
  }
});

test('a circle that slides round another has one contact, and a round tile that it glances off is heard', () => {
  const log = [];
  const handlers = { onBegan: (_, { normal }) => log.push(Math.sign(normal.x)), onEnded: () => log.push('ended') };
  const world = terrain([{ shape: circleShape(20) }]);
  const body = world.add(new Collider({ shape: circleShape(5), x: -40, y: 3, ...handlers }));
  times(80, () => (moveAndSlide(body, 2, 0), world.step()));
  assert.equal(log.splice(0), [1, 'ended']);

  const { root, add, steps } = sceneRig();
  const tiles = [{ id: 0, objectgroup: { objects: [{ ellipse: true, width: 16, height: 16 }] } }];
  addTileColliders(root.addChild(mapOf([tileLayer(['1'])], { tileset: { tiles } })).tileLayer('ground'));
  moveAndSlide(addCollider(add({ x: -20, y: 18 }), { shape: circleShape(5), ...handlers }), 200, 0);
  steps(2);
  assert.equal(log, [1, 'ended']);
});

testBodies('a cast away from a wall that the shape rests on hits nothing, and a cast into it hits at once', (shape) => {
  for (const wall of [block(20, -50, 30, 50), outline(5, -50, 60, -50, 60, 50), { shape: circleShape(20), x: 50 }]) {
    const world = terrain([wall]);
    const [{ point, normal }] = world.castShape(shape, { x: 0, y: 0 }, { x: 100, y: 0 });
    const timesOf = (length) =>
      world
        .castShape(shape, point, { x: point.x + normal.x * length, y: point.y + normal.y * length })
        .map(({ time }) => time);
    assert.equal(timesOf(10), []);
    near(timesOf(-10), [0]);
  }
  assert.equal(terrain([GROUND]).castRay({ x: 0, y: 0 }, { x: 3, y: 9 }), []);
});

test('a circle that squeezes past one corner does not dig into the wall opposite', () => {
  const world = terrain([outline(80, 16, 96, 16, 96, 32), block(112, 16, 128, 32)]);
  const body = world.add(new Collider({ shape: circleShape(8), x: 104.00000032463035, y: 32.00227905363043 }));
  moveAndSlide(body, -2, -3.75, GRIP);
  near(body.x, 104, 1e-5);
});

test('a collider stops moves as soon as it is made solid, also if a subclass declares the field', () => {
  class Door extends Collider {
    solid = false;
  }
  for (const Kind of [Collider, Door]) {
    const world = terrain([GROUND]);
    const door = world.add(new Kind({ shape: boxShape(10, 100), x: 30 }));
    const walker = new Walker(world, BODIES.box, 0, 0);
    times(20, () => walker.step(0));
    door.solid = true;
    assert.ok(walker.step(100).onWall && Object.assign({}, door).solid);
    door.solid = false;
    assert.not(walker.step(100).onWall);
  }
});

test('a wrong option throws at the call, and moves nothing', () => {
  const body = new CollisionWorld().add(new Collider({ shape: BODIES.box }));
  for (const [options, message] of [
    [{ maxFloorAngle: 45 }, /maxFloorAngle must be in radians.* 45/],
    [{ ...GRIP, floorSnap: -1 }, /floorSnap must be a finite number, 0 or more/],
    [{ ...GRIP, stepHeight: Number.NaN }, /stepHeight must be/],
    [null, /expected an object of options/],
    [{ ridePlatforms: true }, /ridePlatforms .* Add gripFloors: true/],
  ])
    assert.throws(() => moveAndSlide(body, 5, 5, options), message);
  assert.equal([body.x, body.y], [0, 0]);
});

test.run();
