import { Application, HeadlessWindow, ParticleEmitter, parseParticles, SceneLayer, SceneNode } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';

const placeOf = (emitter) => emitter.particles.map(({ x, y }) => [x, y]);

function rigWith(...args) {
  const rig = sceneRig();
  return { ...rig, emitter: rig.root.addChild(new ParticleEmitter(...args)) };
}

function plist(values) {
  const entries = Object.entries({ maxParticles: 1, duration: -1, particleLifespan: 2, ...values });
  const body = entries.map(([key, value]) => `<key>${key}</key><real>${value}</real>`).join('');
  return { data: parseParticles(`<?xml version="1.0"?><plist version="1.0"><dict>${body}</dict></plist>`) };
}

/** Where the one particle of a burst is after a second. */
function afterOneSecond(source, options) {
  const { emitter, steps } = rigWith(source, { autoStart: false, burst: 1, ...options });
  steps(1, 0);
  steps(60);
  return emitter.particles[0];
}

test('a particle follows its parabola at any frame rate, and changes evenly from start to end', () => {
  for (const rate of [10, 144]) {
    const flight = { angle: Math.PI / 2, speed: 100, gravity: { x: 20, y: -50 }, lifespan: 2 };
    const look = { startSize: 10, endSize: 30, endRotation: 4, startColor: 0xfe0000, endColor: 0x0000fe };
    const { emitter, steps } = rigWith({ x: 5, burst: 1, ...flight, ...look });
    steps(1, 0);
    steps(rate, 1 / rate);
    near(emitter.particles, [{ x: 15, y: 75, size: 20, rotation: 2, color: 0x7f007f, opacity: 0.5 }]);
  }
});

test('radial acceleration pushes outward, and tangential acceleration counter-clockwise', () => {
  const base = { angle: 0, speed: 100, lifespan: 2 };
  near(afterOneSecond({ ...base, radialAcceleration: 100 }).x, 150, 2);
  assert.ok(afterOneSecond({ ...base, tangentialAcceleration: 100 }).y > 40);
});

test('in radius mode a particle spirals', () => {
  const spiral = { mode: 'radius', angle: 0, angularSpeed: Math.PI / 2, startRadius: 100, endRadius: 0, lifespan: 2 };
  const { x, y } = afterOneSecond(spiral);
  near([x, y], [0, 50]);
});

test('a stream lets out its rate for its duration at any frame rate, evenly spaced behind a moving emitter', () => {
  for (const rate of [10, 60, 144]) {
    const { emitter, steps } = rigWith({ emissionRate: 40, duration: 0.5, speed: 0, lifespan: 9 });
    steps(1, 0);
    for (let frame = 1; frame <= rate; frame++) {
      emitter.x = (400 * frame) / rate;
      steps(1, 1 / rate);
    }
    assert.not(emitter.isEmitting);
    near(
      placeOf(emitter),
      Array.from({ length: 20 }, (_, index) => [10 * (index + 1), 0]),
    );
  }
});

test('a stream that outruns its limit is spread over the frame, not clumped', () => {
  for (const emissionRate of [1000, Infinity]) {
    const { emitter, steps } = rigWith({ emissionRate, maxParticles: 4, angle: 0, speed: 1000 });
    steps(1, 0.1);
    near(
      emitter.particles.map(({ x }) => x),
      [75, 50, 25, 0],
      1e-6,
    );
  }
});

test('variance reaches both ways and no further, and the count never passes the limit', () => {
  const size = { value: 10, variance: 4 };
  const { emitter, steps } = rigWith({
    maxParticles: 500,
    emissionRate: 1e9,
    startSize: size,
    speed: 0,
    spread: { x: 7, y: 0 },
  });
  steps(3);
  emitter.burst(100);
  assert.is(emitter.particleCount, 500);
  const rangeOf = (key) => [Math.min, Math.max].map((pick) => pick(...emitter.particles.map((each) => each[key])));
  near(
    [rangeOf('size'), rangeOf('x'), rangeOf('y')],
    [
      [6, 14],
      [-7, 7],
      [0, 0],
    ],
    0.2,
  );
});

test("it draws on the app's random numbers", () => {
  const run = (seed) => {
    const app = new Application(new HeadlessWindow(), { seed });
    const emitter = app.pushLayer(new SceneLayer()).root.addChild(new ParticleEmitter());
    app.step(0.1);
    return placeOf(emitter);
  };
  assert.equal(run(7), run(7));
  assert.not.equal(run(7), run(8));
});

test('particles are born turned, mirrored and scaled as the emitter is, and then stay in their space', () => {
  const placeIn = (space, parentOptions) => {
    const { root, steps } = sceneRig();
    const parent = root.addChild(new SceneNode({ x: 100, ...parentOptions }));
    const options = { x: 10, space, angle: 0, speed: 20, gravity: { x: 0, y: -2 }, lifespan: 2, autoStart: false };
    const emitter = parent.addChild(new ParticleEmitter(options));
    emitter.burst(1);
    emitter.x = parent.x = 999;
    steps(1, 1);
    return placeOf(emitter)[0];
  };
  near(placeIn('local'), [20, -1]);
  near(placeIn('parent'), [30, -1]);
  near(placeIn('world'), [130, -1]);
  near(placeIn('world', { rotation: Math.PI / 2 }), [100, 29]);
  near(placeIn('world', { flipX: true }), [70, -1]);
  near(placeIn('world', { scaleX: 2, scaleY: 2 }), [160, -2]);
  near(placeIn('world', { scaleX: 0 }), [100, 0]);
});

test('it pauses with its node or an ancestor, and waits while it is out of the scene', () => {
  const { emitter, root, steps } = rigWith();
  steps(10);
  const before = placeOf(emitter);
  root.paused = true;
  steps(10);
  root.paused = false;
  emitter.removeFromParent();
  steps(10);
  assert.equal(placeOf(emitter), before);
  root.addChild(emitter);
  steps(1);
  assert.ok(emitter.particleCount > before.length);
});

test('an emitter that was moved while paused leaves no trail from where it was', () => {
  const { emitter, steps } = rigWith({ speed: 0 });
  steps(2);
  Object.assign(emitter, { paused: true, x: 500 }).paused = false;
  steps(2);
  assert.equal([...new Set(emitter.particles.map(({ x }) => x))], [0, 500]);
});

test('after a stop the particles play out, and then it finishes once and may remove itself', () => {
  let finishes = 0;
  const { emitter, steps } = rigWith({
    autoStart: false,
    autoRemove: true,
    lifespan: 0.5,
    onFinished: () => finishes++,
  });
  steps(5);
  assert.ok(emitter.parent && emitter.particleCount === 0, 'one that never began has not finished');
  emitter.start();
  steps(5);
  emitter.stop();
  steps(28);
  assert.ok(emitter.parent && emitter.particleCount > 0);
  steps(10);
  assert.equal([emitter.parent, emitter.particleCount, finishes], [undefined, 0, 1]);
});

test('configure changes later particles, and a bad value changes nothing', () => {
  const { emitter } = rigWith({ autoStart: false, startColor: 0xff0000 });
  emitter.burst(1);
  emitter.configure({ startColor: 0x00ff00 });
  assert.throws(() => emitter.configure({ startColor: 1, speed: Number.NaN }), /speed must be a finite number/);
  emitter.burst(1);
  assert.equal(
    emitter.particles.map(({ color }) => color),
    [0xff0000, 0x00ff00],
  );
  emitter.clear();
  assert.is(emitter.particleCount, 0);
  assert.throws(() => emitter.configure({ sped: 1 }), /an option must be one of/);
  assert.throws(() => emitter.burst(1.5), /count must be a whole number/);
  assert.throws(() => new ParticleEmitter({ speed: { min: 1, max: 2 } }), /must be one of value, variance/);
  assert.throws(() => new ParticleEmitter({ maxParticles: 1e9 }), /at most 1000000/);
  assert.throws(() => new ParticleEmitter({ texture: 'fire.png' }), /expected a Texture/);
  assert.throws(() => new ParticleEmitter('fire.plist'), /expected options or loaded particles/);
  assert.throws(() => new ParticleEmitter({ life: 2 }), /no option "life"/);
});

test('a plist moves as it does in cocos2d, flipped or not', () => {
  const at = (values) => {
    const { x, y } = afterOneSecond(plist(values));
    return [x, y];
  };
  const flying = { angle: 90, speed: 100, gravityx: 20, sourcePositionx: 160 };
  near(at(flying), [10, 100]);
  near(at({ ...flying, yCoordFlipped: -1 }), [-10, -100]);
  const circling = { emitterType: 1, angle: 0, rotatePerSecond: 30, maxRadius: 0, minRadius: 200 };
  near(at(circling), [-50 * Math.sqrt(3), -50]);
  near(at({ ...circling, yCoordFlipped: -1 }), [-50 * Math.sqrt(3), 50]);
  near(afterOneSecond(plist({ startParticleSize: 12, finishParticleSize: -1 })).size, 12);
  const blendOf = (blendFuncSource, blendFuncDestination) =>
    new ParticleEmitter(plist({ blendFuncSource, blendFuncDestination })).blendMode;
  assert.equal(
    [blendOf(770, 1), blendOf(1, 771), blendOf(774, 771), blendOf(1, 769)],
    ['add', 'normal', 'multiply', 'screen'],
  );
});

test('a lifespan of 0 with some variance fills the free places at once, and never gives NaN', () => {
  const { emitter, steps } = rigWith(
    plist({ maxParticles: 100, particleLifespan: 0, particleLifespanVariance: 1, speed: 9 }),
  );
  steps(1, 0);
  assert.ok(emitter.particleCount > 30);
  steps(30);
  assert.ok(emitter.particleCount > 90 && emitter.particleCount <= 100);
  assert.ok(emitter.particles.flatMap(Object.values).every(Number.isFinite));
  const stillborn = rigWith(plist({ maxParticles: 100, particleLifespan: 0 }));
  stillborn.steps(3);
  assert.is(stillborn.emitter.particleCount, 0);
});

test.run();
