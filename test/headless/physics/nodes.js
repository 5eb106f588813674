import { boxShape, moveBy, rotateBy, SceneLayer, SceneNode, scaleTo } from 'hazel-web';
import { enablePhysics, physicsOf, RigidBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { library, NO_GRAVITY, physicsRig, placeOf } from '../../support/physics.js';

for (const flipX of [false, true])
  test(`a body under a moved, turned and scaled parent falls down the world, ${flipX ? 'mirrored' : 'unmirrored'}`, () => {
    const { add, ground, box, steps } = physicsRig();
    ground();
    const parent = add({ x: 100, y: 150, rotation: 0.3, scaleX: 2, scaleY: 2, flipX });
    const made = box(10, 20, { parent });
    const start = placeOf(made);
    steps(20);
    near(placeOf(made).x, start.x, 1e-3);
    steps(160);
    near(made.node.boundingBox.y, 50, 0.3);
    near(made.node.worldTransform.b, 0, 0.01);
    near(made.mass, 4, 1e-3);
  });

test('a flipped node mirrors its shape', () => {
  const { body, physics } = physicsRig();
  const made = body(0, 0, { shape: boxShape(10, 10, 50) });
  made.node.flipX = true;
  assert.equal(
    [50, -50].map((x) => physics.queryPoint({ x, y: 0 }).length),
    [0, 1],
  );
});

test('moving a node puts its body there, and keeps the velocity', () => {
  const { ball, steps } = physicsRig(NO_GRAVITY);
  const made = ball(0, 0, { velocity: { x: 60, y: 0 } });
  steps(7, 1 / 144);
  Object.assign(made.node, { x: 500, y: 20, rotation: 1 });
  assert.equal([made.position, made.angle, made.velocity], [{ x: 500, y: 20 }, 1, { x: 60, y: 0 }]);
});

test('moving a parent takes its bodies along, and they fall as fast as ever', () => {
  const { add, ball, steps } = physicsRig();
  const parent = add();
  const [inside, outside] = [ball(0, 0, { parent }), ball(-100, 0)];
  parent.runAction(moveBy(1, { x: 100, y: 50 }));
  steps(150, 1 / 144);
  near(placeOf(inside), { x: 100, y: outside.node.y + 50 }, 0.01);
});

test('a dynamic body under another moves on its own', () => {
  const { add, ball, steps } = physicsRig(NO_GRAVITY);
  const outer = ball(0, 0, { velocity: { x: 100, y: 0 }, angularVelocity: 2 });
  const middle = ball(0, 100, { parent: add({}, outer.node) });
  const inner = ball(0, 100, { parent: middle.node, velocity: { x: 0, y: 30 } });
  steps(144, 1 / 144);
  near(
    [outer, middle, inner].map(placeOf),
    [
      { x: 100, y: 0 },
      { x: 0, y: 100 },
      { x: 0, y: 230 },
    ],
    0.01,
  );
});

for (const type of ['kinematic', 'fixed'])
  test(`a ${type} body under a dynamic one goes with it`, () => {
    const { ball, steps } = physicsRig(NO_GRAVITY);
    const outer = ball(0, 0, { velocity: { x: 100, y: 0 } });
    const inner = ball(0, 100, { parent: outer.node, type });
    steps(60);
    near([inner.node.x, inner.node.y], [0, 100]);
    near(inner.position, { x: 100, y: 100 }, 2);
  });

for (const rate of [30, 60, 144])
  test(`a kinematic platform that an action moves carries a box, at ${rate} Hz`, () => {
    const { body, box, steps } = physicsRig();
    const lift = body(0, -10, { type: 'kinematic', shape: boxShape(200, 20), friction: 1 });
    const rider = box(0, 25, { friction: 1 });
    steps(rate, 1 / rate);
    lift.node.runAction(moveBy(2, { x: 100, y: 60 }));
    steps(rate, 1 / rate);
    for (let frame = 0; frame < 12; frame++) {
      steps(1, 1 / rate);
      near(rider.velocity, { x: 50, y: 30 }, 0.5);
      near(rider.node.y - lift.node.y, 35, 0.3);
    }
    steps(2 * rate, 1 / rate);
    assert.equal(
      [placeOf(lift), lift.position, lift.velocity],
      [
        { x: 100, y: 50 },
        { x: 100, y: 50 },
        { x: 0, y: 0 },
      ],
    );
  });

test('a kinematic paddle that an action turns hits a ball away', () => {
  const { body, ball, steps } = physicsRig(NO_GRAVITY);
  const paddle = body(0, 0, { type: 'kinematic', shape: boxShape(200, 10) });
  const made = ball(80, 30);
  steps(1);
  paddle.node.runAction(rotateBy(0.5, 1));
  steps(30);
  assert.ok(made.velocity.y > 100);
});

test('a kinematic body keeps a slow velocity, and moves its node', () => {
  const { box, steps } = physicsRig();
  const made = box(0, 0, { type: 'kinematic', velocity: { x: 1, y: 0 } });
  steps(120);
  near(placeOf(made), { x: 2, y: 0 }, 1e-3);
});

test('after skipSweep a teleported kinematic body throws nothing', () => {
  const { box, ball, steps } = physicsRig(NO_GRAVITY);
  const [wall, made] = [box(0, 0, { type: 'kinematic' }), ball(236, 0)];
  steps(1);
  wall.node.x = 200.5;
  wall.skipSweep();
  steps(5);
  near([wall.position.x, made.velocity.x], [200.5, 0]);
});

test('a detached node takes its body out, and brings back its velocity', () => {
  const { ball, root, physics, steps } = physicsRig(NO_GRAVITY);
  const made = ball(0, 0, { velocity: { x: 60, y: 0 } });
  steps(10);
  made.node.detach();
  steps(10);
  assert.equal(physics.bodies, []);
  root.addChild(made.node);
  steps(10);
  near(made.node.x, 20, 1e-3);
});

test('a node that shrinks to nothing drops out, and comes back as it grows', () => {
  const { ground, box, steps, physics } = physicsRig();
  ground();
  const made = box(0, 25);
  made.node.runAction(scaleTo(0.2, 0));
  steps(40);
  assert.not(physics.queryPoint(placeOf(made)).includes(made));
  Object.assign(made.node, { scaleX: 2, scaleY: 2, y: 80 });
  steps(60);
  near(made.node.y, 50, 0.3);
});

test('bodies may be added before enablePhysics, and before the scene is pushed', () => {
  const { app } = physicsRig();
  const scene = new SceneLayer();
  const body = scene.root.addChild(new SceneNode({ width: 9, height: 9 })).addComponent(new RigidBody());
  assert.is(enablePhysics(scene, library), physicsOf(scene));
  app.pushLayer(scene);
  app.step(0.1);
  assert.ok(body.node.y < 0);
});
