import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { installGlWatcher } from '../support/gl-watcher.js';
import { assertWithin, inLitScene, openLitPage } from '../support/lit-page.js';

const test = browserSuite();

test('the first light turns lighting on, and removing the last turns it off', async (open) => {
  const seen = await inLitScene(open, () => {
    const seen = [see([5, 5])];
    const ambient = put(new hz.AmbientLight({ color: 0x804020, intensity: 0.5 }));
    seen.push(see([5, 5]));
    const second = put(new hz.AmbientLight({ color: 0x000020 }));
    seen.push(see([5, 5]));
    second.node.removeFromParent();
    ambient.enabled = false;
    seen.push(see([5, 5]));
    ambient.node.visible = false;
    seen.push(see([5, 5]));
    ambient.remove();
    const far = put(new hz.PointLight(), { x: 9000 });
    seen.push(see([5, 5]));
    far.remove();
    return [...seen, see([5, 5])];
  });
  assert.equal(seen, ['ffffff', '402010', '402030', '000000', 'ffffff', '000000', 'ffffff']);
});

test('point lights follow the formula, at every size and falloff, through a parent and a camera', async (open) => {
  const errors = await inLitScene(open, () => {
    const errors = {};
    put(new hz.AmbientLight({ intensity: 0.1 }));
    const parent = root.addChild(new hz.SceneNode({ x: 60, y: 30, rotation: Math.PI / 2, scaleX: 2, scaleY: 2 }));
    const light = put(new hz.PointLight({ color: 0xff8000, intensity: 0.8 }), { x: 10, y: 5 }, parent);
    const lightAt = (point) => {
      const { radius, falloff } = light;
      // A light map of a lower resolution has no texel beyond the view's border to blend with.
      if (Math.min(point.x, point.y, 128 - point.x, 96 - point.y) < 2) return undefined;
      if (falloff < 1 && Math.abs(hz.distance(point, { x: 50, y: 50 }) - radius + 0.5) < 0.6) return undefined;
      return [1, 128 / 255, 0].map((each) => 0.1 + 0.8 * each * pointLight(point, { x: 50, y: 50, radius, falloff }));
    };
    for (const [radius, falloff] of [
      [10, 2],
      [33, 2],
      [65, 2],
      [70, 9],
      [40, 0],
      [40, 0.5],
      [1e6, 2],
    ]) {
      Object.assign(light, { radius, falloff });
      errors[`${radius} ${falloff}`] = errorOf(lightAt);
    }
    Object.assign(light, { radius: 40, falloff: 2 });
    Object.assign(scene.camera, { x: 90, y: 40, zoom: 1.5, rotation: 0.7 });
    return { ...errors, camera: errorOf(lightAt) };
  });
  assertWithin(errors, 4);
});

test('a spot light fades across its cone, which turns and flips with its node', async (open) => {
  const errors = await inLitScene(open, () => {
    const place = { x: 64, y: 48, radius: 70 };
    const light = put(new hz.SpotLight({ radius: 70, direction: 0.2, coneSoftness: 0.5 }), { x: 64, y: 48 });
    const errorAlong = (angle) =>
      errorOf((point) => {
        if (hz.distance(point, place) < 6) return undefined;
        const cosine = Math.cos(Math.atan2(point.y - 48, point.x - 64) - angle);
        const [outer, inner] = [1, 0.5].map((share) => Math.cos((share * light.coneAngle) / 2));
        const t = hz.clamp((cosine - outer) / (inner - outer), 0, 1);
        return pointLight(point, place) * t * t * (3 - 2 * t);
      });
    const plain = errorAlong(0.2);
    light.node.rotation = 1;
    const turned = errorAlong(1.2);
    Object.assign(light.node, { rotation: 0, flipX: true });
    const flipped = errorAlong(Math.PI - 0.2);
    light.coneAngle = 5;
    const wide = errorAlong(Math.PI - 0.2);
    Object.assign(light, { coneAngle: 2 * Math.PI, coneSoftness: 0 });
    return { plain, turned, flipped, wide, whole: errorOf((point) => pointLight(point, place)) };
  });
  assertWithin(errors, 2);
});

test('a directional light lights a surface without a normal map fully, however low it is', async (open) => {
  const error = await inLitScene(open, () => {
    put(new hz.DirectionalLight({ color: 0x20ff80, direction: 2, elevation: 0 }));
    return errorOf(() => [32 / 255, 1, 128 / 255]);
  });
  assert.is(error, 0);
});

for (const [device, hidesFloats] of [
  ['half floats', false],
  ['no float targets', true],
]) {
  test(`with ${device}, light above 1 brightens, and many dim lights add up`, async (open) => {
    const [bright, dim] = await inLitScene(
      open,
      (hidesFloats) => {
        const { gl } = app.window;
        const getExtension = gl.getExtension.bind(gl);
        if (hidesFloats) gl.getExtension = (name) => (name.startsWith('EXT_color_buffer') ? null : getExtension(name));
        floor.color = 0x402010;
        const lamp = put(new hz.PointLight({ intensity: 3, radius: 1e5 }));
        const bright = (app.step(0), pixel(5, 5));
        lamp.remove();
        floor.color = 0xffffff;
        put(new hz.AmbientLight({ intensity: 0.25 }));
        for (let index = 0; index < 200; index++)
          put(new hz.PointLight({ intensity: 0.001, radius: 1e5 }), { x: index, y: 7 * (index % 13) });
        app.step(0);
        const reds = pixels().filter((_, at) => at % 4 === 0);
        return [bright, reds.reduce((sum, red) => sum + red) / reds.length];
      },
      hidesFloats,
    );
    assertWithin(
      bright.map((byte, channel) => Math.abs(byte - [192, 96, 48][channel])),
      1,
    );
    assertWithin({ dim: Math.abs(dim - 0.45 * 255) }, 3);
  });
}

test('2,000 lights with shadows take one draw call, and keep the rules for real GPUs', async (open) => {
  const page = await openLitPage(open, { before: installGlWatcher });
  const [one, many, error] = await page.evaluate(() => {
    const places = Array.from({ length: 2000 }, (_, index) => ({
      x: (index * 37) % 128,
      y: (index * 11) % 97,
      radius: 6,
    }));
    const add = ({ x, y }) => put(new hz.PointLight({ radius: 6, intensity: 0.1 }), { x, y });
    const watch = () => {
      app.step(0);
      const { draws, ...counts } = watchGl(() => app.step(0));
      return { draws: draws.length, ...counts };
    };
    add(places[0]);
    const one = watch();
    places.slice(1).forEach(add);
    const lightAt = (point) => places.reduce((sum, place) => sum + 0.1 * pointLight(point, place), 0);
    const error = errorOf((point) => (point.y < 3 ? lightAt(point) : undefined));
    put(new hz.Occluder(), { x: 60, y: 50, width: 90, height: 5 });
    return [one, watch(), error];
  });
  assert.equal(one, { draws: 2, lateWrites: 0, queries: 0, created: 0 });
  assert.equal(many, one);
  assertWithin({ error }, 3);
});

test('lights out of view upload and draw nothing', async (open) => {
  const page = await openLitPage(open, { before: installGlWatcher });
  const counts = await page.evaluate(() => {
    for (let index = 0; index < 200; index++) put(new hz.PointLight({ radius: 50 }), { x: 179 + index, y: 40 });
    put(new hz.SpotLight({ radius: 50 }), { x: -40, y: -40 });
    app.step(0);
    const { gl } = app.window;
    let uploads = 0;
    for (const name of ['bufferData', 'texImage2D']) gl[name] = () => uploads++;
    return [watchGl(() => app.step(0)).draws.length, uploads];
  });
  assert.equal(counts, [1, 0]);
});

test('every kind of light and its shadows survive a pixel ratio of 2, a resize and a context loss', async (open) => {
  const page = await openLitPage(open, { deviceScaleFactor: 2 });
  const errors = await page.evaluate(async () => {
    const lamp = { x: 20, y: 30, radius: 120, sourceRadius: 4 };
    const beam = { x: 100, y: 80, radius: 90 };
    put(new hz.AmbientLight({ intensity: 0.1 }));
    put(new hz.PointLight({ color: 0xff0000, radius: 120, sourceRadius: 4 }), { x: 20, y: 30 });
    put(new hz.SpotLight({ color: 0x00ff00, radius: 90, coneAngle: 2 * Math.PI, coneSoftness: 0 }), { x: 100, y: 80 });
    put(new hz.DirectionalLight({ color: 0x0000ff, direction: 1, intensity: 0.5 }));
    put(new hz.Occluder(), { x: 55, y: 45, width: 10, height: 20 });
    const solid = [box(50, 35, 60, 55)];
    const lightAt = (point) => {
      if ((point.x * 2 + point.y * 6) % 7 >= 1) return undefined;
      const sun = { x: point.x - 500 * Math.cos(1), y: point.y - 500 * Math.sin(1), sourceRadius: 0.25 };
      return [
        0.1 + pointLight(point, lamp) * visibleShare(point, lamp, solid, 0.5),
        0.1 + pointLight(point, beam) * visibleShare(point, beam, solid, 0.5),
        0.1 + 0.5 * visibleShare(point, sun, solid, 0.5),
      ];
    };
    const first = errorOf(lightAt);
    await resizeCanvas(101, 117);
    const resized = errorOf(lightAt);
    await loseAndRestore(app.window, () => app.step(0));
    return { first, resized, restored: errorOf(lightAt) };
  });
  assertWithin(errors, 9);
});

test('a click lands on a lit node, and on one in the dark', async (open) => {
  const page = await openLitPage(open);
  await page.evaluate(() => {
    window.clicked = [];
    put(new hz.PointLight({ radius: 40 }), { x: 20, y: 48 });
    for (const x of [30, 100]) {
      const node = root.addChild(new hz.ColorNode(0xff0000, { x, y: 48, width: 10, height: 10 }));
      node.addComponent(new hz.Occluder());
      node.addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => clicked.push(x) > 0 }));
    }
    app.step(0);
  });
  for (const x of [30, 65, 100]) await page.mouse.click(x, 48);
  assert.equal(await page.evaluate(() => (app.step(0), clicked)), [30, 100]);
});

test.run();
