import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { installGlWatcher } from '../support/gl-watcher.js';
import { near } from '../support/near.js';

const test = browserSuite();

/** Runs `body` in a page that has a fresh app on a 400x300 canvas, `watchGl`, and the helpers below. */
async function inApp(open, body, windowOptions) {
  const page = await open({ before: installGlWatcher });
  await page.evaluate((options) => {
    start(options);
    const shader = new hz.Shader({
      vertex: 'in vec2 a; uniform float u_depth; void main() { gl_Position = vec4(a, u_depth, 1); }',
      fragment: 'uniform vec3 u_color; out vec4 color; void main() { color = vec4(u_color, 1); }',
    });
    const triangle = new hz.VertexArray(new hz.VertexBuffer([-1, -1, 3, -1, -1, 3], { a: 'vec2' }));
    /** Covers the target with raw GL. */
    window.fill = (gl, u_color = [1, 1, 1], u_depth = 0) => triangle.draw(gl, shader, { u_color, u_depth });
    /** Draws a row of one-pixel quads, each in its own draw call, with its x as its colour. */
    window.flushEach = (renderer, count) => {
      for (let x = 0; x < count; x++) {
        renderer.drawQuad((x % 400) + 0.5, 0.5, 1, 1, x);
        renderer.flush();
      }
    };
    window.nodeWith = (hooks) => Object.assign(new hz.DrawNode(), hooks);
  }, windowOptions);
  return page.evaluate(body);
}

test('no flush writes to a texture that an earlier flush of the frame sampled', async (open) => {
  const result = await inApp(open, () => {
    const frame = () =>
      drawOnce((renderer) => {
        for (let x = 0; x < 10; x++) {
          renderer.setTransform(new hz.Affine().set(1, 0, 0, 1, 20 * x, 0));
          renderer.drawCircle(10, 10, 8, x + 1);
          renderer.flush();
        }
      });
    const [first, second] = [watchGl(frame), watchGl(frame)];
    return [first.lateWrites, second.lateWrites, second.created, hex(10, 10), hex(190, 10)];
  });
  assert.equal(result, [0, 0, 0, '000001', '00000a']);
});

test('thousands of flushes in a frame take a bounded number of textures, and all draw right', async (open) => {
  const [created, colors] = await inApp(open, () => {
    const { created } = watchGl(() => drawOnce((renderer) => flushEach(renderer, 2000)), { findsLateWrites: false });
    return [created, [hex(0, 0), hex(399, 0)]];
  });
  assert.ok(created <= 2 * 256 + 1, `${created} textures`);
  assert.equal(colors, ['000640', '0007cf']);
});

test('a context that no window steps stops taking textures', async (open) => {
  const created = await inApp(open, () => {
    const renderer = hz.Renderer2D.for(new OffscreenCanvas(400, 1).getContext('webgl2'));
    renderer.beginScene();
    flushEach(renderer, 256);
    return watchGl(() => flushEach(renderer, 600), { findsLateWrites: false }).created;
  });
  assert.is(created, 0);
});

test('a scene that changes between two drawings in a frame is right in both, with no late write', async (open) => {
  const result = await inApp(open, () => {
    const scene = app.pushLayer(new hz.SceneLayer());
    const group = scene.root.addChild(new hz.SceneNode({ width: 400, height: 300, anchorX: 0, anchorY: 0 }));
    // Enough nodes to fill several rows, of which each change touches one.
    const nodes = Array.from({ length: 3000 }, () => group.addChild(new hz.ColorNode(0xff0000, { x: -50 })));
    const [early, late] = [nodes[0], nodes.at(-1)];
    for (const node of [early, late]) Object.assign(node, { width: 10, height: 10, y: 10 });
    const target = new hz.Framebuffer({ width: 400, height: 300 });
    return [1, 2, 3].map((step) => {
      early.x = 20 * step;
      const { lateWrites } = watchGl(() =>
        renderOnce((gl) => {
          late.x = 200 + 20 * step;
          hz.drawToFramebuffer(gl, group, target);
        }),
      );
      const redAt = (x) => target.readPixels(app.window.gl, { x, y: 10, width: 1, height: 1 })[0];
      const onCanvas = [pixel(20 * step, 10)[0], pixel(200 + 20 * step, 10)[0]];
      return [lateWrites, ...onCanvas, redAt(20 * step), redAt(200 + 20 * step)];
    });
  });
  assert.equal(result, Array(3).fill([0, 255, 0, 255, 255]));
});

test('a changing scene is right in two contexts that draw it in turns', async (open) => {
  const reds = await inApp(open, () => {
    const { root } = app.pushLayer(new hz.SceneLayer());
    const group = root.addChild(new hz.SceneNode({ width: 400, height: 300, anchorX: 0, anchorY: 0 }));
    const node = group.addChild(new hz.ColorNode(0xff0000, { y: 10, width: 10, height: 10 }));
    const other = new OffscreenCanvas(1, 1).getContext('webgl2');
    const target = new hz.Framebuffer({ width: 400, height: 300 });
    return [20, 40, 60].flatMap((x) => {
      node.x = x;
      app.step(0);
      const onCanvas = pixel(x, 10)[0];
      hz.drawToFramebuffer(other, group, target);
      return [onCanvas, target.readPixels(other, { x, y: 10, width: 1, height: 1 })[0]];
    });
  });
  assert.equal(reds, Array(6).fill(255));
});

test('frames that only the engine draws ask GL for no state, even while textures are uploaded', async (open) => {
  const reports = await inApp(open, () => {
    const scene = app.pushLayer(new hz.SceneLayer());
    const texture = textureOf([[0xffffff]]);
    const clip = scene.root.addChild(new hz.ClipNode({ x: 100, y: 100, width: 150, height: 150 }));
    const label = clip.addChild(new hz.Label('a'));
    clip.addChild(new hz.Sprite(texture, { blendMode: 'multiply' }));
    const source = new hz.ColorNode(0xff0000, { width: 8, height: 8 });
    clip.addChild(new hz.RenderTextureNode(source));
    const onDraw = (renderer) => {
      renderer.drawCircle(0, 0, 5, 0xffffff);
      hz.drawPolyline(renderer, [clip, label], 2, 0xffffff);
      hz.drawText(renderer, 'z', 0, 0);
    };
    scene.root.addChild(nodeWith({ onDraw }));
    const frame = (text) => {
      label.text = text;
      texture.update();
      return watchGl(() => app.step(0.1));
    };
    const reports = [frame('b'), frame('c')];
    const next = new hz.SceneLayer();
    hz.replaceScene(scene, next, hz.fadeTransition(0.2));
    reports.push(frame('d'), frame('e'), frame('f'));
    hz.replaceScene(next, scene, hz.slideTransition(1));
    return [...reports, frame('g')];
  }).then((all) => all.filter(({ draws }) => draws.length > 0));
  assert.ok(reports.length >= 4);
  assert.equal(new Set(reports.map(({ queries }) => queries)), new Set([0]));
});

test("a user's layer pays five queries for a scene, however many draw calls that takes", async (open) => {
  const { queries, draws } = await inApp(open, () =>
    watchGl(() =>
      drawOnce((renderer) => {
        for (const mode of ['normal', 'add', 'screen', 'normal']) {
          renderer.blendMode = mode;
          renderer.drawQuad(5, 5, 5, 5, 0xffffff);
        }
      }),
    ),
  );
  assert.equal([queries, draws.length], [5, 4]);
});

test('a raw viewport set after Framebuffer.bind is the one that a nested unbind goes back to', async (open) => {
  const viewport = await inApp(open, () => {
    const [outer, inner] = [0, 1].map(() => new hz.Framebuffer({ width: 64, height: 64 }));
    let viewport;
    renderOnce((gl) => {
      outer.bind(gl);
      gl.viewport(1, 2, 30, 40);
      inner.bind(gl);
      inner.unbind(gl);
      viewport = [...gl.getParameter(gl.VIEWPORT)];
      outer.unbind(gl);
    });
    return viewport;
  });
  assert.equal(viewport, [1, 2, 30, 40]);
});

test('a framebuffer used in onDraw leaves the clip around that node working', async (open) => {
  const colors = await inApp(open, () => {
    const target = new hz.Framebuffer({ width: 4, height: 4 });
    const onDraw = (renderer) => {
      target.bind(renderer.gl, 0);
      target.unbind(renderer.gl);
      renderer.drawQuad(0, 0, 400, 400, 0xffffff);
    };
    const { root } = app.pushLayer(new hz.SceneLayer());
    root.addChild(new hz.ClipNode({ x: 100, y: 100, width: 40, height: 40 })).addChild(nodeWith({ onDraw }));
    app.step(0);
    return [hex(101, 101), hex(200, 200)];
  });
  assert.equal(colors, ['ffffff', '000000']);
});

test("an upload leaves a raw user's active unit and binding as they were", async (open) => {
  const result = await inApp(open, () => {
    let result;
    renderOnce((gl) => {
      const own = gl.createTexture();
      gl.activeTexture(gl.TEXTURE3);
      gl.bindTexture(gl.TEXTURE_2D, own);
      textureOf([[1]]).handle(gl);
      result = [gl.getParameter(gl.ACTIVE_TEXTURE) - gl.TEXTURE0, gl.getParameter(gl.TEXTURE_BINDING_2D) === own];
    });
    return result;
  });
  assert.equal(result, [3, true]);
});

test('the engine draws with the first provoking vertex and raw code with the last, also after a restore', async (open) => {
  const results = await inApp(open, async () => {
    const { root } = app.pushLayer(new hz.SceneLayer());
    root.addChild(new hz.ColorNode(0xff0000, { x: 50, y: 50, width: 10, height: 10 }));
    root.addChild(nodeWith({ onRender: (gl) => fill(gl) }));
    const frame = () =>
      renderOnce((gl) => {
        const renderer = hz.Renderer2D.for(gl);
        fill(gl);
        renderer.beginScene();
        for (const finish of ['flush', 'endScene']) {
          renderer.drawQuad(5, 5, 5, 5, 0xffffff);
          renderer[finish]();
          fill(gl);
        }
      });
    const before = watchGl(frame).draws;
    await loseAndRestore(app.window);
    return [before, watchGl(frame).draws];
  });
  assert.equal(results, Array(2).fill(['first', 'last', 'last', 'first', 'last', 'first', 'last']));
});

test('the pixels are the same with and without the provoking vertex extension', async (open) => {
  const [convention, differences, lit] = await inApp(open, async () => {
    const textures = [textureOf([[0xff0000, 0x00ff00]]), textureOf([[0x0000ff], [0xffff00]])];
    const { root } = app.pushLayer(new hz.SceneLayer());
    for (const x of [0, 1, 2])
      root.addChild(new hz.Sprite(textures[x % 2], { x: 30 + 50 * x, y: 200, width: 40, height: 40 }));
    const frame = () =>
      drawOnce((renderer) => {
        renderer.drawTexture(textures[0], 30, 30, 40, 40);
        renderer.drawRing(80, 30, 20, 5, 0xffffff);
        renderer.drawTiled(textures[1], 130, 30, 40, 40, { tileWidth: 8, tileHeight: 8 });
        const corners = [200, 240, 210].map((x, index) => ({ x, y: 20 * index }));
        hz.drawPolygon(renderer, corners, 0xff00ff);
      });
    frame();
    const withExtension = pixels();
    window.hidesProvokingVertex = true;
    await loseAndRestore(app.window);
    const { draws } = watchGl(frame);
    return [[...new Set(draws)], pixels().filter((byte, at) => byte !== withExtension[at]).length, hex(15, 30)];
  });
  assert.equal([convention, differences, lit], [['last'], 0, 'ff0000']);
});

/** Premultiplied RGBA from 0 to 1, after multiplying these `[color, opacity]` pairs over a start. */
function multiplied(start, quads) {
  return quads.reduce((target, [color, opacity]) => {
    const source = [color >> 16, (color >> 8) & 255, color & 255, 255].map((byte) => (byte / 255) * opacity);
    return source.map((value, at) => value * target[at] + value * (1 - target[3]) + target[at] * (1 - opacity));
  }, start);
}

test('multiply is exact over clear and half-clear pixels, and where its quads overlap', async (open) => {
  const results = await inApp(
    open,
    () => {
      const draw = (renderer) => {
        renderer.drawQuad(300, 150, 200, 300, 0x00ffff, 0.5);
        renderer.blendMode = 'multiply';
        renderer.drawQuad(50, 150, 100, 300, 0xff8000);
        renderer.drawQuad(250, 150, 300, 300, 0xff8000, 0.5);
        renderer.drawQuad(250, 150, 300, 300, 0x4080ff, 0.5);
      };
      const places = [50, 150, 300];
      drawOnce(draw);
      const onCanvas = places.map((x) => [...pixels(x, 150, 1, 1)]);
      const target = new hz.Framebuffer({ width: 400, height: 300, samples: 4 });
      drawOnce((renderer, gl) => {
        target.bind(gl, 0, 0);
        draw(renderer);
        target.unbind(gl);
      });
      return [onCanvas, places.map((x) => [...target.readPixels(app.window.gl, { x, y: 150, width: 1, height: 1 })])];
    },
    { transparent: true },
  );
  const pair = [
    [0xff8000, 0.5],
    [0x4080ff, 0.5],
  ];
  const expected = [[1, 128 / 255, 0, 1], multiplied([0, 0, 0, 0], pair), multiplied([0, 0.5, 0.5, 0.5], pair)];
  const bytes = expected.map((color) => color.map((value) => value * 255));
  near(results, [bytes, bytes], 2);
});

test('a multiply node over the clear part of a render texture keeps its colour', async (open) => {
  const color = await inApp(open, () => {
    const { root } = app.pushLayer(new hz.SceneLayer());
    const source = new hz.ColorNode(0xff8000, { width: 20, height: 20, blendMode: 'multiply' });
    root.addChild(new hz.ColorNode(0xffffff, { x: 50, y: 50, width: 100, height: 100 }));
    root.addChild(new hz.RenderTextureNode(source, { x: 50, y: 50 }));
    app.step(0);
    return hex(50, 50);
  });
  assert.is(color, 'ff8000');
});

test('multiplied quads share one draw call on an opaque canvas, and take two each in a framebuffer', async (open) => {
  const counts = await inApp(open, () =>
    [undefined, new hz.Framebuffer({ width: 8, height: 8 })].map((target) => {
      const renderer = hz.Renderer2D.for(app.window.gl);
      renderer.resetStats();
      const { draws } = watchGl(() =>
        drawOnce((_, gl) => {
          target?.bind(gl);
          renderer.blendMode = 'multiply';
          for (const x of [1, 2, 3]) renderer.drawQuad(x, 1, 1, 1, 0xffffff);
          target?.unbind(gl);
        }),
      );
      return [draws.length, renderer.stats.drawCalls];
    }),
  );
  assert.equal(counts.flat(), [1, 1, 6, 6]);
});

test('raw drawing is still depth-tested after a 2D quad, which ignores depth and culling', async (open) => {
  const colors = await inApp(open, () => {
    drawOnce((renderer, gl) => {
      gl.enable(gl.DEPTH_TEST);
      gl.enable(gl.CULL_FACE);
      fill(gl, [1, 0, 0], -0.5);
      renderer.drawQuad(50, 50, -20, 20, 0x00ff00);
      renderer.flush();
      fill(gl, [0, 0, 1], 0.5);
    });
    return [hex(50, 50), hex(200, 200)];
  });
  assert.equal(colors, ['00ff00', 'ff0000']);
});

test("flush, an automatic flush and endScene each leave the caller's switches as they were", async (open) => {
  const states = await inApp(open, () => {
    const names = ['DEPTH_TEST', 'CULL_FACE', 'RASTERIZER_DISCARD', 'SAMPLE_ALPHA_TO_COVERAGE', 'SAMPLE_COVERAGE'];
    const states = [];
    renderOnce((gl) => {
      const renderer = hz.Renderer2D.for(gl);
      const set = (bits) => names.forEach((name, at) => void gl[bits[at] === '1' ? 'enable' : 'disable'](gl[name]));
      const note = () => states.push(names.map((name) => Number(gl.isEnabled(gl[name]))).join(''));
      set('11111');
      renderer.beginScene();
      for (let count = 0; count < 13; count++) renderer.drawTexture(textureOf([[1]]), 5, 5);
      note();
      renderer.flush();
      note();
      set('01010');
      renderer.blendMode = 'add';
      renderer.drawQuad(5, 5, 5, 5, 0xffffff);
      renderer.endScene();
      note();
      states.push(gl.isEnabled(gl.BLEND) && gl.getParameter(gl.BLEND_DST_RGB) === gl.ONE_MINUS_SRC_ALPHA);
    });
    return states;
  });
  assert.equal(states, ['11111', '11111', '01010', true]);
});

test.run();
