import { boxShape, circleShape, polygonShape, SceneLayer } from 'hazel-web';
import * as lib from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { library, physicsRig } from '../../support/physics.js';
import { sceneRig } from '../../support/scene.js';

const { RigidBody, HingeJoint, chainShape } = lib;
const at = (x, y = 0) => ({ x, y });
const line = () => chainShape([at(0), at(9)]);

test('a scene may have an addSystem and a componentsOf of its own', () => {
  const { scene, add, steps } = sceneRig();
  scene.addSystem = scene.componentsOf = () => assert.unreachable('the scene’s own method was called');
  lib.enablePhysics(scene, library, { gravity: at(0, -100) });
  const { node } = add().addComponent(new RigidBody({ shape: circleShape(8) }));
  steps(10);
  assert.ok(node.y < 0);
});

const MISUSES = [
  [({ made }) => (made.velocity = at(NaN)), /body\.velocity\.x must be a number .* got NaN/],
  [({ made }) => (made.velocity.x = 1), /read only/],
  [({ made }) => (made.angularVelocity = Infinity), /body\.angularVelocity/],
  [({ made }) => made.applyForce(at(1e30)), /applyForce: force\.x/],
  [({ made }) => made.applyImpulse(5, 0), /applyImpulse: impulse must be an object with x and y/],
  [({ made }) => made.applyImpulse(at(1), at(0, NaN)), /applyImpulse: point\.y/],
  [({ made }) => (made.density = 0), /body\.density/],
  [({ made }) => (made.group = 1 << 16), /body\.group must be a whole number of up to 16 bits/],
  [({ made }) => (made.type = 'static'), /one of dynamic, kinematic, fixed/],
  [({ made }) => made.addFixture({ shape: [] }), /addFixture: the list of shapes is empty/],
  [({ made }) => made.node.addComponent(new RigidBody()), /has a body already/],
  [({ physics }) => (physics.gravity = at(0, NaN)), /physics\.gravity\.y/],
  [({ physics }) => physics.castRay(at(0), at(NaN)), /castRay: to\.x/],
  [({ physics }) => physics.queryShape(circleShape(0), at(0)), /queryShape: the shape: the radius/],
  [({ scene }) => lib.enablePhysics(scene, library), /has physics already/],
  [() => lib.enablePhysics(new SceneLayer(), lib.physicsAsset()), /Load physicsAsset\(\) in a manifest/],
  [() => lib.enablePhysics(new SceneLayer(), library, { stepRate: 0 }), /stepRate/],
  [() => lib.physicsOf(new SceneLayer()), /Call enablePhysics/],
  [() => new RigidBody({ restitution: 1 }), /an option must be one of .*bounce/],
  [() => new RigidBody({ shape: boxShape(10, 0) }), /too thin to have an area/],
  [() => new RigidBody({ shape: polygonShape([at(0), at(1e6, 1e6), at(1e6, 1e6 + 0.01)]) }), /too thin/],
  [() => new RigidBody({ shape: [at(0), at(1), at(0, 1)] }), /must come from boxShape/],
  [() => new RigidBody({ shape: line() }), /a chain has no mass/],
  [() => new RigidBody().applyImpulse(at(1)), /applyImpulse: the body is in no physics world/],
  [() => chainShape([at(1), at(1)]), /no length/],
  [() => lib.capsuleShape(0, 10), /capsuleShape: width/],
  [({ made }) => new HingeJoint({ other: made.node }), /other must be a RigidBody/],
  [() => new HingeJoint({ limits: { min: 1, max: 0 } }), /limits\.max/],
  [() => new HingeJoint({ limits: { min: -45, max: 45 } }), /in radians/],
  [() => new HingeJoint({ motor: { maxForce: 1 } }), /needs a speed or a target/],
  [() => new lib.SliderJoint({ axis: at(0) }), /the axis has no length/],
  [() => new lib.SpringJoint({ frequency: NaN }), /SpringJoint: frequency/],
  [({ root }) => lib.addTileBody(root), /expected a layer from map\.tileLayer/],
];
for (const [misuse, message] of MISUSES)
  test(`misuse throws ${message}, and the world goes on`, () => {
    const rig = physicsRig();
    const made = rig.box(0, 0);
    assert.throws(() => misuse({ ...rig, made }), message);
    rig.steps(2);
    assert.ok(made.node.x === 0 && made.node.y < 0);
  });

const REPORTS = {
  'a node with no size': [({ add }) => add({ name: 'dot' }).addComponent(new RigidBody()), /"dot" is 0 by 0/],
  'a node far out of range': [({ box }) => (box(0, 0, { name: 'far' }).node.x = 1e30), /position and size of "far"/],
  'a joint with no body': [({ add }) => add().addComponent(new HingeJoint()), /its node has no RigidBody/],
  'a joint to its own body': [
    ({ box }) => [box(0, 0)].map((other) => other.node.addComponent(new HingeJoint({ other }))),
    /joins a body to itself/,
  ],
};
for (const [name, [misuse, message]] of Object.entries(REPORTS))
  test(`${name} is reported once, and the other bodies move`, () => {
    const rig = physicsRig();
    const made = rig.box(500, 0);
    misuse(rig);
    assert.throws(() => rig.steps(1), message);
    rig.steps(3);
    assert.ok(made.node.y < 0);
  });

test('a body in a scene with no physics says what is missing', () => {
  const { add } = sceneRig();
  assert.throws(() => add().addComponent(new RigidBody()), /the scene has no physics/);
});
