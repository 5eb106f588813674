// What the renderer does with a light map from any source.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withFilters } from '../support/filter-page.js';

const test = browserSuite();

/** The left half of each view has red light at a half, and the right half has green light. */
const underLight = (open, body) =>
  withFilters(
    open,
    `window.lightMap = textureOf([[0x400000, 0x008000]], { filter: 'nearest' });
    hz.setLightMap(scene, (window.source = { range: 2, render: () => lightMap }));
    (${body})()`,
  );

test('a light map multiplies sprites, drawings, materials and hooks, but not what is behind the scene', async (open) => {
  const seen = await underLight(open, () => {
    app.clearColor = 0x0000ff;
    const fragment = 'out vec4 color; void main() { color = vec4(1); }';
    const kinds = [
      square(0xffffff, 20),
      new hz.Mesh({ positions: [-20, -10, 20, -10, 0, 20] }),
      new hz.Sprite(textureOf([[0]]), { height: 20, width: 20, shader: new hz.SpriteShader({ fragment }) }),
      Object.assign(new hz.DrawNode(), { onDraw: (renderer) => renderer.drawQuad(0, 0, 20, 20, 0xffffff) }),
    ];
    for (const [index, node] of kinds.entries()) Object.assign(root.addChild(node), { x: 200, y: 20 + 40 * index });
    return [...kinds.map(({ y }) => see([199, y], [200, y])), see([20, 20])];
  });
  assert.equal(seen, [...Array(4).fill('800000 00ff00'), '0000ff']);
});

test('Unlit and Emissive apply to a subtree, the nearest counts, and both can be switched off', async (open) => {
  const seen = await underLight(open, () => {
    const top = root.addChild(square(0xffffff, 20, { x: 20, y: 20 }));
    top.addChild(square(0x808080, 20, { x: 40 }));
    const glowing = top.addChild(square(0xffffff, 20, { x: 80 }));
    const unlit = top.addComponent(new hz.Unlit());
    const emissive = glowing.addComponent(new hz.Emissive({ color: 0x0000ff, intensity: 0.25 }));
    const changes = [() => {}, () => (emissive.intensity = 1), () => emissive.remove(), () => (unlit.enabled = false)];
    return changes.map((change) => (change(), see([20, 20], [60, 20], [100, 20])));
  });
  assert.equal(seen, ['ffffff 808080 800040', 'ffffff 808080 8000ff', 'ffffff 808080 ffffff', '800000 400000 800000']);
});

test('a node is lit before its filters, and a multiplied node is not lit twice', async (open) => {
  const seen = await underLight(open, () => {
    root.addChild(square(0xffffff, 40, { x: 200, y: 50, filters: [swapped(), shifted(0, 40)] }));
    root.addChild(square(0xffffff, 40, { x: 20, y: 20 }));
    root.addChild(square(0x808080, 40, { x: 20, y: 20, blendMode: 'multiply' }));
    return see([199, 90], [200, 90], [20, 20]);
  });
  assert.is(seen, '000080 00ff00 400000');
});

test('a source that returns nothing leaves a view unlit, and is told when each view is gone', async (open) => {
  const seen = await underLight(open, () => {
    root.addChild(square(0xffffff, 900));
    root.addChild(
      Object.assign(new hz.DrawNode(), { x: 20, y: 20, onDraw: (renderer) => renderer.drawQuad(0, 0, 9, 9, 0x00ffff) }),
    );
    const inset = scene.addView({ viewport: { x: 0, y: 0, width: 100, height: 100 } });
    const released = [];
    const render = (_, { width }) => (width === 100 ? undefined : lightMap);
    Object.assign(source, { render, release: ({ width }) => released.push(width) });
    const lit = see([150, 50], [50, 50], [20, 20]);
    inset.remove();
    frame();
    hz.removeLightMap(scene, source);
    return [lit, see([150, 50]), released];
  });
  assert.equal(seen, ['800000 ffffff 00ffff', 'ffffff', [100, 400]]);
});

test('a view’s normals follow flips and turns, and a plain node in front hides them', async (open) => {
  const seen = await underLight(open, () => {
    const texture = textureOf([[0xffffff]]);
    hz.setNormalMap(texture, textureOf([[0xff8080]]));
    const turned = new hz.TextureRegion(texture, { x: 0, y: 0, width: 1, height: 1 }, { rotated: true });
    const corners = { positions: [-10, -10, 30, -10, -10, 30], uvs: [0, 0, 1, 0, 0, 1] };
    const sprite = (options, shown = texture) => new hz.Sprite(shown, { width: 20, height: 20, ...options });
    const nodes = [sprite(), sprite({ flipX: true }), sprite({ rotation: Math.PI / 2 }), sprite({}, turned)];
    nodes.push(new hz.Mesh({ ...corners, texture }), new hz.Mesh({ ...corners, texture: turned }), sprite());
    for (const [index, node] of nodes.entries()) Object.assign(root.addChild(node), { x: 20 + 50 * index, y: 20 });
    nodes.at(-1).addChild(square(0xffffff, 10));
    const copy = new hz.Framebuffer({ width: 400, height: 300 });
    const shader = new hz.Shader({
      vertex: 'in vec2 a_at; void main() { gl_Position = vec4(a_at, 0, 1); }',
      fragment:
        'uniform sampler2D u_normals; out vec4 color; void main() { color = texelFetch(u_normals, ivec2(gl_FragCoord), 0); }',
    });
    const triangle = new hz.VertexArray(new hz.VertexBuffer([-1, -1, 3, -1, -1, 3], { a_at: 'vec2' }));
    const render = (gl, view) => {
      const u_normals = view.normals();
      copy.bind(gl, 0, 0);
      triangle.draw(gl, shader, { u_normals });
      copy.unbind(gl);
    };
    source.render = render;
    frame();
    const read = ({ x, y }) => copy.readPixels(app.window.gl, { x, y, width: 1, height: 1 });
    return nodes
      .map(read)
      .map(([x, y, share]) => (share ? `${[x, y].map((byte) => Math.round(byte / 127.5 - 1))}` : 'flat'));
  });
  assert.equal(seen, ['1,0', '-1,0', '0,1', '1,0', '1,0', '1,0', 'flat']);
});

/** A white floor whose normals face away from a grey light, so that it is black where its normal map counts. */
const onBumpyFloor = (open, body) =>
  withFilters(
    open,
    `window.floor = textureOf([[0xffffff]]);
    hz.setNormalMap(floor, textureOf([[0xff8080]]));
    root.addChild(new hz.Sprite(floor, { width: 900, height: 900 }));
    root.addComponent(new hz.DirectionalLight({ intensity: 200 / 255, elevation: 0 }));
    (${body})()`,
  );

test('the normals of a fading node blend with those behind it', async (open) => {
  const reds = await onBumpyFloor(open, () => {
    const node = root.addChild(square(0xffffff, 20, { x: 20, y: 20 }));
    return [0, 0.2, 0.4, 0.6, 1].map(
      (opacity) => ((node.opacity = opacity), frame(), Math.round(pixel(20, 20)[0] / 10)),
    );
  });
  assert.equal(reds, [0, 4, 8, 12, 20]);
});

test('a filtered node keeps its normals where its filters leave it, and takes none elsewhere', async (open) => {
  const seen = await onBumpyFloor(open, () => {
    const rightHalf = () => shaded('sampleInput(v_uv).gbra * step(0.5, v_uv.x)');
    const lit = { width: 20, height: 20, flipX: true };
    root.addChild(square(0xffffff, 20, { x: 20, y: 20, filters: [rightHalf(), swapped()] }));
    root
      .addChild(new hz.SceneNode({ filters: [swapped()] }))
      .addChild(new hz.Sprite(floor, { ...lit, x: 60, y: 20, filters: [rightHalf()] }));
    return see([15, 20], [25, 20], [55, 20], [65, 20]);
  });
  assert.is(seen, '000000 c8c8c8 000000 c8c8c8');
});

test('setting a normal map asks for a frame', async (open) => {
  const seen = await onBumpyFloor(open, async () => {
    const reds = [];
    app.pushLayer(layerWith({ onRender: () => reds.push(pixel(20, 20)[0]) }));
    app.onDemand = true;
    app.run();
    await frames(4);
    hz.setNormalMap(floor, undefined);
    await frames(4);
    return [reds[0], reds.at(-1)];
  });
  assert.equal(seen, [0, 200]);
});

test.run();
