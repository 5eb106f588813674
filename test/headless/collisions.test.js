import {
  Affine,
  addCollider,
  boxShape,
  Collider,
  CollisionWorld,
  circleShape,
  moveAndSlide,
  moveBy,
  polygonShape,
  Rect,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { boom } from '../support/spy.js';

const at = (x, y) => ({ x, y });
const box = boxShape(10, 10);
const ball = circleShape(5);
const wedge = polygonShape([at(-5, -5), at(-5, 5), at(5, -5)]);

/** The contact that a shape at the origin gets from another, or undefined. */
function contactOf(shape, other) {
  const world = new CollisionWorld();
  let seen;
  world.add(new Collider({ shape, onBegan: (_, contact) => (seen = structuredClone(contact)) }));
  world.add(new Collider(other));
  world.step();
  return seen;
}

test('each pair of shapes gives its normal and depth, and edges count', () => {
  const diagonal = at(Math.SQRT1_2, Math.SQRT1_2);
  near(contactOf(box, { shape: box, x: -8, y: 1 }), { normal: at(-1, 0), depth: 2, time: 1 });
  near(contactOf(box, { shape: box, y: 10 }), { normal: at(0, 1), depth: 0 });
  near(contactOf(ball, { shape: ball, x: 3, y: 4 }), { normal: at(0.6, 0.8), depth: 5 });
  near(contactOf(box, { shape: ball, x: 8, y: 8 }), { normal: diagonal, depth: 5 - Math.sqrt(18) });
  near(contactOf(wedge, { shape: ball, x: 3, y: 3 }), { normal: diagonal, depth: 5 - Math.sqrt(18) });
  near(contactOf(box, { shape: box, x: 12, rotation: Math.PI / 4 }), { normal: at(1, 0), depth: Math.sqrt(50) - 7 });
  assert.equal(
    [contactOf(box, { shape: ball, x: 9, y: 9 }), contactOf(wedge, { shape: box, x: 6, y: 6 })],
    [undefined, undefined],
  );
});

function arena() {
  const rig = sceneRig();
  const body = (name, options, settings) => {
    const node = rig.add({ name, width: 10, height: 10, ...options });
    const onBegan = (other, contact) =>
      rig.log.push(`${name}+${other.node.name}`) && settings?.react?.(node, other, contact);
    return Object.assign(node, {
      collider: addCollider(node, {
        onBegan,
        onEnded: (other) => rig.log.push(`${name}-${other.node.name}`),
        ...settings?.options,
      }),
    });
  };
  return { ...rig, body };
}

test("a collider follows its node's world transform and size, and a contact begins and ends once", () => {
  const { body, add, steps, heard } = arena();
  const a = body('a', { x: 100 });
  const arm = add({ rotation: Math.PI / 2, scaleX: 2 });
  const b = body('b', { x: 40 });
  b.detach();
  arm.addChild(b);
  steps(1);
  arm.rotation = 0;
  b.width = 15;
  steps(3);
  assert.equal([heard(), a.collider.touching.map(({ node }) => node.name)], ['a+b b+a', ['b']]);
  arm.flipX = true;
  near(b.collider.bounds, { x: -95, width: 30 });
  steps(2);
  assert.is(heard(), 'a-b b-a');
  assert.throws(() => (b.collider.x = 1), /Move the node/);
});

test('one bullet overlaps two enemies and its handler removes it: only the first is hit', () => {
  for (const bulletFirst of [true, false]) {
    const { body, steps, heard } = arena();
    const shoot = () =>
      body('bullet', {}, { options: { group: 1, mask: 2 }, react: (node) => node.removeFromParent() });
    if (bulletFirst) shoot();
    for (const name of ['first', 'second']) body(name, {}, { options: { group: 2, mask: 1 } });
    if (!bulletFirst) shoot();
    steps(3);
    assert.equal(heard().split(' ').sort(), ['bullet+first', 'first+bullet', 'first-bullet']);
  }
});

test('a bullet at 6,000 px/s hits a thin wall once, half-way through the step, before what lies behind it', () => {
  for (const shape of [circleShape(0), boxShape(0, 0)]) {
    const { body, steps, heard } = arena();
    body('far', { x: 80 });
    body('wall', { x: 51, width: 2 });
    let time;
    const react = (node, _, contact) => {
      time = contact.time;
      node.removeFromParent();
    };
    body('bullet', {}, { options: { shape, swept: true }, react }).runAction(moveBy(1, at(6000, 0)));
    steps(1);
    near(time, 0.5);
    assert.is(heard(), 'wall+bullet bullet+wall');
  }
});

test('a swept node that is placed after it is added, or that skips its sweep, meets nothing on the way', () => {
  const { body, steps, heard } = arena();
  body('wall', { x: 50 });
  const bullet = body('bullet', {}, { options: { swept: true } });
  bullet.x = 100;
  steps(1);
  bullet.x = 0;
  bullet.collider.skipSweep();
  steps(1);
  assert.is(heard(), '');
});

test('a handler that throws stops no other contact', () => {
  const { body, steps, heard } = arena();
  body('a', {}, { react: boom });
  body('b', {});
  assert.throws(() => steps(1), /boom/);
  assert.is(heard(), 'a+b b+a');
});

test('point, area and ray queries see colliders where they are now', () => {
  const world = new CollisionWorld();
  const all = [
    { shape: ball, x: 900 },
    { shape: box, x: 20, group: 2 },
    { shape: wedge, x: 80 },
  ].map((options) => world.add(new Collider(options)));
  const indices = (found) => found.map((each) => all.indexOf(each.collider ?? each));
  all[0].x = 50;
  assert.equal(
    [at(25, 5), at(54, 4), at(78, 0), at(83, 3)].map((point) => indices(world.queryPoint(point))),
    [[1], [], [2], []],
  );
  assert.equal(indices(world.queryRect(new Rect(25, 0, 20, 1))), [0, 1]);
  const hits = world.castRay(at(100, 3), at(0, 3));
  assert.equal(indices(hits), [2, 0, 1]);
  near(hits, [
    { point: at(77, 3), normal: at(Math.SQRT1_2, Math.SQRT1_2) },
    { point: at(54, 3), normal: at(0.8, 0.6) },
    { time: 0.75, normal: at(1, 0) },
  ]);
  assert.equal(indices(world.castShape(ball, at(0, 9), at(100, 9), 2)), [1]);
});

test('bad shapes and colliders are refused by name', () => {
  assert.throws(() => polygonShape([at(0, 0), at(9, 0), at(2, 2), at(0, 9)]), /not convex/);
  assert.throws(() => polygonShape([at(0, 0), at(1, 1), at(2, 2)]), /one line/);
  assert.throws(() => circleShape(-1), /radius must be/);
  assert.throws(() => new Collider({ shape: box, x: Number.NaN }), /collider.x must be/);
  assert.throws(() => new Collider({ shape: box, group: 'enemy' }), /group must be/);
  assert.throws(() => moveAndSlide(new Collider({ shape: box }), 1, 1), /in no world/);
});

function level(shape, start, solids) {
  const world = new CollisionWorld();
  for (const solid of solids) world.add(new Collider({ shape: box, solid: true, ...solid }));
  return world.add(new Collider({ shape, ...start }));
}

test('a walker crosses the seams of a tiled floor and of a tiled wall, and stops in the corner', () => {
  const floor = Array.from({ length: 20 }, (_, n) => at(190 - 10 * n, 0));
  const wall = Array.from({ length: 20 }, (_, n) => at(150, 10 + 10 * n));
  for (const shape of [box, ball]) {
    for (const pace of [2.5, 0.7]) {
      const walker = level(shape, at(0, 10), [...floor, ...wall]);
      for (let step = 1; step <= 50; step++)
        near(moveAndSlide(walker, pace, -1.3).moved, at(pace, 0), 1e-9, `step ${step}`);
      const { onFloor, onWall } = moveAndSlide(walker, 5000, -1);
      assert.equal([onFloor, onWall], [true, true]);
      for (let step = 0; step < 40; step++) moveAndSlide(walker, 1, 2.5);
      near(walker, at(140, 110), 1e-9);
    }
  }
});

test('a walker climbs a slope, is pushed out of a wall, and jumps up through a one-way platform', () => {
  const climber = level(ball, at(-20, 5), [{ shape: polygonShape([at(0, 0), at(100, 0), at(100, 50)]) }]);
  assert.ok(moveAndSlide(climber, 60, 0).onFloor && climber.y > 15);

  const stuck = level(box, at(3, 0), [at(0, 0)]);
  near(moveAndSlide(stuck, 0, 0).moved, at(7, 0));

  const jumper = level(box, at(0, -20), [{ solid: 'one-way' }]);
  assert.equal(
    [15, 15, 15, -50].map((rise) => moveAndSlide(jumper, 0, rise).onFloor),
    [false, false, false, true],
  );
  near(jumper.y, 10);
});

test('moveAndSlide moves a node by world units, under any parent', () => {
  const { add } = sceneRig();
  addCollider(add({ x: 50, width: 10, height: 500 }), { solid: true });
  const hero = add({ width: 5, height: 5 }, add({ rotation: Math.PI / 2, scaleX: 2, scaleY: 2 }));
  moveAndSlide(addCollider(hero), 100, 30);
  near(hero.localToWorld(at(0, 0)), at(40, 30));
});

test('a bullet moved in fixed updates is swept from its first step, and again on its way back', () => {
  const { scene, body, steps, heard } = arena();
  body('wall', { x: 51, width: 2 });
  const bullet = body('bullet', {}, { options: { swept: true } });
  scene.onFixedUpdate = () => (bullet.x = 100 - bullet.x);
  steps(2);
  assert.is(heard(), 'wall+bullet bullet+wall wall-bullet bullet-wall wall+bullet bullet+wall');
});

test('a detached node gets its endings', () => {
  const { root, body, steps, heard } = arena();
  const a = body('a', {});
  body('b', {});
  steps(1);
  a.detach();
  root.addChild(a);
  steps(1);
  assert.is(heard(), 'a+b b+a a-b b-a b+a a+b');
});

test('a walker sunk in a tiled floor comes up, touches it on landing, and can stand on a ramp', () => {
  const sunk = level(
    boxShape(6, 20),
    at(5, 9),
    [-10, 0, 10, 20].map((x) => at(x, 0)),
  );
  assert.is(moveAndSlide(sunk, 0, 0).onWall, false);
  near(sunk, at(5, 15));

  const world = new CollisionWorld();
  world.add(new Collider({ shape: boxShape(1000, 10), y: -5, solid: true }));
  const faller = world.add(new Collider({ shape: boxShape(10, 20), y: 24 }));
  moveAndSlide(faller, 0, -97);
  world.step();
  assert.is(faller.touching.length, 1);

  const stander = level(box, at(50, 40), [{ shape: polygonShape([at(0, 0), at(100, 0), at(100, 50)]) }]);
  for (let step = 0; step < 60; step++) moveAndSlide(stander, 0, -3, { gripFloors: true });
  near(stander, at(50, 32.5));
  assert.ok(moveAndSlide(stander, 2, -9, { gripFloors: true }).moved.y > 0);
});

/** A binding that follows a point. It reports a transform only after the point has moved. */
function bindingAt(x, y) {
  const transform = new Affine().set(1, 0, 0, 1, x, y);
  let hasMoved = true;
  return {
    transform,
    getTransform: () => (hasMoved ? ((hasMoved = false), transform) : undefined),
    moveBy(dx, dy) {
      transform.tx += dx;
      transform.ty += dy;
      hasMoved = true;
    },
  };
}

test('a collider takes its position, rotation and scale from a binding, and moveAndSlide moves the binding', () => {
  const world = new CollisionWorld();
  const binding = bindingAt(0, 0);
  binding.transform.set(0, 2, -2, 0, 0, 50);
  const body = world.add(new Collider({ shape: boxShape(10, 2), binding }));
  world.add(new Collider({ shape: boxShape(100, 20), solid: true }));
  assert.equal(Object.assign({}, body.bounds), { x: -2, y: 40, width: 4, height: 20 });
  assert.ok(moveAndSlide(body, 0, -100).onFloor);
  assert.equal([binding.transform.ty, body.y, body.node], [20, 20, undefined]);
});

test('a binding hears of remove, and not of detach', () => {
  let removals = 0;
  const binding = { ...bindingAt(0, 0), onRemoved: () => removals++ };
  const collider = new CollisionWorld().add(new Collider({ shape: circleShape(1), binding }));
  collider.detach();
  assert.is(removals, 0);
  collider.remove();
  assert.is(removals, 1);
});

test('a detached collider still gets its ending, and begins again when it is added', () => {
  const [world, log] = [new CollisionWorld(), []];
  const handlers = { onBegan: () => log.push('began'), onEnded: () => log.push('ended') };
  const body = world.add(new Collider({ shape: circleShape(1), ...handlers }));
  world.add(new Collider({ shape: circleShape(1) }));
  for (const change of [() => {}, () => body.detach(), () => world.add(body), () => body.remove()]) {
    change();
    world.step();
  }
  assert.equal(log, ['began', 'ended', 'began']);
});

/** An endless row of solid posts, 100 units apart. */
class Fence {
  posts = new Map();
  *collidersNear(area, motion) {
    const last = Math.ceil((area.right + Math.max(0, motion.x)) / 100);
    for (let index = Math.floor((area.x + Math.min(0, motion.x)) / 100); index <= last; index++) {
      if (!this.posts.has(index))
        this.posts.set(index, new Collider({ shape: boxShape(10, 10), x: index * 100, solid: true }));
      yield this.posts.get(index);
    }
  }
  releaseUnused(inUse) {
    for (const [index, post] of this.posts) if (!inUse.has(post)) this.posts.delete(index);
  }
}

test('a source’s colliders answer casts and stop moves without joining the world', () => {
  const world = new CollisionWorld();
  world.addSource(new Fence());
  const body = world.add(new Collider({ shape: boxShape(10, 10), x: 50 }));
  const hits = world.castRay({ x: 1e6 - 50, y: 0 }, { x: 1e6 + 150, y: 0 });
  assert.equal(
    hits.map(({ collider }) => collider.x),
    [1e6, 1e6 + 100],
  );
  assert.ok(moveAndSlide(body, 500, 0).onWall);
  world.step();
  assert.equal([body.x, world.colliders.length], [90, 1]);
});

test('a source’s colliders are in the world only near a collider with a handler, and leave with the source', () => {
  const [world, log] = [new CollisionWorld(), []];
  const fence = world.addSource(new Fence());
  const [onBegan, onEnded] = ['began', 'ended'].map((word) => (other) => log.push(`${word} ${other.x}`));
  const body = world.add(new Collider({ shape: circleShape(1), onBegan, onEnded }));
  for (const x of [0, 1, 5000]) {
    body.x = x;
    world.step();
  }
  assert.equal([world.queryPoint(body).length, [...fence.posts.keys()]], [2, [49, 50, 51]]);
  world.removeSource(fence);
  world.removeSource(fence);
  world.step();
  assert.equal([log, world.colliders.length], [['began 0', 'ended 0', 'began 5000', 'ended 5000'], 1]);
});

test('a wrong binding or source throws at the call', () => {
  const [world, shape] = [new CollisionWorld(), circleShape(1)];
  const { getTransform } = bindingAt(0, 0);
  assert.throws(() => new Collider({ shape, binding: null }), /binding: expected an object with a getTransform/);
  assert.throws(() => new Collider({ shape, binding: {} }), /binding: getTransform must be a function/);
  assert.throws(() => new Collider({ shape, binding: { getTransform, moveBy: 1 } }), /moveBy must be a function/);
  assert.throws(() => new Collider({ shape, x: 1, binding: { getTransform } }), /Leave out x, y and rotation/);
  const fixed = world.add(new Collider({ shape, binding: { getTransform } }));
  assert.throws(() => (fixed.x = 1), /collider.x: this collider follows a binding/);
  assert.throws(() => moveAndSlide(fixed, 1, 0), /binding has no moveBy/);
  assert.throws(() => world.addSource({}), /world.addSource: collidersNear must be a function/);
  const fence = world.addSource(new Fence());
  assert.throws(() => world.addSource(fence), /already in the world/);
});

test.run();
