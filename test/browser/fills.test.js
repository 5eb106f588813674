import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('a fill comes after the tint and the shader, keeps the opacity, and comes before blending', async (open) => {
  const errors = await inScene(open, () => {
    const [behind, texel, tint, fill] = [
      [64, 128, 32],
      [200, 100, 50],
      [255, 128, 255],
      [0, 255, 128],
    ].map((color) => color.map((byte) => byte / 255));
    app.clearColor = 0x408020;
    const texture = new hz.Texture({ width: 1, height: 1, pixels: new Uint8Array([200, 100, 50, 153]) });
    const sprite = root.addChild(new hz.Sprite(texture, { width: 20, height: 20, tint: 0xff80ff, opacity: 0.8 }));
    sprite.addComponent(new hz.ColorFill({ color: 0x00ff80, amount: 0.6 }));
    const alpha = 0.6 * 0.8;
    const errorOf = (ownAt, blend) => {
      app.step(0);
      const expectedAt = (at) => 255 * blend((ownAt(at) * 0.4 + fill[at] * 0.6) * alpha, behind[at]);
      return Math.max(...pixel(5, 5).map((byte, at) => Math.abs(byte - expectedAt(at))));
    };
    const tinted = (at) => texel[at] * tint[at];
    const blends = {
      add: (source, target) => source + target,
      multiply: (source, target) => source * target + target * (1 - alpha),
      normal: (source, target) => source + target * (1 - alpha),
    };
    const errors = Object.entries(blends).map(([mode, blend]) => ((sprite.blendMode = mode), errorOf(tinted, blend)));
    sprite.shader = new hz.SpriteShader({
      fragment: `uniform float u_alpha; out vec4 result; // The main colour is blue.
        void main() { result = vec4(0, 0, 1, 1) * u_alpha; }`,
      uniforms: { u_alpha: alpha },
    });
    return [...errors, errorOf((at) => (at === 2 ? 1 : 0), blends.normal)];
  });
  assert.ok(Math.max(...errors) < 1.5, String(errors));
});

test('1,000 sprites that flash differently are one draw call, and upload no render list', async (open) => {
  const { flashing, tinting, seen, after } = await inScene(open, () => {
    const texture = textureOf([[0x000000]]);
    const place = (n) => ({ x: (n % 40) * 10 + 5, y: Math.floor(n / 40) * 10 + 5, width: 10, height: 10 });
    const sprites = Array.from({ length: 1000 }, (_, n) => root.addChild(new hz.Sprite(texture, place(n))));
    frame();
    for (const sprite of sprites) sprite.tint = 0x808080;
    const tinting = frame();
    sprites.forEach((sprite, n) => sprite.runAction(hz.flash(1 + (n % 4), n % 2 ? 0xff0000 : 0x0000ff)));
    frame(0.05);
    // In the last of these frames, a quarter of the flashes end.
    const flashing = Array.from({ length: 19 }, () => frame(0.05)).at(-1);
    const seen = see([5, 5], [15, 5], [25, 5], [35, 5]);
    for (const sprite of sprites) sprite.stopAllActions();
    return { flashing, tinting, seen, after: see([15, 5]) };
  });
  assert.is(flashing.draws, 1);
  assert.is(flashing.bytes - tinting.bytes, 8016, 'two words for each node');
  assert.match(seen, /^000000 (7f|80)0000 0000aa bf0000$/);
  assert.is(after, '000000');
});

test('flashes lie over a fill and over each other, and each leaves nothing behind', async (open) => {
  const seen = await inScene(open, () => {
    const box = root.addChild(square(0x00ff00, 20));
    const seen = [];
    const note = () => seen.push(see([5, 5]));
    const red = box.runAction(hz.spawn(hz.flash(1e6, 0xff0000), hz.blink(0.01, 1)));
    frame(0.02);
    const fill = box.addComponent(new hz.ColorFill({ color: 0x0000ff }));
    note();
    box.runAction(hz.flash(0.1, 0xffffff, 0.8));
    frame(0.05);
    note();
    red.stop();
    note();
    frame(0.05);
    note();
    fill.enabled = false;
    note();
    fill.enabled = true;
    box.runAction(hz.tween(0.1, fill, { color: 0xcc0033 }));
    frame(0.05);
    note();
    fill.remove();
    note();
    return seen.join(' ');
  });
  assert.is(seen, 'ff0000 ff6666 6666ff 0000ff 00ff00 660099 00ff00');
});

test('a fill follows its node through frames, drawings, textures, reused slots and a context loss', async (open) => {
  const { before, restored, reused, builds } = await inScene(open, async () => {
    const filled = (node) => (node.addComponent(new hz.ColorFill({ color: 0xff00ff })), node);
    const frames = hz.sliceTexture(textureOf([[0xff0000, 0x00ff00]]), 1, 1);
    const sprite = filled(root.addChild(new hz.Sprite(frames[0], { x: 10, y: 10, width: 10, height: 10 })));
    sprite.addChild(square(0x0000ff, 10, { x: 20 }));
    const fill = new hz.LinearGradient({ stops: [0xff0000, 0x00ff00] });
    const shape = filled(root.addChild(new hz.ShapeNode().addCircle(50, 10, 5, { fill })));
    root.addChild(new hz.RenderTextureNode(filled(square(0xffffff, 10)), { x: 70, y: 10 }));
    const mask = filled(square(0xffffff, 10));
    root.addChild(new hz.ClipNode({ mask, x: 90, y: 10 })).addChild(square(0x00ffff, 10));
    let builds = 0;
    const drawn = root.addChild(new hz.SceneNode());
    new hz.Drawing(drawn, (graphics) => (builds++, graphics.drawQuad(110, 10, 10, 10, 0xffffff)));
    const row = () => see(...[10, 30, 50, 70, 90, 110].map((x) => [x, 10]));
    row();
    filled(drawn);
    sprite.texture = frames[1];
    const before = row();
    await loseAndRestore(app.window);
    const restored = row();
    sprite.removeFromParent();
    shape.removeFromParent();
    root.addChild(new hz.ShapeNode().addCircle(50, 10, 5));
    for (const x of [10, 30]) root.addChild(square(0xffffff, 10, { x, y: 10 }));
    return { before, restored, reused: row(), builds };
  });
  assert.is(before, 'ff00ff 0000ff ff00ff ff00ff 00ffff ff00ff');
  assert.is(restored, before);
  assert.is(reused, 'ffffff ffffff ffffff ff00ff 00ffff ff00ff');
  assert.is(builds, 1);
});

test('a filled gradient under parallax is lit and then filtered', async (open) => {
  const seen = await inScene(open, () => {
    const fill = new hz.LinearGradient({ stops: [0xff0000, 0xff0000] });
    const shape = root.addChild(new hz.ShapeNode().addRect(0, 0, 20, 20, { fill }));
    const sprite = root.addChild(square(0x000000, 20, { x: 50 }));
    const fragment = 'in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv).bgra; }';
    for (const node of [shape, sprite]) {
      node.addComponent(new hz.ColorFill({ color: 0x00ffff, amount: 0.8 }));
      node.addComponent(new hz.Parallax({ factorX: 0, factorY: 0 }));
      node.filters = [new hz.ShaderFilter({ fragment })];
    }
    const light = textureOf([[0xff00ff]]);
    hz.setLightMap(scene, { render: () => light });
    scene.camera.x = 5000;
    return see([191, 141], [209, 159], [259, 159], [230, 150]);
  });
  assert.is(seen, 'cc0033 cc0033 cc0000 000000');
});

test.run();
