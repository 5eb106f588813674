// Does random things to a physics world, with ordinary or with extreme values.
import { boxShape, circleShape, polygonShape, Random } from 'hazel-web';
import * as lib from 'hazel-web/physics';
import { physicsRig } from '../../support/physics.js';

const JOINTS = [lib.HingeJoint, lib.SliderJoint, lib.WeldJoint, lib.SpringJoint, lib.RopeJoint];
const EXTREMES = [0, 1e-9, 1e-3, 0.01, 1, 1e3, 1e6, 1e9, 1e15, 1e30, NaN];

/**
 * Returns the rig, each body's contacts that have begun and not ended, and the errors other than refusals of bad input.
 *
 * @param options.between Runs after each frame.
 */
export function fuzzPhysics(seed, { frames, isExtreme = false, between }) {
  const random = new Random(seed);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const chance = (share) => random.next() < share;
  const size = (usual) => (isExtreme && chance(0.2) ? pick(EXTREMES) : usual * (0.2 + random.next()));
  const number = (usual) => size(usual) * pick([1, -1]);
  const vector = (usual) => ({ x: number(usual), y: number(usual) });
  const rig = physicsRig();
  const bodies = [];
  const joints = [];
  const open = new Map();
  const faults = [];

  const shape = () =>
    pick([
      () => boxShape(size(50), size(50), number(10), number(10)),
      () => circleShape(size(25), number(10)),
      () => lib.capsuleShape(size(50), size(50)),
      () => polygonShape([vector(30), vector(30), vector(30)]),
      () => lib.chainShape([vector(60), vector(60), vector(60)], { loop: chance(0.5) }),
    ])();
  const type = () => pick(['dynamic', 'dynamic', 'dynamic', 'kinematic', 'fixed']);
  const motor = () =>
    pick([undefined, { speed: number(5), maxForce: size(1e4) }, { target: number(1), frequency: size(5) }]);

  function addBody() {
    const parent = chance(0.2) ? pick(bodies)?.node : undefined;
    const body = rig.body(number(100), size(150), {
      parent,
      type: type(),
      shape: shape(),
      sensor: chance(0.1),
      bullet: chance(0.2),
    });
    const contacts = [];
    body.onBegan = (other, { point, normal, impulse }) => {
      if (!isExtreme && !Number.isFinite(point.x + point.y + normal.x + normal.y + impulse))
        faults.push('a contact has a NaN');
      contacts.push(other);
      if (chance(0.1)) act();
    };
    body.onEnded = (other) => {
      if (contacts.includes(other)) contacts.splice(contacts.indexOf(other), 1);
      else faults.push('a contact ended that had not begun');
      if (chance(0.1)) act();
    };
    open.set(body, contacts);
    bodies.push(body);
  }

  const actions = [
    addBody,
    addBody,
    addBody,
    (body) => body.node.removeFromParent(),
    (body) => (body.node.parent ? body.node.detach() : rig.root.addChild(body.node)),
    (body) => (body.enabled = chance(0.7)),
    (body) => (body.node.paused = chance(0.3)),
    (body) => (body.type = type()),
    (body) => (body.sensor = chance(0.2)),
    (body) => (body.mask = pick([-1, -1, 2])),
    (body) => (body[pick(['density', 'friction', 'bounce', 'linearDamping', 'gravityScale'])] = size(0.8)),
    (body) => (body.fixedRotation = chance(0.5)),
    (body) => (body.node[pick(['x', 'y', 'rotation'])] = number(100)),
    (body) => (body.node[pick(['scaleX', 'scaleY'])] = number(1)),
    (body) => (body.velocity = vector(400)),
    (body) => (body.angularVelocity = number(10)),
    (body) => body.applyImpulse(vector(100), vector(100)),
    (body) => body.applyForce(vector(1000), vector(100)),
    (body) => body.sleep(),
    (body) => body.addFixture({ shape: shape(), sensor: chance(0.3) }),
    (body) => body.removeFixture(pick(body.fixtures)),
    (body) =>
      joints.push(
        body.node.addComponent(new (pick(JOINTS))({ other: pick([undefined, ...bodies]), anchor: vector(20) })),
      ),
    (body) => joints.push(body.node.addComponent(new lib.DragJoint({ target: vector(100) }))),
    () => pick(joints)?.remove(),
    () =>
      Object.assign(pick(joints) ?? {}, { motor: motor(), length: size(50), limits: { min: -size(1), max: size(1) } }),
    () => rig.physics.castRay(vector(200), vector(200)),
    () => rig.physics.castShape(shape(), vector(200), vector(200)),
    () => rig.physics.queryShape(shape(), vector(100)),
  ];
  /** The engine's own errors begin with the name of what was misused. */
  function attempt(work) {
    try {
      work();
    } catch (error) {
      if (!/^[\w.]+(:| must)/.test(error.message) || error instanceof WebAssembly.RuntimeError) faults.push(error);
    }
  }
  const act = () => attempt(() => (bodies.length > 0 ? pick(actions)(pick(bodies)) : addBody()));

  rig.app.onError = (error) =>
    attempt(() => {
      throw error;
    });
  rig.ground();
  for (let frame = 0; frame < frames && faults.length === 0; frame++) {
    while (chance(0.6)) act();
    attempt(() => rig.steps(1, pick([1 / 144, 1 / 60, 1 / 60, 1 / 20])));
    between?.(rig);
  }
  return { rig, open, faults };
}
