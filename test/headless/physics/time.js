import { Application, Component, HeadlessWindow, Layer, Recorder, replay, SceneLayer, SceneNode } from 'hazel-web';
import { chainShape, enablePhysics, RigidBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { GRAVITY, library, memory, NO_GRAVITY, physicsRig, placeOf } from '../../support/physics.js';

function pile({ ground, box }) {
  ground();
  return Array.from({ length: 8 }, (_, index) => box(index * 9, 30 + index * 55));
}
const positionsOf = (bodies) => bodies.map(({ position }) => position);

test('the same scaled time gives the same bits at any frame rate and time scale', () => {
  const run = (rate, timeScale) => {
    const rig = physicsRig();
    const bodies = pile(rig);
    rig.scene.timeScale = timeScale;
    rig.steps(rate / timeScale, 1 / rate);
    return positionsOf(bodies);
  };
  for (const [rate, timeScale] of [
    [144, 1],
    [20, 1],
    [60, 0.25],
    [60, 4],
  ])
    assert.equal(run(rate, timeScale), run(60, 1));
});

test('a node moves evenly between steps, with no delay', () => {
  const { ball, steps } = physicsRig({ ...NO_GRAVITY, stepRate: 20 });
  const made = ball(0, 0, { velocity: { x: 144, y: 0 } });
  for (let frame = 1; frame <= 30; frame++) {
    steps(1, 1 / 144);
    near(made.node.x, frame, 1e-3);
  }
});

class FixedHook extends Component {
  constructor(hook) {
    super();
    this.onFixedUpdate = hook;
  }
}
const FORCE_SOURCES = {
  'a timer': ({ scene }, push) => scene.schedule(push),
  'a fixed update': ({ root }, push) => root.addComponent(new FixedHook(push)),
  'the scene’s update': ({ scene }, push) => (scene.onUpdate = push),
  onStep: ({ physics }, push) => (physics.onStep = push),
};
for (const [source, install] of Object.entries(FORCE_SOURCES))
  test(`a steady force from ${source} is the same at any frame rate and time scale`, () => {
    for (const [rate, timeScale] of [
      [30, 1],
      [60, 1],
      [144, 1],
      [60, 0.3],
    ]) {
      const rig = physicsRig();
      const made = rig.box(0, 0, { canSleep: false });
      rig.scene.timeScale = timeScale;
      install(rig, () => made.applyForce({ x: 0, y: GRAVITY }));
      rig.steps(10, 1 / rate);
      const before = made.velocity.y;
      rig.steps(50, 1 / rate);
      near(made.velocity.y, before, 0.01, `the velocity at ${rate} Hz and a scale of ${timeScale}`);
    }
  });

test('a force stops when it is no longer applied', () => {
  const { box, steps } = physicsRig(NO_GRAVITY);
  const made = box(0, 0);
  made.applyForce({ x: 6000, y: 0 });
  steps(10);
  near(made.velocity.x, 100, 0.01);
});

const PAUSES = {
  'a time scale of 0': ({ scene }) => [(scene.timeScale = 0), () => (scene.timeScale = 1)][1],
  'a paused root': ({ root }) => [(root.paused = true), () => (root.paused = false)][1],
  'a layer above': ({ app }) => {
    const menu = app.pushOverlay(new Layer({ pausesBelow: true }));
    return () => app.popOverlay(menu);
  },
  'a popped scene': ({ app, scene }) => [app.popLayer(scene), () => app.pushLayer(scene)][1],
};
for (const [name, pause] of Object.entries(PAUSES))
  test(`${name} stops the world, which then goes on as if it had not`, () => {
    const [plain, rig] = [physicsRig(), physicsRig()];
    const [expected, bodies] = [pile(plain), pile(rig)];
    plain.steps(60);
    rig.steps(30);
    const before = bodies.map(placeOf);
    const resume = pause(rig);
    rig.steps(5);
    assert.equal(bodies.map(placeOf), before);
    resume();
    rig.steps(30);
    assert.equal(positionsOf(bodies), positionsOf(expected));
  });

test('a paused node’s body hangs while the rest move, and keeps its velocity', () => {
  const { add, ball, steps } = physicsRig();
  const parent = add();
  const [held, free] = [ball(0, 0, { parent }), ball(100, 0)];
  steps(25, 1 / 144);
  const [y, velocity] = [held.node.y, held.velocity];
  parent.paused = true;
  const late = ball(50, 0, { parent });
  steps(30);
  assert.equal([held.node.y, held.velocity, late.node.y], [y, velocity, 0]);
  assert.ok(free.node.y < -50);
  parent.paused = false;
  steps(1);
  near([held.velocity.y, late.velocity.y], [velocity.y - GRAVITY / 60, -GRAVITY / 60], 0.01);
});

test('a paused body’s contacts go on', () => {
  const { ground, box, logged, steps, heard } = physicsRig();
  ground();
  const made = box(0, 25, logged('box'));
  for (const paused of [true, false, false]) {
    steps(5);
    made.node.paused = paused;
  }
  assert.is(heard(), 'box+ground');
});

test('an on-demand app runs until the bodies sleep, and an impulse wakes it', () => {
  const { app, ground, box, steps } = physicsRig();
  ground();
  const made = box(0, 25);
  let requests = 0;
  const requestsIn = (action) => [(requests = 0), action(), requests > 0][2];
  app.requestFrame = () => requests++;
  steps(10);
  assert.ok(requestsIn(() => steps(1)));
  steps(60);
  assert.not(requestsIn(() => steps(1)));
  assert.ok(requestsIn(() => made.applyImpulse({ x: 0, y: 100 })));
});

test('a recording of uneven frames replays to the same checksums', async () => {
  const create = (window) => {
    const app = new Application(window);
    const scene = app.pushLayer(new SceneLayer());
    enablePhysics(scene, library);
    scene.root.addChild(new SceneNode({ width: 900, height: 20 })).addComponent(new RigidBody({ type: 'fixed' }));
    const drop = () => new SceneNode({ x: app.random.next() * 40, y: 90, width: 20, height: 20 });
    scene.schedule(() => scene.root.addChild(drop()).addComponent(new RigidBody()), 0.2);
    return app;
  };
  const window = new HeadlessWindow();
  const recorder = new Recorder(window);
  const app = create(window);
  for (let frame = 0; frame < 100; frame++) app.step(0.005 + (frame % 7) * 0.005);
  assert.is((await replay(JSON.stringify(recorder.recording), create)).frameCount, 100);
});

test('closing an app frees its world, even if its bodies are read afterwards', async () => {
  const closed = [];
  const play = async () => {
    const { app, body, steps } = physicsRig();
    const points = Array.from({ length: 3000 }, (_, index) => ({ x: index, y: index % 2 }));
    const chain = body(0, 0, { type: 'kinematic', shape: chainShape(points), velocity: { x: 5, y: 0 } });
    steps(1);
    app.close();
    // The body stays reachable, so no finaliser can free the world.
    closed.push(chain);
    assert.is(chain.velocity.x, 5);
  };
  await play();
  const before = memory.buffer.byteLength;
  for (let round = 0; round < 8; round++) await play();
  assert.ok(memory.buffer.byteLength - before < 300_000, `it grew by ${memory.buffer.byteLength - before} bytes`);
});

test('onStep sees the nodes at the simulation’s poses, at any frame rate', () => {
  for (const rate of [23, 144]) {
    const { app, box, physics } = physicsRig(NO_GRAVITY);
    const { node } = box(0, 0, { velocity: { x: 600, y: 0 } });
    const seen = [];
    physics.onStep = () => seen.push(node.x);
    while (seen.length < 6) app.step(1 / rate);
    near(seen.slice(0, 6), [0, 10, 20, 30, 40, 50], 0.001);
  }
});
