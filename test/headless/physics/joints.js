import { boxShape, ClipNode, distance, SceneNode, TouchCancelledEvent } from 'hazel-web';
import {
  enableDragging,
  HingeJoint,
  RigidBody,
  RopeJoint,
  SliderJoint,
  SpringJoint,
  WeldJoint,
} from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { GRAVITY, NO_GRAVITY, physicsRig, placeOf } from '../../support/physics.js';

const at = (x, y = 0) => ({ x, y });

test('a hinge holds its anchor, and stops at a limit that counts from where it began', () => {
  const { body, steps } = physicsRig();
  const plank = body(0, 100, { shape: boxShape(10, 100), rotation: Math.PI / 2 });
  const hinge = plank.node.addComponent(new HingeJoint({ anchor: at(0, 50), limits: { min: -0.5, max: 0 } }));
  steps(90);
  near(hinge.angle, -0.5, 0.01);
  near(hinge.worldAnchors, [at(-50, 100), at(-50, 100)], 0.1);
  hinge.limits = undefined;
  plank.angularDamping = 8;
  steps(200);
  near(hinge.angle, -Math.PI / 2, 0.1);
});

test('a hinge’s motor reaches its speed against another body, and lets go when removed', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const [frame, wheel] = [box(0, 0, { rotation: 1 }), box(0, 0)];
  const hinge = wheel.node.addComponent(new HingeJoint({ other: frame, motor: { speed: 4 } }));
  steps(10);
  near([frame.angularVelocity, wheel.angularVelocity], [-2, 2], 0.01);
  hinge.motor = undefined;
  wheel.angularVelocity = 9;
  steps(10);
  near([frame.angularVelocity, wheel.angularVelocity], [-2, 9], 0.01);
});

test('a slider’s motor lifts only what its force can', () => {
  const travel = (maxForce) => {
    const { box, steps } = physicsRig();
    const motor = { speed: 50, maxForce };
    const options = { axis: at(1), motor, limits: { min: -10, max: 30 } };
    const slider = box(0, 0, { rotation: Math.PI / 2 }).node.addComponent(new SliderJoint(options));
    steps(90);
    near(placeOf(slider), at(0, slider.travel), 0.01);
    return slider.travel;
  };
  near([travel(0.9 * GRAVITY), travel(1.2 * GRAVITY)], [-10, 30], 0.3);
});

test('a motor with a target goes there', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const hinge = box(0, 0).node.addComponent(new HingeJoint({ motor: { target: 1 } }));
  steps(90);
  hinge.motor = { target: -2 };
  steps(60);
  near(hinge.angle, -2, 0.01);
});

test('a weld keeps two turned bodies as they stood', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const [first, second] = [box(0, 0, { rotation: 0.4, angularVelocity: 5 }), box(60, 10, { rotation: 2 })];
  const before = first.node.worldToLocal(placeOf(second));
  second.node.addComponent(new WeldJoint({ other: first }));
  steps(60);
  assert.ok(first.angle > 0.8);
  near([first.node.worldToLocal(placeOf(second)), second.angle - first.angle], [before, 1.6], 0.05);
});

test('a rope is slack until its length, which can change', () => {
  const { ball, steps } = physicsRig();
  const made = ball(0, -20);
  const rope = made.node.addComponent(new RopeJoint({ otherAnchor: at(0), length: 100 }));
  steps(10);
  near(made.velocity.y, -GRAVITY / 6, 0.01);
  steps(90);
  near(made.node.y, -100, 0.3);
  rope.length = 150;
  steps(60);
  near(made.node.y, -150, 0.3);
});

test('a spring takes its length from the start, and sags by its frequency whatever the mass', () => {
  const { ball, steps } = physicsRig();
  const springs = [1, 50].map((density) => {
    const other = ball(density * 30, 0, { type: 'fixed' });
    return ball(density * 30, -80, { density }).node.addComponent(
      new SpringJoint({ other, frequency: 1, dampingRatio: 1 }),
    );
  });
  steps(120);
  const y = -80 - GRAVITY / (4 * Math.PI * Math.PI);
  for (const { length, node } of springs) near([length, node.y], [80, y], 0.7);
});

test('a spring stops at its maxLength', () => {
  const { ball, steps } = physicsRig();
  const made = ball(0, -50);
  made.node.addComponent(new SpringJoint({ otherAnchor: at(0), frequency: 0.1, maxLength: 70 }));
  steps(60);
  near(made.node.y, -70, 0.3);
});

test('hinged bodies collide only if asked', () => {
  const touches = (collide) => {
    const { box, steps } = physicsRig(NO_GRAVITY);
    const made = box(0, 0);
    made.node.addComponent(new HingeJoint({ other: box(30, 0), collide }));
    steps(2);
    return made.touching.length;
  };
  assert.equal([touches(undefined), touches(true)], [0, 1]);
});

test('a joint waits for a detached body, and goes with a removed one', () => {
  const { ball, root, steps } = physicsRig();
  const [hook, made] = [ball(0, 0, { type: 'fixed' }), ball(0, -50)];
  const rope = made.node.addComponent(new RopeJoint({ other: hook }));
  steps(5);
  hook.node.detach();
  steps(10);
  assert.ok(made.node.y < -55);
  root.addChild(hook.node);
  steps(30);
  near(distance(placeOf(made), at(0)), 50, 0.5);
  hook.node.removeFromParent();
  assert.is(rope.isAdded, false);
});

test('a disabled joint holds nothing', () => {
  const { ball, steps } = physicsRig();
  const made = ball(0, 0);
  const hinge = made.node.addComponent(new HingeJoint());
  steps(60);
  hinge.enabled = false;
  steps(20);
  assert.ok(made.node.y < -20);
});

test('a joint’s anchors follow a scaled, mirrored parent', () => {
  const { add, box, steps } = physicsRig();
  const parent = add({ x: 50, scaleX: -2, scaleY: 2 });
  const [post, door] = [box(0, 0, { parent, type: 'fixed', rotation: 1 }), box(80, 0, { parent })];
  const hinge = door.node.addComponent(new HingeJoint({ other: post, anchor: at(-40) }));
  steps(30);
  near(hinge.worldAnchors, [at(-30), at(-30)], 0.2);
});

function dragRig(options) {
  const rig = physicsRig();
  const listener = enableDragging(rig.scene, options);
  rig.ground();
  const made = rig.box(100, 25);
  const send = (phase, point, id) => {
    const { x, y } = rig.scene.camera.worldToView(point);
    rig[phase](x, y, id);
  };
  return { ...rig, made, listener, touch: send };
}

test('a pointer drags a body by the point that it took, and the body settles there', () => {
  const { made, touch, steps } = dragRig();
  touch('begin', at(120, 45));
  touch('move', at(300, 200));
  steps(150);
  near(made.node.localToWorld(at(20, 20)), at(300, 200), 1.5);
  near(made.velocity, at(0), 8);
});

test('a margin lets a press that just misses a body take it, measured on the screen', () => {
  const isTaken = (options, miss) => {
    const { scene, made, touch, steps } = dragRig(options);
    scene.camera.zoom = 0.5;
    touch('begin', at(100, 50 + miss));
    touch('move', at(100, 250));
    steps(30);
    return made.node.y > 100;
  };
  assert.equal([isTaken({}, 30), isTaken({ margin: 20 }, 30), isTaken({ margin: 20 }, 50)], [false, true, false]);
  assert.throws(() => dragRig({ margin: -1 }), /enableDragging: margin/);
});

test('a drag does not pull a body through the ground', () => {
  const { made, touch, steps } = dragRig();
  touch('begin', at(100, 25));
  touch('move', at(100, -300));
  steps(60);
  assert.ok(made.node.y > 18, `${made.node.y}`);
});

const DRAG_ENDINGS = {
  'a release': ({ touch }) => touch('end', at(100, 200)),
  'a cancelled touch': ({ send }) => send(new TouchCancelledEvent(0, 0, 0)),
  'removing the listener': ({ listener }) => listener.remove(),
};
for (const [name, end] of Object.entries(DRAG_ENDINGS))
  test(`${name} lets a dragged body fall freely`, () => {
    const rig = dragRig();
    rig.touch('begin', at(100, 25));
    rig.touch('move', at(100, 200));
    rig.steps(60);
    end(rig);
    rig.steps(30);
    near(rig.made.velocity.y, -GRAVITY / 2, 3);
  });

test('a body that canDrag refuses stays, and a dragged one may be removed', () => {
  const { made, box, touch, steps } = dragRig({ canDrag: (body) => body !== made });
  const other = box(300, 25);
  touch('begin', at(100, 25), 0);
  touch('begin', at(300, 25), 1);
  steps(2);
  other.node.removeFromParent();
  for (const id of [0, 1]) touch('move', at(200, 200), id);
  steps(10);
  near(placeOf(made), at(100, 25), 0.3);
});

test('a dragged body stays under a still pointer as the camera moves', () => {
  const { made, scene, touch, steps } = dragRig();
  touch('begin', at(100, 25));
  scene.camera.y += 200;
  steps(120);
  near(placeOf(made), at(100, 225), 1.5);
});

test('a body is not dragged where a clip hides it', () => {
  const { root, touch, steps } = dragRig();
  const clip = root.addChild(new ClipNode({ x: 300, y: 0, width: 10, height: 10 }));
  const hidden = clip.addChild(new SceneNode({ x: 50, y: 30, width: 50, height: 50 })).addComponent(new RigidBody());
  const start = placeOf(hidden);
  touch('begin', start);
  touch('move', at(350, 300));
  steps(30);
  near(placeOf(hidden), start, 6);
});
