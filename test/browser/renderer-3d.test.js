import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';
import { openWorld } from '../support/world-page.js';

const test = browserSuite();
const inWorld = async (open, body, options) => (await openWorld(open, options)).evaluate(body);

test('the nearer figure shows in either order, and translucent ones are sorted', async (open) => {
  const results = await inWorld(open, () => {
    const figures = [
      (renderer) => renderer.drawQuad(at(0, 0, -1, 4), 0x0000ff),
      (renderer) => renderer.drawQuad(at(0, 0, -2, 9), 0xffffff),
      (renderer) => renderer.drawQuad(at(0, 0, 0, 2), 0x00ff00, { opacity: 0.5 }),
      (renderer) => renderer.drawCircle([...at(0, 0, 1)], 0xff0000, { opacity: 0.5 }),
      (renderer) => renderer.drawQuad(at(1.5, 0, 0, 0.5), 0x800000, { blendMode: 'add' }),
    ];
    return [figures, figures.toReversed()].map((list) => {
      draw3D((renderer) => list.forEach((draw) => draw(renderer)));
      return [200, 229, 230, 245, 250].map((x) => pixel(x, 150));
    });
  });
  const expected = [
    [128, 64, 63],
    [0, 128, 127],
    [0, 0, 255],
    [128, 0, 255],
    [255, 255, 255],
  ];
  near(results, [expected, expected], 1);
});

test('textures, rotated and trimmed regions and tiles match Renderer2D, pixel for pixel', async (open) => {
  const [differing, lit] = await inWorld(open, () => {
    const rows = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => 0x400000 * row + 0x4000 * column + 0x3f3fff));
    const texture = textureOf(rows, { filter: 'nearest' });
    const area = { x: 1, y: 0, width: 2, height: 3 };
    const trimmed = new hz.TextureRegion(texture, area, { rotated: true, trim: { x: 2, y: 1, width: 5, height: 6 } });
    const turned = new hz.TextureRegion(texture, area, { rotated: true });
    drawOnce((renderer) => {
      renderer.drawTexture(texture, 80, 150, 60, 60, 0xff80ff);
      renderer.drawTexture(trimmed, 200, 150, 60, 60);
      renderer.drawTiled(turned, 320, 150, 60, 60, { tileWidth: 30, tileHeight: 20, offsetX: 10, offsetY: 10 });
    });
    const flat = pixels();
    draw3D((renderer) => {
      renderer.drawTexture(texture, at(-4, 0, 0, 2), { tint: 0xff80ff });
      renderer.drawTexture(trimmed, at(0, 0, 0, 2));
      renderer.drawTiled(turned, at(4, 0, 0, 2), 2, 3, { offsetX: 1 / 3, offsetY: 0.5 });
    });
    return [pixels().filter((byte, index) => byte !== flat[index]).length, ink()];
  });
  assert.ok(lit > 1000);
  assert.is(differing, 0);
});

test('circles, rings and lines cover their computed areas, at a pixel ratio of 2', async (open) => {
  const areas = await inWorld(
    open,
    () =>
      [
        (renderer) => renderer.drawCircle(at(0, 0, 0, 2), 0xff0000),
        (renderer) => renderer.drawRing(at(0, 0, 0, 2), 0.1, 0xff0000),
        (renderer) => renderer.drawLine([-1, -1, 0], [2, 3, 0], 6, 0xff0000),
        (renderer) => renderer.drawLine([0, 0, 0], [1, 0, 0], 6, 0xff0000, { transform: at(0, 0, -45, 50) }),
        (renderer) => renderer.drawLine([-1, -1, 0], [2, 3, 0], 0.25, 0xff0000),
        (renderer) => renderer.drawRect(at(0, 0, 0, 4), 2, 0xff0000),
      ].map((draw) => (draw3D(draw), ink() / 4)),
    { deviceScaleFactor: 2 },
  );
  const capsule = 150 * 6 + 9 * Math.PI;
  near(areas, [900 * Math.PI, (900 - 576) * Math.PI, capsule, capsule, 37.5, 960], 3);
});

test('a line that passes the camera is clipped at the near plane, and keeps its thickness', async (open) => {
  const result = await inWorld(open, () => {
    draw3D((renderer) => {
      renderer.drawLine([0, -0.01, 0], [0, -0.01, 50], 4, 0xff0000);
      renderer.drawLine([1, 0, 1000], [1, 0, -10], 4, 0xff0000);
      renderer.drawLine([-1, 1, 6], [1, 1, 9], 4, 0xff0000);
    });
    return [ink(190, 140, 20, 1), ink(0, 0, 400, 130), ink(399, 0, 1, 300), ink(220, 0, 1, 300), ink(0, 153, 400, 147)];
  });
  near(result, [4, 0, 4, 4, 0], 0.05);
});

test('circles, lines and text show whole on a slanted quad in their plane, and hide behind a nearer one', async (open) => {
  const [alone, onCard, covered] = await inWorld(open, () => {
    const plane = () => at(0, 0, -20, 12).rotateX(-0.9).rotateY(0.4);
    const marks = (renderer) => {
      renderer.drawCircle(plane().translate(-0.7, 0.6, 0), 0xff0000);
      renderer.drawRect(plane().scale(2.6), 3, 0xff0000);
      hz.drawText3D(renderer, 'Text', plane(), { color: 0xff0000, outline: { width: 0.1, color: 0x00ff00 } });
    };
    return [undefined, plane().scale(3), at(0, 0, 0, 20)].map((card) => {
      draw3D((renderer) => {
        marks(renderer);
        if (card) renderer.drawQuad(card, 0x0000ff);
      });
      return ink();
    });
  });
  assert.ok(alone > 2000);
  near([onCard, covered], [alone, 0], 2);
});

test('text is as sharp as 2D text of the same size, near and far', async (open) => {
  const results = await inWorld(open, () => {
    const measure = () => [ink(), pixels().filter((byte, index) => index % 4 === 0 && byte > 20 && byte < 235).length];
    return [0.5, 1, 5, 12].map((depth) => {
      drawOnce((renderer) => hz.drawText(renderer, 'Hog', 200, 150, { fontSize: 150 / depth }));
      const flat = measure();
      draw3D((renderer) => hz.drawText3D(renderer, 'Hog', at(0, 0, 5 - depth)));
      return measure().map((value, index) => value / flat[index]);
    });
  });
  for (const [ink, blur] of results) assert.ok(Math.abs(ink - 1) < 0.15 && blur < 1.9, JSON.stringify(results));
});

test('ids go to a second attachment, and clear texels write neither depth nor id', async (open) => {
  const result = await inWorld(open, () => {
    const target = new hz.Framebuffer({ width: 400, height: 300, attachments: ['rgba8', 'r32i'] });
    const bytes = new Uint8Array([255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 128]);
    const stripes = new hz.Texture({ width: 3, height: 1, pixels: bytes }, { filter: 'nearest' });
    draw3D((renderer, gl) => {
      target.bind(gl, 0);
      target.clearAttachment(gl, 1, -1);
      renderer.drawTexture(stripes, at(0, 0, 0, 3), { id: 2 ** 31 - 1 });
      renderer.flush();
      renderer.drawQuad(at(-0.5, 0, -1, 2), 0x0000ff, { id: 7 });
      renderer.drawCircle(at(3, 0, 0, 2), 0xffffff, { id: 0 });
      target.unbind(gl);
    });
    const read = (attachment) => (point) => target.readPixel(app.window.gl, ...point, attachment);
    const points = [170, 200, 230, 290].map((x) => [x, 150]).concat([[317, 177]]);
    return [points.flatMap(read(1)), read(0)([200, 150])];
  });
  assert.equal(result, [
    [2 ** 31 - 1, 7, 2 ** 31 - 1, 0, -1],
    [0, 0, 255, 255],
  ]);
});

test('10,000 figures take two draw calls, more textures take more, and the rules for real GPUs hold', async (open) => {
  const result = await inWorld(open, () => {
    const textures = Array.from({ length: 30 }, (_, index) => textureOf([[index + 1]]));
    const crowd = (renderer) => {
      for (let index = 0; index < 5000; index++) {
        renderer.drawTexture(textures[index % 12], at(index / 1000, 3, 0, 0.05));
        renderer.drawCircle(at(index / 1000, 4, 0, 0.05), 0xffffff);
      }
    };
    const { draws } = watchGl(() => draw3D(crowd));
    const frame = () =>
      draw3D((renderer) => {
        for (const y of [0, 1]) {
          textures.forEach((texture, index) => renderer.drawTexture(texture, at(index / 5 - 3, y, 0, 0.2)));
          renderer.flush();
        }
      });
    const [first, second] = [watchGl(frame), watchGl(frame)];
    const colors = [150, 180].flatMap((y) => textures.map((_, index) => pixel(110 + 6 * index, y)[2] - index));
    return [draws, first.lateWrites, second.lateWrites, second.created, second.queries, [...new Set(colors)]];
  });
  assert.equal(result, [['first', 'first'], 0, 0, 0, 16, [1]]);
});

test("the caller's switches and depth settings neither apply nor change", async (open) => {
  const result = await inWorld(open, () => {
    let after;
    renderOnce((gl) => {
      const switches = [gl.CULL_FACE, gl.RASTERIZER_DISCARD];
      for (const name of switches) gl.enable(name);
      gl.depthFunc(gl.NEVER);
      gl.depthMask(false);
      inScene(gl, (renderer) => {
        renderer.drawQuad(at(0, 0, 0).rotateY(Math.PI), 0xff0000);
        renderer.drawQuad(at(0, 0, -1), 0x00ff00);
      });
      const enabled = [...switches, gl.DEPTH_TEST].map((name) => gl.isEnabled(name));
      after = [...enabled, gl.getParameter(gl.DEPTH_FUNC) === gl.NEVER, gl.getParameter(gl.DEPTH_WRITEMASK)];
    });
    return [hex(200, 150), after];
  });
  assert.equal(result, ['ff0000', [true, true, false, true, false]]);
});

test("it keeps its place within a 2D scene, and works in a node's onRender and as a mask", async (open) => {
  const result = await inWorld(open, () => {
    drawOnce((flat, gl) => {
      flat.drawQuad(200, 150, 100, 100, 0x0000ff);
      inScene(gl, (renderer) => renderer.drawQuad(at(0, 0, 0, 2), 0x00ff00));
      flat.drawQuad(200, 150, 10, 10, 0xff0000);
    });
    const nested = [200, 220, 240].map((x) => hex(x, 150));
    const onRender = (gl) => inScene(gl, (renderer) => renderer.drawCircle(at(0, 0, 0, 2), 0xffffff));
    const clip = new hz.ClipNode({ mask: Object.assign(new hz.DrawNode(), { onRender }) });
    clip.addChild(new hz.ColorNode(0xff0000, { x: 200, y: 150, width: 400, height: 300 }));
    app.pushLayer(new hz.SceneLayer()).root.addChild(clip);
    app.step(0);
    return [nested, Math.round(ink() / 900 / Math.PI / 0.01), hex(200, 150)];
  });
  assert.equal(result, [['ff0000', '00ff00', '0000ff'], 100, 'ff0000']);
});

test('misuse throws at the call, and the next frame draws', async (open) => {
  const [messages, color] = await inWorld(open, () => {
    const inside = [
      (renderer) => renderer.drawQuad([1, 2, 3], 0),
      (renderer) => renderer.drawQuad(at(0, 0, 0), 0, { id: 1.5 }),
      (renderer) => renderer.drawQuad(at(0, 0, 0), 0, 0.5),
      (renderer) => renderer.drawCircle(at(0, 0, 0), 0, { tint: 1 }),
      (renderer) => renderer.drawLine([0, 0], [1, 1], 1, 0),
      (renderer) => renderer.drawTexture(at(0, 0, 0)),
      (renderer) => renderer.drawQuad(at(0, 0, 0), [1, 0, 0, 1]),
      (renderer) => renderer.drawRect(at(0, 0, 0), 0xff0000, { id: 1 }),
      (renderer) => renderer.drawTexture(new hz.Texture({ width: 1, height: 1 }), at(0, 0, 0), { tint: 'red' }),
      (_, gl) => hz.drawText3D(hz.Renderer2D.for(gl), 'a', at(0, 0, 0)),
    ].map((draw) => messageOf(() => draw3D(draw)));
    const outside = [
      (renderer) => renderer.drawQuad(at(0, 0, 0), 0),
      (renderer) => renderer.beginScene(),
      (renderer) => renderer.beginScene(camera),
    ].map((draw) => messageOf(() => renderOnce((gl) => draw(hz.Renderer3D.for(gl)))));
    draw3D((renderer) => renderer.drawQuad(at(0, 0, 0), 0x123456));
    return [[...inside, ...outside], hex(200, 150)];
  });
  [
    'drawQuad: expected a Matrix4',
    'drawQuad: id must be a whole number',
    'drawQuad: expected an object of options, but got 0.5',
    'drawCircle: an option must be one of',
    'drawLine: from must be [x, y, z]',
    'drawTexture: expected a Texture',
    'drawQuad: the colour must be',
    'drawRect: the colour must be',
    'drawTexture: the colour must be',
    'drawText3D: expected a Renderer3D',
    'drawQuad: no scene is open',
    'beginScene: expected a camera',
    'Renderer3D: onRender ended inside a scene',
  ].forEach((text, index) => assert.ok(messages[index].includes(text), messages[index]));
  assert.is(color, '123456');
});

test('Renderer2D draws shapes, polygons and text under a perspective camera that looks level', async (open) => {
  const results = await inWorld(open, () => {
    const square = [0, 1, 3, 2].map((corner) => ({ x: (corner & 1) * 20 - 10, y: (corner >> 1) * 20 - 10 }));
    const figures = [
      (renderer) => renderer.drawCircle(0, 0, 10, 0xff0000),
      (renderer) => renderer.drawLine(-10, 0, 10, 0, 8, 0xff0000),
      (renderer) => hz.drawPolygon(renderer, square, 0xff0000),
      (renderer) => hz.drawPolyline(renderer, square, 4, 0xff0000),
      (renderer) => hz.drawText(renderer, 'HH', 0, 0, { fontSize: 24 }),
    ];
    // Each camera is 20 units above the origin. Tipping it a little must change the picture only a little.
    const shifts = [new hz.Affine().set(1, 0, 0, 1, 0, 40), new hz.Affine().set(1, 0, 0, 1, 40, 0)];
    return shifts.flatMap((shift) =>
      figures.map((draw) =>
        [20, 19.5].map((z) => {
          Object.assign(camera, { position: [0, 0, 20], target: [shift.tx, shift.ty, z], up: [0, 0, 1] });
          drawOnce((renderer) => (renderer.setTransform(shift), draw(renderer)), camera);
          return ink();
        }),
      ),
    );
  });
  for (const [level, tipped] of results)
    assert.ok(level > 500 && level < 4000 && Math.abs(level / tipped - 1) < 0.05, JSON.stringify(results));
});

test.run();
