import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();

test('particles blend by their mode, take the tint, and are drawn in their space', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const scene = start().pushLayer(new hz.SceneLayer());
    const still = { texture: textureOf([[0xffffff]]), speed: 0, endOpacity: 1, startColor: 0x404040, burst: 2 };
    const parent = scene.root.addChild(new hz.SceneNode({ x: 50, y: 50, tint: 0xff00ff }));
    const emitters = [
      { space: 'world', blendMode: 'add' },
      { space: 'parent', y: 50 },
      { space: 'local', y: 100, aspectRatio: 4, startRotation: Math.PI / 2 },
    ].map((options) => parent.addChild(new hz.ParticleEmitter({ ...still, ...options })));
    app.step(0);
    parent.x += 100;
    for (const emitter of emitters) emitter.x += 100;
    app.step(0);
    return [hex(50, 50), hex(150, 100), hex(250, 156), hex(256, 150)];
  });
  assert.equal(seen, ['800080', '400040', '400040', '000000']);
});

test('particles in world space keep their place when their subtree is drawn into a texture', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const scene = start().pushLayer(new hz.SceneLayer());
    const panel = scene.root.addChild(new hz.SceneNode({ x: 100, y: 100, width: 100, height: 100 }));
    const options = { x: 30, texture: textureOf([[0xffffff]]), speed: 0, endOpacity: 1, burst: 1 };
    panel.addChild(new hz.ParticleEmitter(options));
    scene.root.addChild(new hz.RenderTextureNode(panel, { x: 300, y: 200 }));
    app.step(0);
    return [hex(130, 100), hex(330, 200), hex(300, 200)];
  });
  assert.equal(seen, ['ffffff', 'ffffff', '000000']);
});

test('the default dot is soft, and an on-demand app draws frames only while particles live', async (open) => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    const scene = start().pushLayer(new hz.SceneLayer());
    const options = { x: 100, y: 100, speed: 0, startSize: 100, lifespan: 0.4, autoStart: false };
    const emitter = scene.root.addChild(new hz.ParticleEmitter(options));
    emitter.burst(1);
    app.step(0);
    const falloff = [100, 125, 149].map((x) => pixel(x, 100)[0]);
    app.onDemand = true;
    app.run();
    const framesWhenIdle = async () => {
      await new Promise((resolve) => (emitter.onFinished = resolve));
      await frames(3);
      const count = app.frameCount;
      await frames(5);
      return app.frameCount - count;
    };
    const first = await framesWhenIdle();
    emitter.burst(1);
    return { falloff, idle: [first, await framesWhenIdle()] };
  });
  near(seen.falloff, [255, 140, 0], 4);
  assert.equal(seen.idle, [0, 0]);
});

test('particles of every space show in a second view and a render texture, and follow configure and clear', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const scene = start().pushLayer(new hz.SceneLayer());
    const panel = scene.root.addChild(new hz.SceneNode({ x: 50, y: 50, width: 100, height: 100 }));
    const red = { texture: textureOf([[0xff0000]]), speed: 60, angle: 0, endOpacity: 1, lifespan: 9, startSize: 6 };
    const emitters = ['world', 'parent', 'local'].map((space, index) =>
      panel.addChild(new hz.ParticleEmitter({ ...red, space, y: 20 * index - 20, burst: 1 })),
    );
    scene.root.addChild(new hz.RenderTextureNode(panel, { x: 50, y: 200 }));
    const view = scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 200 } });
    Object.assign(view.camera, { x: 50, y: 50, zoom: 2 });
    /** The colours at one x of the panel's three rows: directly, in the texture, and in the second view. */
    const look = (x) => {
      const rows = [-20, 0, 20].flatMap((y) => [
        hex(50 + x, 50 + y),
        hex(50 + x, 200 + y),
        hex(300 + 2 * x, 100 + 2 * y),
      ]);
      return [...new Set(rows)].join();
    };
    app.step(0);
    const looks = [look(0)];
    app.step(0.5);
    looks.push(look(0), look(30));
    // Paused emitters get no update, so only these calls can change what is drawn.
    panel.paused = true;
    const after = (change, x) => (emitters.forEach(change), app.step(0), looks.push(look(x)));
    after((emitter) => emitter.configure({ texture: textureOf([[0x00ff00]]) }), 30);
    after((emitter) => emitter.clear(), 30);
    after((emitter) => emitter.burst(1), 0);
    return looks;
  });
  assert.equal(seen, ['ff0000', '000000', 'ff0000', '00ff00', '000000', '00ff00']);
});

test('an emitter is a mask where its particles are, for pixels and for hits alike', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() =>
    ['world', 'parent', 'local'].map((space) => {
      window.app?.close();
      const scene = start().pushLayer(new hz.SceneLayer());
      const options = { texture: textureOf([[0xffffff]]), speed: 100, angle: 0, endOpacity: 1, lifespan: 9 };
      const mask = new hz.ParticleEmitter({ ...options, space, startSize: 40, burst: 1 });
      const clip = scene.root.addChild(new hz.ClipNode({ mask, x: 50, y: 100 }));
      const wall = clip.addChild(new hz.ColorNode(0xff0000, { width: 2000, height: 2000 }));
      for (const dt of [0, 0.5]) app.step(dt);
      clip.x += 100;
      mask.x += 100;
      app.step(0);
      const xs = [50, 100, 150, 200, 250, 300];
      return [xs.filter((x) => hex(x, 100) === 'ff0000'), xs.filter((x) => wall.hitTest({ x, y: 100 }))];
    }),
  );
  assert.equal(
    seen,
    [100, 200, 300].map((x) => [[x], [x]]),
  );
});

test.run();
