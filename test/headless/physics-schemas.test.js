import {
  boxShape,
  builtInSchemas,
  circleShape,
  cloneNode,
  convexShapes,
  defineSchema,
  moveBy,
  polygonShape,
  property,
  SceneNode,
  saveScene,
} from 'hazel-web';
import {
  capsuleShape,
  chainShape,
  DragJoint,
  enableDragging,
  enablePhysics,
  HingeJoint,
  hingeJointSchema,
  Physics,
  physicsOf,
  physicsSchemas,
  RigidBody,
  RopeJoint,
  rigidBodySchema,
  SliderJoint,
  SpringJoint,
  WeldJoint,
} from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { library } from '../support/physics.js';
import { sceneRig } from '../support/scene.js';
import { loadScene, sceneText } from '../support/scene-files.js';

const schemas = [...builtInSchemas, ...physicsSchemas];
const points = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }));
const ELL = points(0, 0, 40, 0, 40, 10, 10, 10, 10, 40, 0, 40);
const ROOT = { id: 'root', type: 'Node' };
const nodeWith = (type, properties, id = type) => ({
  id: `${id}Node`,
  type: 'Node',
  properties: { width: 20, height: 20 },
  components: [{ id, type, properties }],
});

/** Loads a file into a new running scene, which has no world. */
async function play(text, kinds = schemas) {
  const rig = sceneRig();
  (await loadScene(text, { schemas: kinds })).loadInto(rig.scene);
  return rig;
}

const stateOf = ({ scene }) =>
  physicsOf(scene).bodies.map(({ position, angle, velocity, mass }) => ({ ...position, angle, velocity, mass }));

/** Has every shape, setting and joint. */
function towerRig() {
  const rig = sceneRig();
  rig.root.addComponent(new Physics({ unitsPerMeter: 40, gravity: { x: 3, y: -300 }, stepRate: 90, iterations: 6 }));
  enablePhysics(rig.scene, library);
  const body = (x, y, options) => rig.add({ x, y, width: 30, height: 20 }).addComponent(new RigidBody(options));
  const join = ({ node }, joint) => node.addComponent(joint);
  body(0, 0, { type: 'fixed', shape: chainShape(points(-500, 20, -200, 0, 300, 0, 500, 40)), friction: 0.8 });
  body(400, 200, { type: 'kinematic', shape: chainShape(ELL, { loop: true }), angularVelocity: 1 });
  const base = body(0, 11, { density: 3, canSleep: false });
  const box = body(2, 35, { shape: boxShape(30.1, 20.3, 0.7, 0.1), bounce: 0.4, linearDamping: 0.2 });
  const pill = body(-1, 70, { shape: capsuleShape(10, 30, 1, 2), fixedRotation: true, gravityScale: 2 });
  const ball = body(-150, 40, {
    shape: circleShape(8, 1),
    velocity: { x: 500, y: 9 },
    bullet: true,
    group: 2,
    mask: 1,
  });
  const ell = body(100, 60, { shape: convexShapes(ELL), angularDamping: 0.5 });
  const hammer = body(-80, 90, { shape: [boxShape(40, 4), { shape: circleShape(6, 20), density: 9, bounce: 0.2 }] });
  const wedge = body(170, 50, { shape: [{ shape: polygonShape(points(0, 0, 0, 20, 30, 0)), friction: 0.1 }] });
  base.addFixture({ shape: circleShape(30), sensor: true });
  join(base, new WeldJoint({ other: box }));
  join(hammer, new HingeJoint({ anchor: { x: -20, y: 0 }, limits: { min: -0.6, max: 0.6 } }));
  join(pill, new SliderJoint({ other: box, axis: { x: 0, y: 1 }, motor: { target: 9, frequency: 3 }, collide: true }));
  join(ell, new SpringJoint({ other: wedge, frequency: 4, dampingRatio: 0.1, maxLength: 90 }));
  join(ball, new RopeJoint({ otherAnchor: { x: -150, y: 150 }, length: 180 }));
  join(wedge, new DragJoint({ target: { x: 200, y: 120 }, anchor: { x: 5, y: 5 }, maxForce: 90 }));
  join(ell, new HingeJoint({ motor: { speed: 2, maxForce: 50 } })).enabled = false;
  return rig;
}

test('a loaded tower takes the same steps as the original, bit for bit', async () => {
  const original = towerRig();
  const copy = await play(saveScene(original.scene, { schemas }));
  const start = stateOf(original);
  for (const rig of [original, copy]) rig.steps(45);
  assert.not.equal(stateOf(original), start);
  assert.equal(stateOf(copy), stateOf(original));
});

test('a cloned tower takes the same steps, in a world with the same settings', () => {
  const [original, copy] = [towerRig(), sceneRig()];
  copy.root.addChild(cloneNode(original.root, { schemas }));
  for (const rig of [original, copy]) rig.steps(20);
  assert.equal(stateOf(copy), stateOf(original));
});

for (const steps of [0, 20]) {
  test(`a tower that is saved after ${steps} steps loads, and saves to the same bytes`, async () => {
    const original = towerRig();
    original.steps(steps);
    const text = saveScene(original.scene, { schemas });
    assert.is(saveScene((await play(text)).scene, { schemas }), text);
  });
}

test('a hinge that is saved while it swings keeps its angle and its limits', async () => {
  const rig = sceneRig();
  enablePhysics(rig.scene, library);
  const arm = rig.add({ width: 100, height: 10 });
  arm.addComponent(new RigidBody());
  const hinge = arm.addComponent(new HingeJoint({ anchor: { x: -50, y: 0 }, limits: { min: -0.5, max: 0 } }));
  rig.steps(15);
  assert.ok(hinge.angle < -0.1 && hinge.angle > -0.4);
  const copy = await play(saveScene(rig.scene, { schemas }));
  copy.steps(60);
  assert.ok(Math.abs(copy.root.children[0].rotation + 0.5) < 0.01);
});

test('a platform that an action moves is saved without the velocity of that action', () => {
  const rig = sceneRig();
  enablePhysics(rig.scene, library);
  const node = rig.add({ width: 100, height: 10 });
  const body = node.addComponent(new RigidBody({ type: 'kinematic' }));
  node.runAction(moveBy(1, { x: 100, y: 0 }));
  rig.steps(10);
  assert.ok(body.velocity.x > 0);
  assert.not.match(saveScene(rig.scene, { schemas }), 'velocity');
});

test('the defaults are those of the classes', () => {
  const node = new SceneNode();
  for (const Kind of [Physics, RigidBody, HingeJoint, SliderJoint, WeldJoint, RopeJoint, SpringJoint])
    node.addComponent(new Kind());
  assert.not.match(saveScene(node, { schemas }), 'properties');
});

test('a world takes the settings of a Physics that comes after the bodies in the file', async () => {
  const { scene } = await play(sceneText([ROOT, nodeWith('RigidBody'), nodeWith('Physics', { unitsPerMeter: 10 })]));
  assert.is(physicsOf(scene).unitsPerMeter, 10);
  assert.equal(physicsOf(scene).gravity, { x: 0, y: -9.81 * 10 });
});

test('a Physics makes no world, and gives its settings to the one that a later prefab needs', async () => {
  const { scene, root } = await play(sceneText([ROOT, nodeWith('Physics', { gravity: { x: 1, y: 2 } })]));
  assert.throws(() => physicsOf(scene), /has no physics/);
  root.addChild((await loadScene(sceneText([nodeWith('RigidBody')]), { schemas })).instantiate().root);
  assert.equal(physicsOf(scene).gravity, { x: 1, y: 2 });
});

test('a game that has made its own world keeps it', async () => {
  const { scene } = sceneRig();
  const world = enablePhysics(scene, library, { gravity: { x: 5, y: 0 } });
  const text = sceneText([ROOT, nodeWith('Physics', { gravity: { x: 1, y: 2 } }), nodeWith('RigidBody')]);
  (await loadScene(text, { schemas })).loadInto(scene);
  assert.is(physicsOf(scene), world);
  assert.equal([world.gravity, world.bodies.length], [{ x: 5, y: 0 }, 1]);
});

test('the options of enablePhysics come before the settings of a Physics', () => {
  const { scene, root } = sceneRig();
  root.addComponent(new Physics({ unitsPerMeter: 10, gravity: { x: 1, y: 2 } }));
  const world = enablePhysics(scene, library, { gravity: { x: 3, y: 4 } });
  assert.equal([world.unitsPerMeter, world.gravity], [10, { x: 3, y: 4 }]);
});

test('a Physics and the world that it has set up share one gravity', () => {
  const { scene, root } = sceneRig();
  const settings = root.addComponent(new Physics());
  const world = enablePhysics(scene, library);
  world.gravity = { x: 77, y: 0 };
  assert.match(saveScene(scene, { schemas }), '77');
  settings.gravity = undefined;
  assert.equal([world.gravity, settings.gravity], [{ x: 0, y: -9.81 * 50 }, undefined]);
});

test('a concave polygon in a file becomes convex parts, and is saved whole', async () => {
  const shape = { type: 'polygon', points: ELL };
  const { scene } = await play(sceneText([ROOT, nodeWith('RigidBody', { shape })]));
  const isHit = (x, y) => physicsOf(scene).queryPoint({ x, y }).length > 0;
  assert.equal([isHit(35, 5), isHit(5, 35), isHit(20, 20)], [true, true, false]);
  assert.equal(JSON.parse(saveScene(scene, { schemas })).nodes[1].components[0].properties, { shape });
});

test('subclasses inherit how a body and a joint are created', () => {
  class Crate extends RigidBody {
    health = 3;
  }
  class Axle extends HingeJoint {
    strength = 1;
  }
  const own = [
    defineSchema('Crate', Crate, { extends: rigidBodySchema, properties: { health: property.number(3) } }),
    defineSchema('Axle', Axle, { extends: hingeJointSchema, properties: { strength: property.number(1) } }),
  ];
  const node = new SceneNode();
  node.addComponent(new Crate({ shape: circleShape(7) })).health = 9;
  node.addComponent(new Axle({ anchor: { x: 4, y: 0 } })).strength = 2;
  const copy = cloneNode(node, { schemas: own });
  const [crate, axle] = [copy.getComponent(Crate), copy.getComponent(Axle)];
  assert.equal([crate.health, crate.fixtures[0].shape.radius, axle.strength, axle.anchor.x], [9, 7, 2, 4]);
});

test('a body that is being dragged is saved without the pointer’s joint, even if its node has its own addComponent', () => {
  const rig = sceneRig();
  enablePhysics(rig.scene, library);
  enableDragging(rig.scene);
  const node = rig.add({ x: 100, y: 100, width: 50, height: 50 });
  node.addComponent(new RigidBody());
  node.addComponent = () => assert.unreachable();
  rig.begin(100, 100);
  assert.ok(node.getComponent(DragJoint));
  assert.not.match(saveScene(rig.scene, { schemas }), 'Joint');
});

/** Each case has a component, its properties, the reason, and a piece of the line that the error must name. */
const FAULTS = [
  ['RigidBody', { bounce: 2 }, /"bounce" must be a number from 0 to 1/, 'bounce'],
  ['RigidBody', { shape: { type: 'star' } }, /"shape" must be/, 'shape'],
  ['RigidBody', { shape: { type: 'capsule', width: 0 } }, /"shape.width" must be/, '"width": 0'],
  ['RigidBody', { shape: { type: 'polygon', points: points(0, 0, 1, 1, 2, 2) } }, /encloses no area/, 'shape'],
  ['RigidBody', { shape: { type: 'chain' } }, /a chain has no mass/, ''],
  ['RigidBody', { fixtures: [{ density: 0 }] }, /"fixtures.0.density" must be/, 'density'],
  ['HingeJoint', { other: { $ref: 'root' } }, /must be a reference to a RigidBody/, 'other'],
  ['HingeJoint', { motor: { speed: 1, target: 2 } }, /needs a speed or a target/, 'motor'],
  ['HingeJoint', { limits: { min: 1, max: 0 } }, /limits.max/, 'limits'],
  ['Physics', { iterations: 1.5 }, /"iterations" must be a whole number/, 'iterations'],
];

for (const [type, properties, reason, piece] of FAULTS) {
  test(`${JSON.stringify([type, properties])} is an error with its file and line`, async () => {
    const text = sceneText([ROOT, nodeWith(type, properties)]);
    const error = await play(text).then(
      () => assert.unreachable('it loaded'),
      (cause) => cause,
    );
    assert.match(error.reason, reason);
    assert.match(error.address, /level\.scene\.json$/);
    assert.match(text.split('\n')[error.line - 1], piece);
    assert.ok(error.line > text.slice(0, text.indexOf('"components"')).split('\n').length);
  });
}

test.run();
