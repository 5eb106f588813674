// How filters on nodes meet the rest of a scene. The built-in filters' own pixels are tested elsewhere.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withFilters } from '../support/filter-page.js';

const test = browserSuite();

test('a filter changes a node and its descendants, and nothing in front of them or behind', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0xff0000, 200, { x: 100, y: 100 }));
    const top = root.addChild(square(0xff8000, 40, { x: 100, y: 100, filters: [swapped()] }));
    top.addChild(square(0xff4000, 20, { x: 60 }));
    root.addChild(square(0xc00000, 10, { x: 100, y: 100 }));
    return see([79, 100], [80, 100], [100, 100], [140, 100], [160, 100]);
  });
  assert.is(seen, 'ff0000 0080ff c00000 ff0000 0040ff');
});

test('a filter that changes nothing leaves every kind of node as it was', async (open) => {
  const differences = await withFilters(open, () => {
    app.clearColor = 0x204060;
    const texture = textureOf([
      [0xff0000, 0x00ff00],
      [0x0000ff, 0xffff00],
    ]);
    const kinds = [
      new hz.Sprite(texture, { width: 50, height: 30, rotation: 0.4, skewX: 0.2 }),
      new hz.Sprite(texture, { width: 50, height: 30, flipX: true, anchorX: 0, scaleY: 2 }),
      new hz.Label('Hazel', { fontSize: 20 }),
      new hz.ShapeNode().addCircle(0, 0, 20.5, { fill: 0xff8800 }),
      new hz.Mesh({ positions: [0, 0, 40, 0, 0, 50], colors: [0xff0000, 0x00ff00, 0x0000ff] }),
      Object.assign(new hz.DrawNode(), { onDraw: (renderer) => renderer.drawCircle(0, 0, 30, 0x00ffff) }),
    ];
    Object.assign(scene.camera, { x: 0.25, y: 0, zoom: 1.5 });
    return kinds.map((node) => {
      root.addChild(node);
      frame();
      const plain = picture();
      node.filters = [shaded('sampleInput(v_uv)'), shaded('sampleInput(v_uv)')];
      const filtered = picture();
      node.removeFromParent();
      // An edge that passes through a pixel's centre may fall on either side of it.
      const changed = plain.filter((byte, index) => Math.abs(byte - filtered[index]) > 3).length;
      return changed <= 6 && worstDifference(plain, picture()) > 100 ? 'same' : changed;
    });
  });
  assert.equal(differences, Array(6).fill('same'));
});

test('filters run in the order of their list, and a nested node’s come first', async (open) => {
  const seen = await withFilters(open, () => {
    const halved = () => shaded('sampleInput(v_uv) * vec4(0.5, 1, 1, 1)');
    root.addChild(square(0xfe0000, 20, { x: 20, y: 20, filters: [halved(), swapped()] }));
    root.addChild(square(0xfe0000, 20, { x: 60, y: 20, filters: [swapped(), halved()] }));
    const outer = root.addChild(new hz.SceneNode({ x: 100, y: 20, filters: [swapped()] }));
    outer.addChild(square(0xfe0000, 20, { filters: [halved()] }));
    outer.addChild(square(0xfe0000, 20, { x: 40 }));
    return see([20, 20], [60, 20], [100, 20], [140, 20]);
  });
  assert.is(seen, '00007f 0000fe 00007f 0000fe');
});

test('the area grows by the paddings of a chain and of nested nodes, and follows the camera’s zoom and turn', async (open) => {
  const seen = await withFilters(open, () => {
    const outer = root.addChild(new hz.SceneNode({ filters: [shifted(10, 0), shifted(10, 0)] }));
    outer.addChild(square(0xffffff, 10, { filters: [shifted(20, 0)] }));
    Object.assign(scene.camera, { x: 0, y: 0, zoom: 2 });
    const zoomed = see([269, 150], [270, 150], [289, 150], [290, 150]);
    scene.camera.rotation = -Math.PI / 2;
    return [zoomed, see([280, 150], [200, 230])];
  });
  assert.equal(seen, ['000000 ffffff ffffff 000000', '000000 ffffff']);
});

test('a node that is far out of view is drawn if its filter reaches into the view', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0xff0000, 20, { x: -300, y: 50, filters: [shifted(350, 0)] }));
    root.addChild(new hz.Mesh({ positions: [0, 0, 90, 0, 0, 90] }, { x: 700, y: 200, filters: [shifted(-400, 0)] }));
    return see([50, 50], [310, 210]);
  });
  assert.is(seen, 'ff0000 ffffff');
});

test('v_uv spans the node and v_position is its own space, even where the view cuts it', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0xffffff, 100, { x: 0, y: 50, filters: [shaded('vec4(v_uv, 0, 1)')] }));
    const filters = [shaded('vec4(v_position / 255.0, 0, 1)')];
    root.addChild(square(0xffffff, 200, { x: 300, y: 150, scaleX: 0.5, scaleY: 0.5, rotation: Math.PI / 2, filters }));
    return see([9, 19], [279, 180]);
  });
  assert.is(seen, '983200 3d2900');
});

test('a clip above a filtered node cuts its result, and a clip within it cuts its input', async (open) => {
  const seen = await withFilters(open, () => {
    const clip = (options) => new hz.ClipNode({ width: 60, height: 60, ...options });
    const above = root.addChild(clip({ x: 50, y: 50 }));
    const filtered = above.addChild(new hz.SceneNode({ filters: [shifted(20, 0)] }));
    filtered.addChild(clip({ x: -40, height: 20 })).addChild(square(0xff0000, 300));
    above.addChild(square(0x00ff00, 200, { y: 120 }));
    root.addChild(clip({ x: 250, y: 50, filters: [shifted(20, 0)] })).addChild(square(0x0000ff, 300));
    return [
      see([19, 50], [20, 50], [59, 50], [60, 50], [40, 61], [50, 75], [50, 85]),
      see([239, 50], [240, 50], [299, 50], [300, 50]),
    ];
  });
  assert.equal(seen, ['000000 ff0000 ff0000 000000 000000 00ff00 000000', '000000 0000ff 0000ff 000000']);
});

test('a mask’s filters are ignored, so that what shows is what is hit', async (open) => {
  const seen = await withFilters(open, () => {
    const mask = square(0xffffff, 20, { filters: [shifted(40, 0)] });
    root.addChild(new hz.ClipNode({ x: 50, y: 50, mask })).addChild(square(0xff0000, 200));
    return see([50, 50], [90, 50]);
  });
  assert.is(seen, 'ff0000 000000');
});

test('the node’s opacity and blend mode apply to the filter’s result', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0x008000, 900));
    const solid = () => shaded('vec4(step(0.99, sampleInput(v_uv).a), 0, 0, 1)');
    root
      .addChild(new hz.SceneNode({ opacity: 0.5 }))
      .addChild(square(0xffffff, 20, { x: 20, y: 20, opacity: 0.5, filters: [solid()] }));
    for (const [index, blendMode] of ['add', 'multiply', 'erase'].entries())
      root.addChild(square(0x0080ff, 20, { x: 60 + 40 * index, y: 20, blendMode, filters: [swapped()] }));
    return see([20, 20], [60, 20], [100, 20], [140, 20]);
  });
  assert.is(seen, '406000 ffff00 004000 000000');
});

test('a descendant with a global z order keeps its place, and is still filtered', async (open) => {
  const seen = await withFilters(open, () => {
    const top = root.addChild(square(0xff0000, 60, { x: 50, y: 50, filters: [swapped()] }));
    top.addChild(square(0x800000, 20, { globalZOrder: 1 }));
    root.addChild(square(0x00ff00, 40, { x: 50, y: 50 }));
    return see([25, 50], [35, 50], [50, 50]);
  });
  assert.is(seen, '0000ff 00ff00 000080');
});

test('a change within the list, or to enabled, shows in the next frame', async (open) => {
  const seen = await withFilters(open, () => {
    const node = root.addChild(square(0xff0000, 20, { x: 20, y: 20 }));
    const changes = [
      () => node.filters.push(swapped()),
      () => (node.filters[0].enabled = false),
      () => (node.filters[0].enabled = true),
      () => (node.detach(), root.addChild(node)),
      () => node.filters.pop(),
    ];
    return changes.map((change) => (change(), see([20, 20]))).join(' ');
  });
  assert.is(seen, '0000ff ff0000 0000ff 0000ff ff0000');
});

test('200 filtered nodes keep their own pixels and values, and change the target as often as one', async (open) => {
  const [one, many, wrong] = await withFilters(open, () => {
    const add = (index) => {
      const spread = shaded(
        'sampleInput(v_uv) + sampleInput(v_uv + unitsToUv(vec2(30, 0))) + sampleInput(v_uv - unitsToUv(vec2(0, 30)))',
      );
      const blue = shaded(
        'sampleInput(v_uv) + vec4(0, 0, u_blue, 0)',
        { uniforms: { u_blue: index / 255 } },
        'uniform float u_blue;',
      );
      const place = { x: 10 + 20 * (index % 20), y: 10 + 20 * Math.floor(index / 20) };
      return root.addChild(square(index << 16, 8 + 2 * (index % 5), { ...place, filters: [spread, blue] }));
    };
    const nodes = [add(0)];
    frame();
    const first = countCalls('bindFramebuffer');
    while (nodes.length < 200) nodes.push(add(nodes.length));
    frame();
    const binds = countCalls('bindFramebuffer');
    return [first, binds, nodes.filter(({ x, y }, index) => String(pixel(x, y)) !== `${index},0,${index}`).length];
  });
  assert.equal([many, wrong], [one, 0]);
});

test('many filters of the view’s size share a few targets, which are freed with the last filter', async (open) => {
  const [seen, made, left] = await withFilters(open, () => {
    const { gl } = app.window;
    const live = new Set();
    const [create, remove] = [gl.createFramebuffer, gl.deleteFramebuffer].map((call) => call.bind(gl));
    gl.createFramebuffer = () => [...live.add(create())].at(-1);
    gl.deleteFramebuffer = (each) => (live.delete(each), remove(each));
    const nodes = Array.from({ length: 60 }, (_, index) =>
      root.addChild(square(0x010000, 900, { blendMode: index ? 'add' : 'normal', filters: [swapped()] })),
    );
    const result = [see([200, 150]), live.size];
    for (const node of nodes) node.filters = [];
    frame();
    return [...result, live.size];
  });
  assert.equal([seen, left], ['00003c', 0]);
  assert.ok(made <= 2, `${made} framebuffers`);
});

test('a filter of several passes can work at a lower resolution, and read its original', async (open) => {
  const seen = await withFilters(open, () => {
    const { fragment: copy } = shaded('sampleInput(v_uv)');
    const { fragment: join } = shaded('vec4(sampleInput(v_uv).r, sampleOriginal(v_uv).r, 0, 1)');
    class Averaged extends hz.Filter {
      passes = () => [{ fragment: copy, resolution: 0.5 }, { fragment: join }];
    }
    const stripes = textureOf([Array.from({ length: 40 }, (_, x) => (x % 2) * 0x0000fe)], { filter: 'nearest' });
    root.addChild(
      new hz.Sprite(stripes, { x: 50, y: 50, height: 40, width: 40, filters: [swapped(), new Averaged()] }),
    );
    return see([50, 50], [51, 50]);
  });
  assert.is(seen, '7f0000 7ffe00');
});

test('each view and each render texture filters at its own scale', async (open) => {
  const seen = await withFilters(open, () => {
    const node = root.addChild(square(0xff0000, 10, { x: 20, y: 20, filters: [shifted(20, 0)] }));
    const inset = scene.addView({ viewport: { x: 200, y: 100, width: 200, height: 200 } });
    Object.assign(inset.camera, { x: 20, y: 20, zoom: 3 });
    root.addChild(new hz.RenderTextureNode(node, { area: new hz.Rect(-40, -40, 80, 80), x: 100, y: 200 }));
    return see([20, 20], [40, 20], [300, 200], [360, 200], [100, 200], [120, 200]);
  });
  assert.is(seen, '000000 ff0000 000000 ff0000 000000 ff0000');
});

test('a filter that fails is reported with its name and line, and the rest of the frame is drawn', async (open) => {
  const [messages, seen] = await withFilters(open, () => {
    const node = root.addChild(square(0xff0000, 20, { x: 20, y: 20 }));
    root.addChild(square(0xff0000, 20, { x: 60, y: 20, filters: [swapped()] }));
    const broken = [
      new hz.ShaderFilter({
        name: 'wobble',
        fragment: '#define A 1\nout vec4 color;\nvoid main() { color = nothing; }',
      }),
      shaded('texture(u_texture, v_uv)', {}, 'uniform sampler2D u_texture;'),
      Object.assign(swapped(), { passes: () => [{ fragment: 'x', resolution: 2 }] }),
    ];
    return [broken.map((filter) => ((node.filters = [filter]), frameError())), hex(60, 20)];
  });
  assert.match(messages[0], /"wobble": the fragment stage failed to compile at line 3[^]*> +3 \| void main/);
  assert.match(messages[1], /u_texture.*sampleInput/);
  assert.match(messages[2], /resolution must be above 0 and at most 1, but got 2/);
  assert.is(seen, '0000ff');
});

test('a filter’s source may have its own #version, precision and comments', async (open) => {
  const seen = await withFilters(open, () => {
    const rest = 'in vec2 v_uv;\nout vec4 color;\nvoid main() { color = sampleInput(v_uv).bgra; } // The end';
    for (const [index, start] of [
      '#version 300 es\r\nprecision mediump float;\r\n',
      '// Swaps.\n#define A\n',
      '\ufeff',
    ].entries())
      root.addChild(
        square(0xff0000, 20, { x: 20 + 40 * index, y: 20, filters: [new hz.ShaderFilter({ fragment: start + rest })] }),
      );
    return see([20, 20], [60, 20], [100, 20]);
  });
  assert.is(seen, '0000ff 0000ff 0000ff');
});

test('raw GL in a filtered node can leave the target and go back to its own part of it', async (open) => {
  const seen = await withFilters(open, () => {
    const onRender = (gl) => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      hz.restoreTarget(gl);
      gl.clearColor(0.2, 0, 0, 0.2);
      gl.clear(gl.COLOR_BUFFER_BIT);
    };
    root.addChild(square(0x00ff00, 20, { x: 20, y: 20, filters: [swapped()] }));
    root.addChild(Object.assign(new hz.DrawNode(), { onRender, filters: [swapped()] }));
    return see([20, 20], [200, 200]);
  });
  assert.is(seen, '00cc33 000033');
});

test('the pixelate grid stays on its node when the node’s bounds change', async (open) => {
  const difference = await withFilters(open, () => {
    const group = root.addChild(new hz.SceneNode({ filters: [new hz.PixelateFilter()] }));
    group.addChild(new hz.ShapeNode()).addCircle(200, 200, 30, { fill: 0xff0000 });
    const mover = group.addChild(square(0xffffff, 10, { x: 20, y: 20 }));
    const before = picture(150, 150, 100, 100);
    mover.x += 3;
    return [worstDifference(before, picture(150, 150, 100, 100)), hex(200, 200)];
  });
  assert.equal(difference, [0, 'ff0000']);
});

test('v_uv spans the view for a drawing that is built for the part in view', async (open) => {
  const seen = await withFilters(open, () => {
    const tiles = root.addChild(new hz.SceneNode({ filters: [shaded('vec4(v_uv.x, 0, 0, 1)')] }));
    new hz.Drawing(tiles, (graphics) => {
      for (let x = 64 * Math.floor(graphics.visibleRect.x / 64); x < graphics.visibleRect.x + 464; x += 64)
        graphics.drawQuad(x + 32, 20, 64, 40, 0xffffff);
    });
    return [200, 230, 270].map((x) => ((scene.camera.x = x), see([100, 20]))).join(' ');
  });
  assert.is(seen, '400000 400000 400000');
});

test('a filter’s padding moves neither what onRender draws with its own camera, nor what is picked there', async (open) => {
  const seen = await withFilters(open, () => {
    const picker = new hz.Picker(root.scene);
    const onRender = (gl, viewProjection) => {
      const renderer = hz.Renderer3D.for(gl);
      for (const [camera, id] of [
        [new hz.OrthographicCamera(app.window), 20],
        [{ viewProjection }, 60],
      ]) {
        renderer.beginScene(camera, picker);
        renderer.drawQuad(new hz.Matrix4().translate(id, 20, 0).scale(10), 0xff0000, { id });
        renderer.endScene();
      }
    };
    const filters = [Object.assign(swapped(), { padding: 30 })];
    const node = root.addChild(Object.assign(new hz.DrawNode(), { onRender, filters }));
    node.addChild(square(0xff0000, 10, { x: 100, y: 20 }));
    const xs = [14, 15, 24, 25, 54, 55, 64, 65, 94, 95];
    return [see(...xs.map((x) => [x, 20])), xs.map((x) => picker.idAt({ x, y: 20 }) ?? 0).join(' ')];
  });
  assert.is(seen[0], '000000 0000ff 0000ff 000000 000000 0000ff 0000ff 000000 000000 0000ff');
  assert.is(seen[1], '0 20 20 0 0 60 60 0 0 0');
});

test.run();
