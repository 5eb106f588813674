import { addCollider, addTileColliders, boxShape, Component, collisionsOf, moveAndSlide, moveBy } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { BODIES, block, expectSlide, GRIP, GROUND, outline, terrain, times, Walker } from '../support/terrain.js';
import { mapOf, tileLayer } from '../support/tiled.js';

const RIDE = { ridePlatforms: true };

/** A walker at x = 0 on a platform whose top is at y = 0, and the other solids. */
function onPlatform({ shape = BODIES.box, solid = true, others = [], options } = {}) {
  const world = terrain([{ ...block(-50, -4, 50, 0), solid }, ...others]);
  const walker = new Walker(world, shape, 0, 0, options);
  walker.step(0);
  return { world, walker, body: walker.body, platform: world.colliders[0] };
}

test('a walker stays on a lift that rises or sinks, slowly or fast', () => {
  for (const shape of Object.values(BODIES)) {
    for (const solid of [true, 'one-way']) {
      for (const speed of [2 / 60, 2, 15, -2 / 60, -2, -15]) {
        const { walker, platform } = onPlatform({ shape, solid });
        times(20, () => {
          platform.y += speed;
          assert.is(walker.step(1).floor?.collider, platform, `${solid} at ${speed}`);
          near(walker.feet, platform.bounds.top);
        });
      }
    }
  }
});

test('a walker that is put on a lift rides it from its first move', () => {
  for (const speed of [8, -8]) {
    const world = terrain([{ ...block(-50, -4, 50, 0), solid: 'one-way' }]);
    const walker = new Walker(world, BODIES.box, 0, 0);
    world.colliders[0].y += speed;
    expectSlide(walker.step(0), { onFloor: true, moved: { y: speed } });
  }
});

test('a walker that is put on the only collider of a scene rides it from its first move', () => {
  const { add, steps } = sceneRig();
  const lift = addCollider(add({ width: 100, height: 10 }), { solid: true }).node;
  steps(2);
  const body = addCollider(add({ y: 15 }), { shape: BODIES.box });
  lift.y -= 2;
  expectSlide(moveAndSlide(body, 0, -0.1, GRIP), { onFloor: true, moved: { y: -2 } });
});

test('a move in another world changes nothing for a walker on a moving tile layer', () => {
  const heights = [false, true].map((hasOther) => {
    const { scene, root } = sceneRig();
    const map = root.addChild(mapOf([tileLayer(['....', '....', '1111'])]));
    addTileColliders(map.tileLayer('ground'), { solid: 'one-way' });
    const walker = new Walker(collisionsOf(scene), BODIES.box, 24, 16);
    walker.step(0);
    map.y += 8;
    collisionsOf(scene).queryPoint({ x: 24, y: 16 });
    if (hasOther) onPlatform();
    map.y += 1;
    walker.step(0);
    return walker.feet;
  });
  near(heights, [25, 25]);
});

test('a jump leaves a lift that is rising or sinking', () => {
  for (const solid of [true, 'one-way']) {
    for (const speed of [1, -1]) {
      const { body, platform } = onPlatform({ solid });
      platform.y += speed;
      expectSlide(moveAndSlide(body, 0, 4, GRIP), { onFloor: false });
    }
  }
});

test('a rising one-way platform holds a body without gripFloors, and catches one that is falling', () => {
  const { walker, platform } = onPlatform({ solid: 'one-way', options: { gripFloors: false } });
  walker.body.y += 50;
  times(20, () => ((platform.y += 12), walker.step(0)));
  near(walker.feet, 240);
});

test('a walker rides nodes that actions, updates or fixed updates move, before or after it', () => {
  const hook = (node, name, run) => node.addComponent(Object.assign(new Component(), { [name]: run }));
  const drives = {
    action: (lift, rise) => lift.runAction(moveBy(1, { x: 30, y: rise })),
    onUpdate: (lift, rise) => hook(lift, 'onUpdate', (dt) => ((lift.x += 30 * dt), (lift.y += rise * dt))),
    onFixedUpdate: (lift, rise) => hook(lift, 'onFixedUpdate', (dt) => ((lift.x += 30 * dt), (lift.y += rise * dt))),
  };
  for (const [name, drive] of Object.entries(drives)) {
    for (let variant = 0; variant < 8; variant++) {
      const { add, steps } = sceneRig();
      const [lift, hero] = [add({}), add({})];
      addCollider(lift, { shape: boxShape(40, 4, 0, -2), solid: 'one-way' });
      const body = addCollider(hero, { shape: boxShape(10, 20, 0, 10) });
      const floors = [];
      const move = () => floors.push(moveAndSlide(body, 0, -0.25, { ...GRIP, ...RIDE }).onFloor);
      move();
      const starts = [
        () => hook(hero, variant & 2 ? 'onUpdate' : 'onFixedUpdate', move),
        () => drive(lift, variant & 4 ? 200 : -200),
      ];
      for (const start of variant & 1 ? starts : starts.toReversed()) start();
      steps(12, 1 / 45);
      move();
      assert.ok(floors.length > 12 && floors.every(Boolean) && lift.x > 5, `${name} ${variant}`);
      near(hero, { x: lift.x, y: lift.y });
    }
  }
});

test('a walker rides a tile layer that moves, across its seams', () => {
  const { scene, root } = sceneRig();
  const map = root.addChild(mapOf([tileLayer(['1....1', '111111'])]));
  addTileColliders(map.tileLayer('ground'));
  const walker = new Walker(collisionsOf(scene), BODIES.box, 24, 16, RIDE);
  walker.step(0);
  times(60, (index) => {
    map.x += 3;
    map.y += index < 30 ? 4 : -6;
    expectSlide(walker.step(1), { onFloor: true, crushed: false });
    near([walker.body.x - map.x, walker.feet - map.y], [Math.min(75, 25 + index), 16]);
  });
});

test('only ridePlatforms carries sideways, and a game that carries its hero itself is not doubled', () => {
  const after = (options, carry) => {
    const { walker, platform } = onPlatform({ options });
    times(10, () => ((platform.x += 2), (platform.y += 1), carry(walker)));
    return [walker.body.x, walker.feet];
  };
  const stand = (walker) => walker.step(0);
  const byArgument = ({ body }) => moveAndSlide(body, 2, 0.75, GRIP);
  const byPosition = (walker) => ((walker.body.x += 2), (walker.body.y += 1), walker.step(0));
  near(after({}, stand), [0, 10]);
  near(after(RIDE, stand), [20, 10]);
  near(after(RIDE, byPosition), [20, 10]);
  near(after({}, byArgument)[0], 20);
});

test('a turning platform swings its rider round, and one that flips does not', () => {
  for (const solid of [true, 'one-way']) {
    const { walker, platform } = onPlatform({ shape: BODIES.circle, solid, options: RIDE });
    walker.step(40);
    times(50, () => ((platform.rotation += 0.01), assert.ok(walker.step(0).onFloor)));
    near(walker.body.x, 40 * Math.cos(0.5), 1.5);
  }
  const { add, scene } = sceneRig();
  const raft = add({ width: 100, height: 4 });
  addCollider(raft, { solid: true });
  const walker = new Walker(collisionsOf(scene), BODIES.box, 8, raft.boundingBox.top, RIDE);
  walker.step(0);
  raft.flipX = true;
  expectSlide(walker.step(0), { onFloor: true, moved: { x: 0 } });
});

test('nothing is carried after a jump, a teleport of either, or the removal of the platform', () => {
  const movedAfter = (change, y = -0.25) => {
    const rig = onPlatform();
    Object.assign(rig.platform, { x: 3, y: -5 });
    change(rig);
    return moveAndSlide(rig.body, 0, y, { ...GRIP, ...RIDE }).moved;
  };
  const nothing = () => {};
  near(movedAfter(nothing), { x: 3, y: -3 });
  near(movedAfter(nothing, 4), { x: 0, y: 4 });
  for (const change of [
    ({ body }) => (body.x += 20),
    ({ platform }) => (platform.y -= 200),
    ({ platform }) => platform.remove(),
    ({ platform }) => (platform.solid = false),
  ])
    near(movedAfter(change), { x: 0, y: -0.25 });
});

test('a wall scrapes a rider off, and the ground takes it from a lift that sinks past', () => {
  const scraped = onPlatform({ others: [block(10, 1, 20, 50)], options: RIDE });
  times(10, () => ((scraped.platform.x += 2), assert.not(scraped.walker.step(0).crushed)));
  near(scraped.body.x, 5);
  const { walker, platform } = onPlatform({ others: [block(2, -30, 90, -10)] });
  times(10, () => ((platform.y -= 3), assert.ok(walker.step(0).onFloor)));
  near(walker.feet, -10);
});

test('a walker drops through a one-way lift that sinks faster than it starts to fall', () => {
  const { walker, platform, body } = onPlatform({ solid: 'one-way' });
  moveAndSlide(body, 0, -0.25, { ...GRIP, dropThrough: true });
  times(30, () => ((platform.y -= 2), assert.not(walker.step(0).onFloor)));
});

test('a thin, fast wall pushes a walker ahead of it, also up a ramp', () => {
  for (const shape of Object.values(BODIES)) {
    const world = terrain([block(-21, 0, -20, 300), GROUND, outline(40, 0, 240, 0, 240, 100)]);
    const [wall] = world.colliders;
    const walker = new Walker(world, shape, 0, 0);
    times(20, () => ((wall.x += 9), expectSlide(walker.step(0), { onFloor: true, crushed: false })));
    near(walker.body.x, 165);
  }
});

test('a walker squeezed by a wall or a lift is crushed, and is not pushed through what holds it', () => {
  const world = terrain([block(-20, 0, -10, 30), GROUND, block(10, 0, 11, 500)]);
  const walker = new Walker(world, BODIES.box, 0, 0);
  walker.step(0);
  const crushes = times(3, () => ((world.colliders[0].x += 4), walker.step(0).crushed));
  assert.equal([crushes, walker.body.x], [[false, false, true], 5]);

  const lifted = onPlatform({ others: [block(-500, 25, 500, 26)] });
  assert.equal(
    times(3, () => ((lifted.platform.y += 2), lifted.walker.step(0).crushed)),
    [false, false, true],
  );
  assert.ok(lifted.body.bounds.top <= 25 && lifted.walker.feet > 0);
});

test('a walker under a wide press stays where it is crushed, until the press lifts', () => {
  const world = terrain([block(-400, 21, 400, 60), GROUND]);
  const walker = new Walker(world, BODIES.box, 0, 0);
  walker.step(0);
  const crushes = [-4, -4, 0, 8].map((rise) => ((world.colliders[0].y += rise), walker.step(0).crushed));
  assert.equal([crushes, walker.body.x, walker.feet], [[true, true, true, false], 0, 0]);
});

test.run();
