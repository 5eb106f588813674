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

test.run();
