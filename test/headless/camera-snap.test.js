import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cameraRig } from '../support/camera.js';
import { near } from '../support/near.js';

/** A rig at zoom 3, where the view is no whole number of texels wide. `edge()` is the left edge of what it shows. */
function snapped(options) {
  const rig = cameraRig();
  const { camera } = rig;
  const hero = rig.add();
  Object.assign(camera, { x: 0, y: 0, zoom: 3 });
  camera.follow(hero, options);
  hz.snapToTexels(camera);
  const edge = () => {
    const { x } = camera.visibleRect;
    near(x, Math.round(x));
    return Math.round(x) + 0;
  };
  return { ...rig, hero, edge };
}

const isRising = (values) => values.every((value, index) => index === 0 || value >= values[index - 1]);

test('the view starts at a whole texel, and the camera keeps its fractions', () => {
  const camera = new hz.OrthographicCamera({ width: 101, height: 50 });
  Object.assign(camera, { x: 60.9, y: 30.2 });
  hz.snapToTexels(camera, 4);
  near([camera.viewToWorld({ x: 0, y: 0 }), camera.x], [{ x: 8, y: 8 }, 60.9]);
  hz.snapToTexels(camera, 0);
  near(camera.visibleRect.x, 10.4);
});

test('a node that sets off moves only forward on the screen and then holds still, and the world never steps back', () => {
  for (const lag of [0, 0.05, 0.3])
    for (const speed of [7, 41.3, 95, 200]) {
      const { app, hero, camera, edge } = snapped({ lag, offsetX: 0.2 });
      const random = new hz.Random(speed | 0);
      const [edges, places] = [[], []];
      for (let frame = 0; frame < 240; frame++) {
        const dt = random.range(0.016, 0.0174);
        hero.x += speed * dt;
        app.step(dt);
        edges.push(edge());
        places.push(Math.floor(hero.x + 0.5 + 1 / 256) - edge());
        near(edge(), camera.x - 400 / 3, 1.3);
      }
      assert.ok(isRising(edges) && isRising(places), `lag ${lag}, speed ${speed}`);
      assert.is(new Set(places.slice(150)).size, 1, `lag ${lag}, speed ${speed}`);
    }
});

test('a node holds still on the screen when the game itself puts the camera on it', () => {
  const { hero, camera, edge, sample } = snapped();
  camera.follow(undefined);
  const walk = () => (camera.x = hero.x += 0.137);
  assert.is(new Set(sample(100, () => Math.floor(hero.x + 0.5 + 1 / 256) - edge(), walk)).size, 1);
});

test('the world stands still while the node moves in the dead zone', () => {
  const { hero, edge, sample, asksForFrame } = snapped({ deadZoneWidth: 50 });
  assert.is(new Set(sample(60, edge, () => (hero.x += 0.37))).size, 1);
  assert.not.ok(asksForFrame());
});

test('a snapped camera reaches the whole texels at both ends of its bounds, and shows nothing past them', () => {
  const { hero, camera, edge, sample } = snapped({ lag: 0.05 });
  camera.bounds = new hz.Rect(0, 0, 300, 300);
  const there = sample(100, edge, () => (hero.x += 2.7));
  const back = sample(100, edge, () => (hero.x -= 2.7));
  assert.equal([there[0], there.at(-1), back.at(-1)], [0, 33, 0]);
  assert.ok(isRising(there) && isRising(back.toReversed()));
});

test('a shake moves a snapped camera by whole texels', () => {
  const { camera, edge, sample } = snapped();
  hz.shakeCamera(camera, { strength: 12 });
  assert.ok(new Set(sample(20, edge)).size > 3);
});

test('misuse throws', () => {
  const { scene, camera } = cameraRig();
  assert.throws(() => hz.snapToTexels(scene), /snapToTexels: expected scene.camera/);
  assert.throws(() => hz.snapToTexels(camera, true), /snapToTexels: texelSize .* true/);
});

test.run();
