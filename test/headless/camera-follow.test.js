import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cameraRig } from '../support/camera.js';
import { near } from '../support/near.js';

/** A rig whose camera follows a hero at the origin. `go` moves the hero, and returns where the camera then is. */
function following(options) {
  const rig = cameraRig();
  const { app, camera } = rig;
  const hero = rig.add();
  camera.x = camera.y = 0;
  camera.follow(hero, options);
  app.step(0);
  const go = (x, y) => {
    Object.assign(hero, { x, y });
    app.step(1 / 60);
    return [camera.x, camera.y];
  };
  return { ...rig, hero, go };
}

test('the camera stays while the node is in the dead zone, and is dragged by its edge', () => {
  const { go } = following({ deadZoneWidth: 100, deadZoneHeight: 40, offsetY: 5 });
  assert.equal(go(50, -20), [0, 5]);
  assert.equal(go(80, -30), [30, -5]);
  assert.equal(go(-20, 10), [30, -5]);
  assert.equal(go(-21, 11), [29, -4]);
});

test('the camera looks ahead as the node moves, up to its reach, and swings over after a turn', () => {
  const { go } = following({ lookAheadX: 60 });
  near(go(30, 10), [60, 10]);
  near(go(200, 10), [260, 10]);
  near(go(200, 90), [260, 90]);
  near(go(140, 90), [140, 90]);
  near(go(0, 90), [-60, 90]);
});

test('with both axes the look-ahead turns to the new heading', () => {
  const { go } = following({ lookAheadX: 60, lookAheadY: 30 });
  go(200, 0);
  for (let y = 0; y < 400; y += 2) go(200, y);
  near(go(200, 400), [200, 430], 0.01);
});

test('steps to and fro within the dead zone do not turn the look-ahead', () => {
  const { go } = following({ deadZoneWidth: 40, lookAheadX: 50 });
  const rest = go(300, 0);
  for (const x of [270, 295, 261]) assert.equal(go(x, 0), rest);
});

test('following the same node with new options causes no jump', () => {
  const options = { deadZoneWidth: 40, lookAheadX: 50 };
  const { go, camera, hero, add } = following(options);
  const rest = go(300, 0);
  camera.follow(hero, { ...options, offsetY: 7 });
  assert.equal(go(300, 0), [rest[0], 7]);
  camera.follow(add({ x: 9 }), options);
  assert.equal(go(300, 0), [9, 0]);
});

const ALL = { lag: 0.15, deadZoneWidth: 30, deadZoneHeight: 20, lookAheadX: 80, lookAheadY: 40 };

test('the path of the camera hardly depends on the frame rate', () => {
  const [slow, fast] = [30, 240].map((rate) => {
    const { hero, camera, sample } = following(ALL);
    const walk = (frame) => {
      const time = (frame + 1) / rate;
      Object.assign(hero, { x: 100 * Math.min(time, 2), y: 100 * hz.clamp(time - 1.5, 0, 1) });
    };
    const path = sample(5 * rate, () => [camera.x, camera.y], walk, 1 / rate);
    return path.filter((_, frame) => (frame + 1) % (rate / 2) === 0);
  });
  near(slow, fast, 3);
  near(slow.at(-1), fast.at(-1), 0.2);
});

test('the camera never steps back behind a fixed-step mover, at any frame rate and lag', () => {
  for (const rate of [50, 75, 144])
    for (const lag of [0, 0.15]) {
      const { scene, hero, camera, sample } = following({ ...ALL, lag });
      scene.onFixedUpdate = (dt) => (hero.x += 200 * dt);
      const path = sample(rate * 2, () => camera.x, undefined, 1 / rate);
      assert.equal(
        path,
        path.toSorted((first, second) => first - second),
      );
      if (lag === 0) near(camera.x - hero.x, 80 - 15);
    }
});

test('a trailing camera asks for frames until it rests, also when the first has no time in it', () => {
  const { hero, steps, asksForFrame } = following(ALL);
  Object.assign(hero, { x: 333.3, y: 77.7 });
  assert.equal([asksForFrame(0), asksForFrame(0)], [true, true]);
  steps(150);
  assert.not.ok(asksForFrame());
});

test('a camera that its bounds or a time scale of 0 hold back asks for no frames', () => {
  const { scene, camera, hero, steps, asksForFrame } = following(ALL);
  camera.bounds = new hz.Rect(0, 0, 2000, 2000);
  steps(2);
  assert.not.ok(asksForFrame());
  scene.timeScale = 0;
  hero.x = 1000;
  steps(2);
  assert.not.ok(asksForFrame());
});

test('a bad option throws, and the camera goes on following as before', () => {
  const { camera, add, go } = following();
  for (const option of ['deadZoneWidth', 'deadZoneHeight', 'lookAheadX', 'lookAheadY'])
    assert.throws(() => camera.follow(add(), { [option]: -1 }), new RegExp(`camera.follow: ${option} .* -1`));
  assert.equal(go(5, 6), [5, 6]);
});

test.run();
