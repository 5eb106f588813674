import { boxShape, circleShape, convexShapes, polygonShape } from 'hazel-web';
import { capsuleShape, chainShape, RigidBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { GRAVITY, NO_GRAVITY, physicsRig, placeOf } from '../../support/physics.js';

const points = (...xy) => xy.flatMap((x, at) => (at % 2 ? [] : { x, y: xy[at + 1] }));

test('a body falls as gravity says, in the engine’s units', () => {
  const { ball, steps } = physicsRig();
  const body = ball(0, 0);
  steps(60);
  near(body.velocity, { x: 0, y: -GRAVITY }, 0.01);
  near(body.node.y, -GRAVITY / 2, 1.5);
});

test('the scale setting changes the default gravity and the mass', () => {
  const { box, physics } = physicsRig({ unitsPerMeter: 25 });
  near(physics.gravity.y, -9.81 * 25);
  near(box(0, 0, { density: 3 }).mass, 12, 1e-5);
});

const RESTING_HEIGHTS = {
  box: [boxShape(40, 20), 10],
  'box off centre': [boxShape(40, 20, 5, 30), -20],
  circle: [circleShape(12), 12],
  'upright capsule': [capsuleShape(20, 60), 30],
  'lying capsule': [capsuleShape(60, 20), 10],
  polygon: [polygonShape(points(-20, -5, 20, -5, 0, 25)), 5],
  'concave polygon': [convexShapes(points(-30, -15, -10, -15, 0, 0, 10, -15, 30, -15, 0, 20)), 15],
};
for (const [name, [shape, height]] of Object.entries(RESTING_HEIGHTS))
  test(`a ${name} comes to rest on the ground`, () => {
    const { body, ground, steps } = physicsRig();
    ground();
    const made = body(0, 50, { shape, fixedRotation: true });
    steps(80);
    near(made.node.y, height, 0.3);
  });

test('a ball falls into a concave shape', () => {
  const { body, ball, steps } = physicsRig();
  body(0, 0, {
    type: 'fixed',
    shape: convexShapes(points(-50, 0, 50, 0, 50, 80, 40, 80, 40, 10, -40, 10, -40, 80, -50, 80)),
  });
  const made = ball(0, 120);
  steps(80);
  near(made.node.y, 20, 0.3);
});

test('a box slides along a chain of points in one line without catching', () => {
  const { body, box, steps } = physicsRig();
  body(0, 0, {
    type: 'fixed',
    shape: chainShape(Array.from({ length: 40 }, (_, index) => ({ x: index * 16 - 50, y: 0 }))),
  });
  const made = box(0, 25, { friction: 0, velocity: { x: 100, y: 0 } });
  steps(120);
  near(placeOf(made), { x: 200, y: 25 }, 0.3);
});

test('a looped chain keeps a fast ball in', () => {
  const { body, ball, steps } = physicsRig(NO_GRAVITY);
  body(0, 0, { type: 'fixed', shape: chainShape(points(-99, -99, 99, -99, 99, 99, -99, 99), { loop: true }) });
  const made = ball(0, 0, { bounce: 1, friction: 0, velocity: { x: -3000, y: 1700 } });
  steps(120);
  assert.ok(Math.max(Math.abs(made.node.x), Math.abs(made.node.y)) < 99);
});

test('friction holds a box on a slope only while it exceeds the slope', () => {
  const slid = (friction) => {
    const { ground, box, steps } = physicsRig({ gravity: { x: 200, y: -500 } });
    ground({ friction });
    const made = box(0, 25, { friction });
    steps(60);
    return made.node.x > 1;
  };
  assert.equal([slid(0.35), slid(0.45)], [true, false]);
});

test('a bouncy ball rebounds from dead ground with its share of the speed', () => {
  const { ground, ball, steps } = physicsRig(NO_GRAVITY);
  ground();
  const made = ball(0, 50, { bounce: 0.6, velocity: { x: 0, y: -200 } });
  steps(30);
  near(made.velocity.y, 120, 0.5);
});

test('bodies meet only if each mask has the other’s group, which can change', () => {
  const { ground, ball, steps } = physicsRig();
  ground({ group: 0x8000, mask: ~4 });
  const balls = [ball(0, 10), ball(50, 10, { mask: 0x7fff }), ball(100, 10, { group: 4 })];
  const fallen = () => balls.map(({ node }) => node.y < 0);
  steps(45);
  assert.equal(fallen(), [false, true, true]);
  balls[0].mask = 1;
  steps(20);
  assert.equal(fallen(), [true, true, true]);
});

test('an impulse changes the velocity at once, and at a point the spin too', () => {
  const { box } = physicsRig();
  const made = box(100, 0, { density: 2 });
  made.applyImpulse({ x: 0, y: 100 }, { x: 125, y: 0 });
  near(made.velocity, { x: 0, y: 50 }, 1e-3);
  near(made.angularVelocity, (25 * 100) / ((2 * 5000) / 12), 1e-3);
  made.applyAngularImpulse(-2500);
  near(made.angularVelocity, 0, 1e-3);
});

test('a force at a point and a torque cancel as they should', () => {
  const { box, scene, steps } = physicsRig(NO_GRAVITY);
  const made = box(0, 0);
  scene.schedule(() => {
    made.applyForce({ x: 0, y: 100 }, { x: 10, y: made.position.y });
    made.applyTorque(-1000);
  });
  steps(60);
  near([made.velocity.y, made.angularVelocity], [100, 0], 0.01);
});

test('damping slows a body, and gravityScale scales its fall', () => {
  const { ball, steps } = physicsRig();
  const made = ball(0, 0, { gravityScale: 0, velocity: { x: 100, y: 0 }, angularVelocity: 10 });
  Object.assign(made, { linearDamping: 1, angularDamping: 2 });
  steps(60);
  near([made.velocity.x / 100, made.velocity.y, made.angularVelocity / 10], [1 / Math.E, 0, 1 / Math.E / Math.E], 0.01);
});

test('a node’s rotation counts whole turns', () => {
  const { ball, steps } = physicsRig(NO_GRAVITY);
  const made = ball(0, 0, { rotation: 20, angularVelocity: 10 });
  steps(120);
  near(made.node.rotation, 40, 0.05);
});

test('a resting body sleeps unless it may not, and a change of gravity wakes it', () => {
  const { ground, box, steps, physics } = physicsRig();
  ground();
  const bodies = [box(0, 25), box(100, 25, { canSleep: false })];
  steps(60);
  assert.equal([bodies[0].isSleeping, bodies[1].isSleeping], [true, false]);
  physics.gravity = { x: 0, y: 500 };
  steps(30);
  assert.ok(bodies[0].node.y > 50);
});

test('a body that is put to sleep hangs until it is woken', () => {
  const { ball, steps } = physicsRig();
  const made = ball(0, 0);
  made.sleep();
  steps(10);
  assert.is(made.node.y, 0);
  made.wake();
  steps(10);
  assert.ok(made.node.y < -5);
});

test('only a bullet is stopped by a thin moving body', () => {
  const passes = (bullet) => {
    const { body, ball, steps } = physicsRig(NO_GRAVITY);
    body(500, 0, { shape: boxShape(2, 400), density: 1000 });
    const made = ball(0, 0, { bullet, velocity: { x: 12000, y: 0 } });
    steps(10);
    return made.node.x > 600;
  };
  assert.equal([passes(false), passes(true)], [true, false]);
});

test('a body that gathers speed meets the fixed bodies as they are now', () => {
  const { body, steps } = physicsRig();
  const floor = (y) => body(0, y, { type: 'fixed', shape: boxShape(400, 0.5) });
  const [first, made] = [floor(-100), body(0, 0, { shape: circleShape(1) })];
  steps(60);
  first.node.removeFromParent();
  made.node.y = 0;
  floor(-400);
  steps(100);
  near(made.node.y, -398.75, 0.3);
});

test('a fixed body that is made dynamic starts with the velocity that it was given', () => {
  const { ball, steps } = physicsRig(NO_GRAVITY);
  const made = ball(0, 0, { type: 'fixed' });
  made.velocity = { x: 60, y: 0 };
  steps(10);
  made.type = 'dynamic';
  steps(10);
  near(made.node.x, 10, 1e-3);
  made.type = 'fixed';
  steps(10);
  near([made.node.x, made.velocity.x], [10, 0], 1e-3);
});

test('a disabled body leaves the simulation, and comes back where its node is', () => {
  const { ground, ball, box, steps } = physicsRig();
  ground();
  const [lower, upper] = [box(0, 25), ball(0, 60)];
  steps(60);
  lower.enabled = false;
  steps(40);
  near([lower.node.y, upper.node.y], [25, 10], 0.3);
  lower.node.x = 200;
  lower.node.y = 100;
  lower.enabled = true;
  steps(60);
  near(placeOf(lower), { x: 200, y: 25 }, 0.3);
});

test('fixtures have their own settings, and a sensor adds no mass to a solid', () => {
  const { body } = physicsRig();
  const made = body(0, 0, { shape: [boxShape(50, 50), { shape: boxShape(50, 50, 50), density: 3 }] });
  made.addFixture({ shape: circleShape(500), sensor: true });
  near(made.mass, 4, 1e-4);
  made.removeFixture(made.fixtures[1]);
  near(made.mass, 1, 1e-4);
});

test('a body takes its node’s rectangle, and follows the size', () => {
  const { add, ground, steps } = physicsRig();
  ground();
  const node = add({ y: 30, anchorY: 0.25 });
  node.addComponent(new RigidBody());
  Object.assign(node, { width: 60, height: 40 });
  steps(70);
  near(node.y, 10, 0.3);
  node.height = 20;
  steps(40);
  near(node.y, 5, 0.3);
});

test('a sleeping body falls once it is given gravity', () => {
  const { box, steps } = physicsRig();
  const crate = box(0, 0, { gravityScale: 0 });
  steps(60);
  crate.gravityScale = 1;
  steps(30);
  assert.ok(crate.node.y < -50);
});
