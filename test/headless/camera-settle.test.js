import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cameraRig } from '../support/camera.js';

const placeOf = ({ x, y }) => [x, y];

test('a level that starts under a pause opens on its hero, within its bounds', () => {
  const { app } = cameraRig();
  const level = new hz.SceneLayer();
  level.camera.bounds = new hz.Rect(0, 0, 9000, 900);
  level.camera.follow(level.root.addChild(new hz.SceneNode({ x: 5000, y: 50 })), { lag: 0.3 });
  hz.settleCamera(level.camera);
  app.pushOverlay(new hz.Layer({ pausesBelow: true }));
  app.pushLayer(level);
  app.step(1 / 60);
  assert.equal(placeOf(level.camera), [5000, 300]);
});

test('after a respawn the dead zone and the look-ahead start afresh, and the camera rests', () => {
  const { camera, add, steps } = cameraRig();
  const hero = add();
  camera.follow(hero, { lag: 0.3, deadZoneWidth: 100, lookAheadX: 80 });
  steps(1);
  hero.x = 3000;
  steps(5);
  hero.x = 1000;
  hz.settleCamera(camera);
  assert.equal(placeOf(camera), [1000, 0]);
  steps(5);
  assert.equal(placeOf(camera), [1000, 0]);
});

test('a camera that follows several nodes takes its zoom at once too', () => {
  const { camera, add } = cameraRig();
  hz.followNodes(camera, [add({ x: 100, y: 100, width: 200, height: 50 })], { lag: 1 });
  hz.settleCamera(camera);
  assert.equal([...placeOf(camera), camera.zoom], [100, 100, 4]);
});

test('a paused scene can keep to its bounds on a resize', () => {
  const { app, scene, camera } = cameraRig();
  camera.bounds = new hz.Rect(0, 0, 3000, 3000);
  camera.x = 400;
  scene.onEvent = (event) => event instanceof hz.WindowResizeEvent && hz.settleCamera(camera);
  app.pushOverlay(new hz.Layer({ modal: true, pausesBelow: true }));
  new Driver(app).resize(1200, 900);
  assert.equal(placeOf(camera.visibleRect), [0, 0]);
});

test('pinned nodes keep their places in a paused scene, and a system gets no update before its onAttach', () => {
  const { app } = cameraRig();
  const level = new hz.SceneLayer();
  const hero = level.root.addChild(new hz.SceneNode({ x: 5000 }));
  const badge = level.root.addChild(hz.pin(new hz.SceneNode(), { left: 10, top: 10 }));
  const calls = [];
  level.camera.follow(hero);
  hz.settleCamera(level.camera);
  level.addSystem({
    onAttach: () => calls.push('attach'),
    onLateUpdate(dt) {
      calls.push(dt);
      hz.settleCamera(level.camera);
    },
  });
  app.pushOverlay(new hz.Layer({ pausesBelow: true }));
  app.pushLayer(level);
  assert.equal(placeOf(badge.localToView({ x: 0, y: 0 })), [10, 590]);
  hero.x = 100;
  hz.settleCamera(level.camera);
  assert.equal(placeOf(badge.localToView({ x: 0, y: 0 })), [10, 590]);
  assert.equal(calls, ['attach', 0]);
});

test('another kind of camera is refused', () => {
  const camera = new hz.OrthographicCamera({ width: 1, height: 1 });
  assert.throws(() => hz.settleCamera(camera), /settleCamera: expected .* OrthographicCamera/);
});

test.run();
