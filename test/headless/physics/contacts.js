import { boxShape, circleShape, moveBy } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { NO_GRAVITY, physicsRig } from '../../support/physics.js';

test('a contact has a point, a normal toward the other and the impulse, for both bodies', () => {
  const { ground, ball, steps } = physicsRig(NO_GRAVITY);
  const contacts = [];
  const onBegan = (_, contact) => contacts.push(contact);
  const [floor, made] = [ground({ onBegan }), ball(30, 50, { onBegan, bounce: 0.5, velocity: { x: 0, y: -120 } })];
  steps(40);
  const impulse = made.mass * 180;
  near(
    contacts.map(({ normal }) => normal),
    [
      { x: 0, y: 1 },
      { x: 0, y: -1 },
    ],
    1e-5,
  );
  for (const contact of contacts) near(contact, { point: { x: 30, y: 0 }, impulse }, 1);
  assert.is(contacts[1].fixture, made.fixtures[0]);
  assert.is(contacts[1].otherFixture, floor.fixtures[0]);
});

test('a body of several shapes begins and ends one contact, through sleep and a change of shape', () => {
  const { ground, body, logged, steps, heard } = physicsRig();
  const floor = ground(logged('ground'));
  const made = body(0, 15, { shape: [boxShape(20, 20, -20), boxShape(20, 20, 20)], ...logged('cart') });
  steps(80);
  assert.equal([made.isSleeping, made.touching, floor.touching], [true, [floor], [made]]);
  made.friction = 1;
  made.node.scaleX = 1.5;
  floor.bounce = 0.1;
  steps(5);
  assert.is(heard(), 'ground+cart cart+ground');
  made.velocity = { x: 0, y: 300 };
  steps(10);
  assert.equal([heard(), made.touching], ['ground-cart cart-ground', []]);
});

test('a sensor reports a body and lets it through', () => {
  const { box, ball, logged, steps, log } = physicsRig();
  const onBegan = (_, { isSensor, impulse, normal }) => log.push([isSensor, impulse, Math.round(normal.y)]);
  box(0, -60, { type: 'fixed', sensor: true, ...logged('zone'), onBegan });
  ball(0, 0, { name: 'ball' });
  steps(60);
  assert.equal(log, [[true, 0, 1], 'zone-ball']);
});

test('a fast body that crosses a sensor within a step begins, and then ends', () => {
  const { body, ball, logged, steps, heard } = physicsRig(NO_GRAVITY);
  body(500, 0, { type: 'fixed', sensor: true, shape: boxShape(2, 200), ...logged('line') });
  ball(0, 0, { name: 'shot', velocity: { x: 9000, y: 0 } });
  steps(10);
  assert.is(heard(), 'line+shot line-shot');
});

test('a fixed sensor hears a kinematic body', () => {
  const { box, logged, steps, heard } = physicsRig();
  box(100, 0, { type: 'fixed', sensor: true, ...logged('door') });
  box(0, 0, { type: 'kinematic', name: 'hero' }).node.runAction(moveBy(0.5, { x: 200, y: 0 }));
  steps(40);
  assert.is(heard(), 'door+hero door-hero');
});

test('a body’s sensor makes a contact apart from its solid shape', () => {
  const { ground, body, steps, log } = physicsRig();
  ground();
  const shape = [circleShape(10), { shape: boxShape(8, 20, 0, -10), sensor: true }];
  const note = (_, { fixture }) => log.push(made.fixtures.indexOf(fixture));
  const made = body(0, 40, { shape, onBegan: note, onEnded: note });
  steps(40);
  made.velocity = { x: 0, y: 200 };
  steps(10);
  assert.equal(log, [1, 0, 0, 1]);
});

test('a body that removes its node in a contact gets no more calls, and the other gets both', () => {
  const { ground, ball, logged, steps, heard, physics } = physicsRig();
  const made = ball(0, 10, { ...logged('ball'), onBegan: () => made.node.removeFromParent() });
  const floor = ground(logged('ground'));
  steps(5);
  assert.equal([heard(), physics.bodies], ['ground+ball ground-ball', [floor]]);
});

test('a body that is removed in a contact makes no further contact in that step', () => {
  const { ball, steps, log } = physicsRig(NO_GRAVITY);
  const onBegan = (other) => [log.push('hit'), other.node.removeFromParent()];
  for (const x of [-19, 19]) ball(x, 0, { onBegan });
  ball(0, 0);
  steps(2);
  assert.equal(log, ['hit']);
});

for (const [how, leave] of Object.entries({
  detached: ({ node }) => node.detach(),
  disabled: (body) => (body.enabled = false),
}))
  test(`a ${how} body’s contacts end for both`, () => {
    const { ground, ball, logged, steps, heard } = physicsRig();
    ground(logged('ground'));
    const made = ball(0, 10, logged('ball'));
    steps(60);
    leave(made);
    steps(2);
    assert.is(heard(), 'ground+ball ball+ground ground-ball ball-ground');
  });

test('removing the ground wakes what sleeps on it', () => {
  const { ground, box, steps } = physicsRig();
  const [floor, made] = [ground(), box(0, 25)];
  steps(60);
  floor.node.removeFromParent();
  steps(20);
  assert.ok(made.node.y < 0);
});

test('a handler’s error goes to the app, and the other handlers run', () => {
  const { ground, ball, logged, steps, heard } = physicsRig();
  ground({
    onBegan() {
      throw new Error('oops');
    },
  });
  ball(0, 10, logged('ball'));
  assert.throws(() => steps(1), /oops/);
  assert.is(heard(), 'ball+ground');
});

test('a handler sees the nodes where the step has put them, in a frame of many steps', () => {
  const { ground, ball, steps, log } = physicsRig(NO_GRAVITY);
  ground();
  const made = ball(0, 50, { bounce: 1, velocity: { x: 0, y: -120 }, onBegan: () => log.push(made.node.y) });
  steps(1, 0.9);
  near(log, [10], 2.1);
});
