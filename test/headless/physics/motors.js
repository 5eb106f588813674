import { boxShape } from 'hazel-web';
import { HingeJoint, SliderJoint, WeldJoint } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { NO_GRAVITY, physicsRig } from '../../support/physics.js';

/** A level arm that is hinged to the world at its left end. */
function armRig(options, settings) {
  const rig = physicsRig(settings);
  const arm = rig.body(0, 0, { shape: boxShape(100, 10) });
  return { ...rig, arm, hinge: arm.node.addComponent(new HingeJoint({ anchor: { x: -50, y: 0 }, ...options })) };
}

test('a brake holds an arm against gravity, and the arm then sleeps', () => {
  const { arm, hinge, steps } = armRig({ motor: { speed: 0 } });
  steps(240);
  near(hinge.angle, 0, 0.01);
  assert.ok(arm.isSleeping);
});

test('a slow motor keeps its speed under a load', () => {
  const { hinge, steps } = armRig({ motor: { speed: 0.2 } });
  steps(120);
  near(hinge.angle, 0.4, 0.01);
});

test('a slow motor keeps its body awake until it stalls', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const piston = box(0, 0);
  const slider = piston.node.addComponent(
    new SliderJoint({ motor: { speed: 4, maxForce: 1000 }, limits: { min: 0, max: 8 } }),
  );
  steps(200);
  near(slider.travel, 8, 0.1);
  assert.ok(piston.isSleeping);
});

test('a servo goes to a target that is more than half a turn away', () => {
  for (const [limits, targets] of [
    [{ min: -2, max: 2 }, [1.7, -1.7]],
    [undefined, [4, -9]],
  ]) {
    const { hinge, steps } = armRig({ limits, anchor: undefined }, NO_GRAVITY);
    for (const target of targets) {
      hinge.motor = { target };
      steps(90);
      near(hinge.angle, target, 0.01);
    }
  }
});

test('under a mirrored parent, a hinge’s limits and motor count as the node’s rotation does', () => {
  const { add, box, steps } = physicsRig(NO_GRAVITY);
  const { node } = box(0, 0, { parent: add({ flipX: true }) });
  const hinge = node.addComponent(new HingeJoint({ limits: { min: 0, max: 1 }, motor: { speed: 3, maxForce: 1e5 } }));
  steps(60);
  near([hinge.angle, node.rotation], [1, 1], 0.01);
});

test('joined bodies at rest stay at rest when they are mirrored together', () => {
  for (const isNested of [false, true]) {
    const { add, box, steps } = physicsRig(NO_GRAVITY);
    const group = add({});
    const frame = box(0, 0, { parent: group, rotation: 0.2 });
    const part = box(80, 0, { parent: isNested ? frame.node : group, rotation: 0.5 });
    part.node.addComponent(new WeldJoint({ other: frame }));
    for (const flipX of [false, true, false]) {
      (isNested ? frame.node : group).flipX = flipX;
      steps(20);
      near([frame.node.rotation, part.node.rotation, frame.angularVelocity], [0.2, 0.5, 0], 0.01);
    }
  }
});

test('a hinge keeps its angle, whole turns too, when its body is mirrored', () => {
  const { add, box, steps } = physicsRig(NO_GRAVITY);
  const group = add({});
  const { node } = box(0, 0, { parent: group, rotation: 0.3 });
  const hinge = node.addComponent(new HingeJoint({ motor: { target: 4 } }));
  for (const flips of [{}, { flipX: true }, { flipX: false }, { flipY: true }]) {
    Object.assign(group, flips);
    steps(90);
    near([hinge.angle, node.rotation], [4, 4.3], 0.01);
  }
});

test('a soft servo stays awake until it arrives', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const slider = box(0, 0).node.addComponent(new SliderJoint({ motor: { target: 20, frequency: 0.2 } }));
  steps(600);
  near(slider.travel, 20, 0.1);
});

test('a slow hinge motor that has stalled lets its body sleep', () => {
  const { arm, steps } = armRig({ limits: { min: 0, max: 0.3 }, motor: { speed: 0.5, maxForce: 1e4 } }, NO_GRAVITY);
  steps(240);
  assert.ok(arm.isSleeping);
});

test('removing a body breaks the joints of its own node', () => {
  const { arm, steps } = armRig();
  const { node } = arm;
  steps(2);
  arm.remove();
  steps(2);
  assert.equal(node.components, []);
});

test('a servo that holds a load lets its body sleep', () => {
  const { arm, steps } = armRig({ motor: { target: 0.5 } });
  steps(300);
  assert.ok(arm.isSleeping);
});
