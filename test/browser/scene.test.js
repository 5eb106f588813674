import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('what is drawn on top is what is hit, through seeded random changes to a tree', async (open) => {
  const { compared, wrong } = await inScene(open, () => {
    const random = new hz.Random(11);
    const hitBy = [];
    const makers = [
      (color, size) => new hz.ColorNode(color, size),
      (color, size) => new hz.Sprite(textureOf([[color]]), size),
      (color, size) =>
        Object.assign(new hz.DrawNode(size), {
          onDraw(renderer) {
            renderer.drawQuad((0.5 - this.anchorX) * this.width, 0, this.width, this.height, color);
          },
        }),
    ];
    const nodes = Array.from({ length: 40 }, (_, n) => {
      if (n % 10 === 0) return new hz.ClipNode({ width: 220, height: 160, inverted: n === 10 });
      const node = random.pick(makers)(n, { width: random.range(30, 150), height: random.range(30, 150) });
      node.addListener(
        new hz.TouchOneByOneListener({ hitTest: true, swallow: true, onBegan: () => hitBy.push(n) > 0 }),
      );
      return node;
    });
    const changes = [
      (node) =>
        Object.assign(node, { x: random.range(-90, 90), y: random.range(-70, 70), rotation: random.range(-99, 99) }),
      (node) =>
        Object.assign(node, {
          scaleX: random.range(0.6, 1.4),
          skewX: random.range(-0.4, 0.4),
          flipY: random.chance(0.5),
          anchorX: random.next(),
        }),
      (node) => (node.zOrder = random.integer(-2, 2)),
      (node) => (node.globalZOrder = random.pick([0, 0, 0, -1, 1])),
      (node) => (node.visible = random.chance(0.85)),
      (node) => {
        node.detach();
        random.pick([root, root, random.pick([root, ...root.findAll(() => true)])]).addChild(node);
      },
    ];
    Object.assign(scene.camera, { x: 0, y: 0, zoom: 1.2, rotation: 0.3 });
    for (const node of nodes) changes[5](changes[0](node));

    const result = { compared: 0, wrong: [] };
    for (let round = 0; round < 60; round++) {
      for (let n = 0; n < 6; n++) random.pick(changes)(random.pick(nodes));
      // Touches first: they must be right before anything is drawn.
      const probes = Array.from({ length: 40 }, () => {
        const [x, y] = [random.integer(1, 398), random.integer(1, 298)];
        app.window.send(new hz.TouchBeganEvent(0, x + 0.5, y + 0.5));
        return { x, y, hit: hitBy.pop() ?? 0 };
      });
      app.step(0);
      const picture = pixels();
      for (const { x, y, hit } of probes) {
        const drawn = [0, -1, 1, -400, 400].map((offset) => picture[(y * 400 + x + offset) * 4 + 2]);
        if (new Set(drawn).size > 1) continue; // On an edge.
        result.compared += hit > 0;
        if (drawn[0] !== hit) result.wrong.push({ round, x, y, hit, drawn: drawn[0] });
      }
    }
    return result;
  });
  assert.equal(wrong, []);
  assert.ok(compared > 800, `only ${compared} hits were compared`);
});

test('opacity and tint cascade, colour does not, and blend modes apply', async (open) => {
  const colors = await inScene(open, () => {
    const parent = root.addChild(square(0xff0000, 20, { x: 20, y: 20, opacity: 0.5, tint: 0xffff00 }));
    parent.addChild(new hz.SceneNode({ x: 40 })).addChild(square(0xffffff, 20, { opacity: 0.5, tint: 0x00ffff }));
    parent.addChild(new hz.ShapeNode({ x: 80 }).addCircle(0, 0, 10));
    root.addChild(square(0x404040, 6, { x: 20, y: 20, blendMode: 'add' }));
    app.step(0);
    return [pixel(12, 12), pixel(60, 20), pixel(100, 20), pixel(20, 20)];
  });
  near(
    colors,
    [
      [128, 0, 0],
      [0, 64, 0],
      [128, 128, 0],
      [192, 64, 64],
    ],
    1,
  );
});

test('sprites show rotated and trimmed regions, follow a change of picture, and tile without seams', async (open) => {
  const results = await inScene(open, () => {
    const atlas = textureOf([
      [0xff0000, 0x0000ff],
      [0x00ff00, 0xffffff],
    ]);
    const region = new hz.TextureRegion(
      atlas,
      { x: 0, y: 0, width: 1, height: 2 },
      { rotated: true, trim: { x: 2, y: 1, width: 4, height: 2 } },
    );
    const sprite = root.addChild(new hz.Sprite(region, { anchorX: 0, anchorY: 0, scaleX: 10, scaleY: 10 }));
    const before = see([21, 15], [38, 15], [15, 15], [25, 5]);
    const cells = hz.sliceTexture(atlas, 1, 1);
    sprite.texture = cells[1];
    const after = see([5, 5], [21, 15]);
    for (let n = 0; n < 900; n++)
      root.addChild(new hz.Sprite(cells[2], { x: (n % 30) * 16, y: Math.floor(n / 30) * 16, width: 16, height: 16 }));
    const strays = [1, 1.37, 2.5].map((zoom) => {
      Object.assign(scene.camera, { x: 220.1, y: 220.1, zoom });
      app.step(0);
      return new Uint32Array(pixels().buffer).filter((color) => color !== 0xff00ff00).length;
    });
    return [before, after, strays];
  });
  assert.equal(results, ['ff0000 00ff00 000000 000000', '0000ff 000000', [0, 0, 0]]);
});

/** Builds one of each special node. */
function zoo() {
  const clip = root.addChild(new hz.ClipNode({ x: 60, y: 60, mask: new hz.ShapeNode().addCircle(0, 0, 30) }));
  clip.addChild(square(0xff0000, 100));
  const raw = Object.assign(new hz.DrawNode(), {
    onRender(gl, u_matrix) {
      mesh.draw(gl, shader, { u_matrix });
      gl.viewport(0, 0, 1, 1);
      gl.stencilFunc(gl.NEVER, 0, 0);
      gl.colorMask(false, false, false, false);
    },
  });
  const mesh = new hz.VertexArray(new hz.VertexBuffer([0, 0, 200, 0, 0, 200], { a: 'vec2' }));
  const shader = new hz.Shader({
    vertex: 'in vec2 a; uniform mat4 u_matrix; void main() { gl_Position = u_matrix * vec4(a, 0, 1); }',
    fragment: 'out vec4 c; void main() { c = vec4(0, 1, 0, 1); }',
  });
  clip.addChild(raw);
  clip.addChild(square(0x0000ff, 10));

  const fragment =
    'uniform sampler2D u_texture; uniform float u_blue; in vec2 v_uv; out vec4 c; void main() { c = texture(u_texture, v_uv).grba + vec4(0, 0, u_blue, 0); }';
  root.addChild(new hz.Sprite(textureOf([[0xff0000]]), { x: 150, y: 60, width: 20, height: 20 })).shader =
    new hz.SpriteShader({ fragment, uniforms: { u_blue: 1 } });

  const source = new hz.ClipNode({ width: 40, height: 40 });
  const half = textureOf([[0xffffff]]);
  half.update({ width: 2, height: 1, pixels: new Uint8Array([9, 9, 9, 255, 9, 9, 9, 0]) });
  source.mask = new hz.Sprite(half, { width: 40, height: 40 });
  window.painted = source.addChild(square(0xffff00, 40, { y: 20 }));
  window.snapshot = root.addChild(new hz.RenderTextureNode(source, { x: 250, y: 60, live: false, scaleX: 2 }));
  window.seeZoo = () =>
    see([45, 45], [33, 33], [75, 75], [85, 85], [62, 62], [150, 60], [220, 70], [280, 70], [220, 50]);
}
const ZOO = 'ff0000 000000 00ff00 000000 0000ff 00ffff ffff00 000000 000000';

test('masks, raw GL, sprite shaders and render textures draw in order, and come back after context losses', async (open) => {
  const results = await inScene(
    open,
    `(${zoo})(); (async () => {
    const seen = [seeZoo()];
    for (let round = 0; round < 3; round++) seen.push((await loseAndRestore(app.window), seeZoo()));
    painted.color = 0xff00ff;
    seen.push(seeZoo());
    snapshot.refresh();
    return [seen, see([220, 70])];
  })()`,
  );
  assert.equal(results, [Array(5).fill(ZOO), 'ff00ff']);
});

test('a node that throws, a huge transform and a chain 10,000 deep leave the rest of the picture whole', async (open) => {
  const results = await inScene(open, () => {
    root.addChild(Object.assign(new hz.DrawNode(), { onDraw: () => JSON.parse('{') }));
    root.addChild(new hz.SceneNode({ x: 1e300, scaleX: 1e300 })).addChild(square(0xff0000, 50, { x: 1e300 }));
    let tip = root;
    for (let depth = 0; depth < 10_000; depth++) tip = tip.addChild(new hz.SceneNode({ x: 0.01, y: 0.01 }));
    tip.addChild(square(0x00ff00, 10));
    return [messageOf(() => app.step(0)), hex(100, 100), hex(20, 20)];
  });
  assert.match(results[0], /JSON/);
  assert.equal(results.slice(1), ['00ff00', '000000']);
});

test('20,000 sprites are one draw call, a still scene uploads nothing, and the survivors of a purge still draw', async (open) => {
  const results = await inScene(open, () => {
    const { gl } = app.window;
    const counts = { drawElements: 0, texSubImage2D: 0 };
    for (const name of Object.keys(counts)) {
      const original = gl[name].bind(gl);
      gl[name] = (...parameters) => ++counts[name] && original(...parameters);
    }
    const textures = Array.from({ length: 8 }, (_, n) => textureOf([[n + 1]]));
    const sprites = Array.from({ length: 20_000 }, (_, n) =>
      root.addChild(new hz.Sprite(textures[n % 8], { x: (n % 400) + 0.5, y: Math.floor(n / 400) + 0.5 })),
    );
    app.step(0);
    Object.assign(counts, { drawElements: 0, texSubImage2D: 0 });
    const seen = [see([399, 49]), { ...counts }];
    sprites[19_999].y = 200.5;
    sprites[2].y = 100.5;
    seen.push(see([399, 200], [2, 100]));
    for (const sprite of sprites.slice(0, -1)) sprite.removeFromParent();
    return [...seen, see([399, 200], [2, 100])];
  });
  assert.equal(results, ['000008', { drawElements: 1, texSubImage2D: 0 }, '000008 000003', '000008 000000']);
});

test('a world scrolls under a fixed HUD, and transitions slide and fade', async (open) => {
  const results = await inScene(open, () => {
    const filled = (color) => {
      const made = new hz.SceneLayer();
      made.root.addChild(square(color, 5000));
      return made;
    };
    root.addChild(square(0xff0000, 1000, { x: 2000 }));
    scene.camera.x = 2000;
    app.pushLayer(new hz.SceneLayer()).root.addChild(square(0xffffff, 20, { x: 10, y: 10 }));
    const green = filled(0x00ff00);
    const look = (dt) => (app.step(dt), see([10, 10], [195, 100], [205, 100]));
    hz.replaceScene(scene, green, hz.slideTransition(1, 'left'));
    const slide = [look(0.5), look(0.5)];
    hz.replaceScene(green, filled(0x0000ff), hz.fadeTransition(1));
    return [...slide, look(0.25), look(0.5), look(0.25)];
  });
  assert.equal(
    results.map((line) => line.replaceAll('7f', '80')),
    ['ff0000 00ff00', '00ff00 00ff00', '008000 008000', '000080 000080', '0000ff 0000ff'].map(
      (line) => `ffffff ${line}`,
    ),
  );
});

test('on demand: a still scene rests, one change is one frame, and an action gets frames until it ends', async (open) => {
  const [idle, changed, isDone, rested] = await inScene(open, async () => {
    const framesAfter = async (change) => {
      const before = app.frameCount;
      change();
      await frames(10);
      return app.frameCount - before;
    };
    const node = root.addChild(square(0xff0000, 20));
    scene.camera.follow(root);
    app.onDemand = true;
    await framesAfter(() => app.run());
    const results = [await framesAfter(() => (node.x = 0)), await framesAfter(() => (node.x = 50))];
    results.push(await node.runAction(hz.sequence(hz.delay(0.1), hz.moveBy(0.1, { x: 9, y: 9 }))));
    await frames(3);
    return [...results, await framesAfter(() => {})];
  });
  assert.equal([idle, changed, isDone, rested], [0, 1, true, 0]);
});

test('a draw node that a hook adds is not drawn in the place of one that the hook removed', async (open) => {
  const seen = await inScene(open, () => {
    const dot = (color, x) =>
      Object.assign(new hz.DrawNode({ x, y: 50 }), { onDraw: (to) => to.drawQuad(0, 0, 10, 10, color) });
    const spawner = root.addChild(new hz.DrawNode());
    const old = root.addChild(dot(0xff0000, 50));
    spawner.onDraw = () => {
      if (!old.parent) return;
      old.removeFromParent();
      root.addChild(dot(0x00ff00, 150));
    };
    return [see([50, 50]), see([50, 50], [150, 50])];
  });
  assert.equal(seen, ['000000', '000000 00ff00']);
});

test('the content of a clip that a hook removes does not show outside that clip', async (open) => {
  const seen = await inScene(open, () => {
    const remover = root.addChild(new hz.DrawNode());
    const clip = root.addChild(new hz.ClipNode({ x: 50, y: 50, width: 20, height: 20 }));
    clip.addChild(square(0xff0000, 900));
    remover.onDraw = () => clip.removeFromParent();
    return see([200, 200]);
  });
  assert.is(seen, '000000');
});

test.run();
