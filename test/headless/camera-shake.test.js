import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cameraRig, displacementOf, reachOf } from '../support/camera.js';
import { near } from '../support/near.js';
import { survivorsOf } from '../support/tools.js';

const STILL = { x: 0, y: 0 };
const ENDLESS = { strength: 10, duration: Infinity };
const offsetsOf = ({ sample, camera }, count = 30) => sample(count, () => displacementOf(camera));

test('a shake moves the picture along both axes by up to its strength at any zoom, fades, and ends', () => {
  for (const zoom of [0.25, 1, 4]) {
    const rig = cameraRig();
    rig.camera.zoom = zoom;
    const shake = hz.shakeCamera(rig.camera, { strength: 10, duration: 1 });
    const offsets = offsetsOf(rig, 59);
    for (const axis of ['x', 'y'])
      for (const sign of [1, -1]) assert.ok(offsets.some((offset) => offset[axis] * sign > 2));
    assert.ok(reachOf(offsets) <= 10 && reachOf(offsets.slice(45)) <= 2.5 && !shake.isDone);
    assert.equal([offsetsOf(rig, 2)[1], shake.isDone], [STILL, true]);
  }
});

test('a shaken camera follows with lag and keeps to its bounds to the same bits, and draws no random numbers', () => {
  const [calm, shaken] = [false, true].map((shakes) => {
    const { app, camera, add, sample } = cameraRig();
    const hero = add();
    camera.bounds = new hz.Rect(0, 0, 1200, 900);
    camera.follow(hero, { lag: 0.1, lookAheadX: 30 });
    const path = sample(
      90,
      () => [camera.x, camera.y, camera.rotation],
      (frame) => {
        hero.x = hero.y = frame * 13;
        if (shakes && frame % 20 === 0) hz.shakeCamera(camera, { roll: 0.1 });
      },
    );
    return [path, app.random.next()];
  });
  assert.equal(shaken, calm);
});

test('in a corner of its bounds a camera shakes inward, as strongly as elsewhere', () => {
  const [free, cornered] = [undefined, new hz.Rect(0, 0, 2000, 2000)].map((bounds) => {
    const { camera, sample } = cameraRig();
    camera.bounds = bounds;
    hz.shakeCamera(camera, ENDLESS);
    return sample(30, () => camera.visibleRect);
  });
  near(
    cornered.map(({ x, y }) => [x, y]),
    free.map(({ x, y }) => [Math.abs(x), Math.abs(y)]),
  );
  assert.ok(reachOf(cornered) > 5);
});

test('bounds that leave no room do not stop a shake', () => {
  const rig = cameraRig();
  rig.camera.bounds = new hz.Rect(0, 0, 800, 600);
  hz.shakeCamera(rig.camera, ENDLESS);
  assert.ok(reachOf(offsetsOf(rig)) > 5);
});

test('a direction keeps a shake on one line of the screen, and the camera first swings that way', () => {
  const rig = cameraRig();
  rig.camera.rotation = 1;
  hz.shakeCamera(rig.camera, { direction: Math.PI / 2, frequency: 2 });
  const offsets = offsetsOf(rig, 20);
  for (const { x } of offsets) near(x, 0);
  assert.ok(offsets[0].y < -4 && offsets.some(({ y }) => y > 0));
});

test('roll turns the picture both ways by up to its angle', () => {
  const { camera, sample } = cameraRig();
  hz.shakeCamera(camera, { strength: 0, roll: 0.1, duration: Infinity });
  const angles = sample(30, () => Math.asin(camera.worldToView({ x: 401, y: 300 }).y - 300));
  assert.ok(angles.every((angle) => Math.abs(angle) <= 0.1));
  assert.ok(Math.min(...angles) < -0.03 && Math.max(...angles) > 0.03);
});

test('shakes add up to at most twice the strongest, and each ends by itself', () => {
  const rig = cameraRig();
  hz.shakeCamera(rig.camera, { strength: 1, duration: Infinity });
  const shakes = Array.from({ length: 50 }, () => hz.shakeCamera(rig.camera, ENDLESS));
  near(reachOf(offsetsOf(rig)), 20);
  for (const shake of shakes) shake.stop();
  near(reachOf(offsetsOf(rig)), 0.8, 0.2);
});

test('a click during a shake hits what is drawn under it, and a pinned node stays still on the screen', () => {
  const { app, scene, camera, root, add, tap, toucher, heard } = cameraRig();
  const dot = add({ x: 200, y: 200, width: 2, height: 2 });
  dot.addListener(toucher('dot', { hitTest: true }));
  const badge = root.addChild(hz.pin(new hz.SceneNode({ width: 20, height: 20 }), { left: 10, top: 10 }));
  hz.shakeCamera(camera, { strength: 40, duration: Infinity });
  app.step(0);
  const matrix = camera.viewProjection;
  const drawn = { x: (matrix[0] * 200 + matrix[12] + 1) * 400, y: (matrix[5] * 200 + matrix[13] + 1) * 300 };
  assert.equal(scene.nodesAt(dot), []);
  near(badge.localToView(STILL), { x: 20, y: 580 });
  tap(drawn.x, drawn.y);
  app.step(1 / 60);
  assert.is(heard(), 'dot.began dot.ended');
  near(badge.localToView(STILL), { x: 20, y: 580 });
});

test('a shake goes on through a hit-stop', () => {
  const [running, stopped] = [1, 0].map((timeScale) => {
    const rig = cameraRig();
    rig.scene.timeScale = timeScale;
    hz.shakeCamera(rig.camera);
    return offsetsOf(rig);
  });
  assert.equal(stopped, running);
  assert.ok(reachOf(stopped) > 3);
});

test('a shake holds still under a pause, asks for no frames there, and goes on afterwards', () => {
  const rig = cameraRig();
  const shake = hz.shakeCamera(rig.camera);
  const [before] = offsetsOf(rig, 1);
  const menu = rig.app.pushLayer(new hz.Layer({ pausesBelow: true }));
  assert.equal(offsetsOf(rig, 60), new Array(60).fill(before));
  assert.not.ok(rig.asksForFrame());
  rig.app.popLayer(menu);
  assert.ok(reachOf(offsetsOf(rig)) > 3 && shake.isDone);
});

test('a shake asks for frames until it ends, and again when its strength comes back', () => {
  const { camera, steps, asksForFrame } = cameraRig();
  hz.shakeCamera(camera);
  assert.equal([asksForFrame(0), asksForFrame(0)], [true, true]);
  const idle = hz.shakeCamera(camera, { strength: 0, duration: Infinity });
  steps(30);
  assert.not.ok(asksForFrame());
  idle.strength = 4;
  assert.ok(asksForFrame(0));
});

test('only the views of the shaken camera shake, and a shared camera shakes at its own pace', () => {
  const alone = cameraRig();
  hz.shakeCamera(alone.camera);
  const rig = cameraRig();
  const other = rig.scene.addView({ viewport: new hz.Rect(0, 0, 100, 100) });
  rig.app.pushLayer(new hz.SceneLayer()).addView({ camera: rig.camera });
  hz.shakeCamera(rig.camera);
  assert.equal(offsetsOf(rig, 5), offsetsOf(alone, 5));
  assert.equal(displacementOf(other.camera), STILL);
});

test('a plain camera shakes with the view that shows it, or with the layer that is named', () => {
  const { app, scene, sample } = cameraRig();
  const [viewed, raw] = [0, 1].map(() => new hz.OrthographicCamera(app.window));
  scene.addView({ camera: viewed });
  const layer = app.pushLayer(new hz.Layer());
  hz.shakeCamera(viewed, ENDLESS);
  const shake = hz.shakeCamera(raw, { ...ENDLESS, layer });
  for (const camera of [viewed, raw]) assert.ok(reachOf(sample(10, () => displacementOf(camera))) > 5);
  app.popLayer(layer);
  app.step(0);
  assert.equal([displacementOf(raw), shake.isDone], [STILL, true]);
});

test('a shake waits for its scene to be pushed, and lets go of a scene that is popped', async () => {
  const { app } = cameraRig();
  const { shake, refs } = (() => {
    const scene = new hz.SceneLayer();
    const shake = hz.shakeCamera(scene.camera, ENDLESS);
    app.pushLayer(scene);
    app.step(0);
    assert.ok(reachOf([displacementOf(scene.camera)]) > 5);
    app.popLayer(scene);
    return { shake: new WeakRef(shake), refs: new Map([['scene', new WeakRef(scene)]]) };
  })();
  assert.ok(shake.deref().isDone);
  app.step(0);
  assert.equal(await survivorsOf(refs), []);
});

/** A game whose checksums depend on the shake, through its pinned node. */
function createGame(window) {
  const app = new hz.Application(window);
  const scene = app.pushLayer(new hz.SceneLayer());
  scene.root.addChild(hz.pin(new hz.SceneNode({ width: 20, height: 20 }), { left: 0 }));
  scene.scheduleOnce(() => hz.shakeCamera(scene.camera), 0.05);
  return app;
}

test('reduced motion stills a shake, and a replay goes by the recorded setting', async () => {
  for (const reducedMotion of [true, false]) {
    const window = new hz.HeadlessWindow({ reducedMotion });
    const recorder = new hz.Recorder(window);
    const app = createGame(window);
    for (let frame = 0; frame < 8; frame++) app.step(1 / 60);
    const offset = displacementOf(app.layers.at(0).camera);
    assert.is(reachOf([offset]) === 0, reducedMotion);

    const elsewhere = new hz.HeadlessWindow({ reducedMotion: !reducedMotion });
    const replay = new hz.Replay(recorder.stop(), elsewhere);
    const again = createGame(elsewhere);
    await replay.finish();
    assert.equal([replay.difference, displacementOf(again.layers.at(0).camera)], [undefined, offset]);
  }
});

test('misuse throws and starts nothing', () => {
  const rig = cameraRig();
  const plain = new hz.OrthographicCamera(rig.app.window);
  assert.throws(() => hz.shakeCamera(rig.scene), /shakeCamera: expected scene.camera .* SceneLayer/);
  assert.throws(() => hz.shakeCamera(rig.camera, { power: 1 }), /shakeCamera: an option .*"power"/);
  for (const option of ['strength', 'roll', 'duration', 'frequency', 'direction'])
    assert.throws(() => hz.shakeCamera(rig.camera, { [option]: Number.NaN }), new RegExp(`shakeCamera: ${option}`));
  assert.throws(() => hz.shakeCamera(plain), /Pass the layer/);
  assert.throws(() => hz.shakeCamera(plain, { layer: new hz.Layer() }), /not attached/);
  assert.equal(offsetsOf(rig, 1), [STILL]);
});

test('the first frame of a recoil shows the whole of its first swing at any frame rate', () => {
  for (const rate of [24, 30, 60, 144]) {
    const { camera, sample } = cameraRig();
    hz.shakeCamera(camera, { strength: 10, duration: 0.15, direction: 0 });
    const [first] = sample(1, () => camera.visibleRect.x, undefined, 1 / rate);
    assert.ok(first >= 6 * (1 - 1 / rate / 0.15), `${first} at ${rate} Hz`);
  }
});

test.run();
