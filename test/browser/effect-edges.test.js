// Cases in which filters or light meet another feature, or a limit of the device.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withFilters } from '../support/filter-page.js';
import { near } from '../support/near.js';

const test = browserSuite();

test('a filtered node that draws with a hook can erase', async (open) => {
  const seen = await withFilters(open, () => {
    app.clearColor = 0x00ff00;
    const sheet = root.addChild(square(0xff0000, 200, { x: 100, y: 100, filters: [swapped()] }));
    const eraser = sheet.addChild(new hz.DrawNode({ blendMode: 'erase', filters: [shifted(40, 0)] }));
    eraser.onDraw = (renderer) => renderer.drawRect(0, 0, 20, 20, 0xffffff);
    return see([100, 100], [140, 100]);
  });
  assert.is(seen, '0000ff 00ff00');
});

test('a node that gave up its list of filters and left does not filter the next node in its slot', async (open) => {
  const seen = await withFilters(open, () => {
    const mover = root.addChild(square(0xff0000, 20, { filters: [swapped()] }));
    mover.filters = undefined;
    mover.removeFromParent();
    root.addChild(square(0xff0000, 20, { x: 100, y: 100 })).addChild(new hz.SceneNode());
    app.pushLayer(new hz.SceneLayer()).root.addChild(mover).filters = [swapped()];
    return see([100, 100]);
  });
  assert.is(seen, 'ff0000');
});

test('many wide filtered nodes fit the textures of a device that allows only 2,048 pixels', async (open) => {
  const seen = await withFilters(
    open,
    () => {
      const { gl } = app.window;
      const getParameter = gl.getParameter.bind(gl);
      gl.getParameter = (name) => (name === gl.MAX_TEXTURE_SIZE ? 2048 : getParameter(name));
      const filters = [swapped()];
      for (let index = 0; index < 300; index++)
        root.addChild(new hz.ColorNode(0xff0000, { x: 400, y: 4, width: 730, height: 8, filters }));
      root.children[0].y = 20;
      return see([400, 4], [400, 12], [400, 20]).split(' ');
    },
    undefined,
    { html: '<canvas style="display: block; width: 800px; height: 30px"></canvas>' },
  );
  assert.equal([seen[0], seen[2]], ['0000ff', '0000ff']);
  assert.is.not(seen[1], '0000ff');
});

test('nodes with different filters in turn share the draw calls of all passes but the last', async (open) => {
  const [draws, seen] = await withFilters(open, () => {
    const last = shaded('sampleInput(v_uv)');
    const lists = [swapped(), shaded('sampleInput(v_uv).grba')].map((first) => [first, last]);
    for (let index = 0; index < 20; index++)
      root.addChild(square(0xff0000, 10, { x: 10 + 15 * index, y: 10, filters: lists[index % 2] }));
    return [frame().draws, see([10, 10], [25, 10], [280, 10], [295, 10])];
  });
  assert.is(draws, 1 + 2 + 1);
  assert.is(seen, '0000ff 00ff00 0000ff 00ff00');
});

test('raw GL code can draw several filtered nodes into a framebuffer', async (open) => {
  const seen = await withFilters(open, () => {
    const top = new hz.SceneNode();
    for (const x of [10, 30, 50]) top.addChild(square(0xff0000, 10, { x, y: 10, filters: [swapped()] }));
    const target = new hz.Framebuffer({ width: 64, height: 64 });
    let colors;
    renderOnce((gl) => {
      hz.drawToFramebuffer(gl, top, target, new hz.Rect(0, 0, 64, 64));
      colors = [10, 20, 30, 50].map((x) => target.readPixel(gl, x, 10).join());
    });
    return colors;
  });
  assert.equal(seen, ['0,0,255,255', '0,0,0,0', '0,0,255,255', '0,0,255,255']);
});

test('a label that raw GL code draws into a framebuffer looks as it does in a view', async (open) => {
  const [difference, ink] = await withFilters(open, () => {
    app.clearColor = 0;
    const top = new hz.SceneNode();
    top.addChild(new hz.Label('Hazel', { x: 32.3, y: 32.3, fontSize: 20 }));
    const target = new hz.Framebuffer({ width: 64, height: 64 });
    const reds = (bytes) => bytes.filter((_, index) => index % 4 === 0);
    let drawn;
    renderOnce((gl) => {
      hz.drawToFramebuffer(gl, top, target, new hz.Rect(0, 0, 64, 64));
      drawn = reds(target.readPixels(gl));
    });
    root.addChild(top);
    const shown = reds(picture(0, 0, 64, 64));
    return [worstDifference(drawn, shown), Math.max(...shown)];
  });
  assert.ok(ink > 200);
  assert.is(difference, 0);
});

test('a render texture of the scene’s own nodes can be its light map', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0xffffff, 200, { x: 100, y: 100 }));
    const lamps = root.addChild(square(0x804020, 40, { visible: false }));
    const map = root.addChild(new hz.RenderTextureNode(lamps, { opacity: 0 }));
    hz.setLightMap(scene, { render: () => map.texture });
    return see([100, 100]);
  });
  assert.is(seen, '804020');
});

test('a node with a SpriteShader has normals, and hides those behind it, only where the shader draws', async (open) => {
  const reds = await withFilters(open, () => {
    const tilted = (normal) => {
      const texture = textureOf([[0xffffff]]);
      hz.setNormalMap(texture, textureOf([[normal]]));
      return texture;
    };
    const leftHalf = new hz.SpriteShader({
      fragment: `#version 300 es
        in mediump vec2 v_corner; out mediump vec4 color; void main() { color = vec4(step(v_corner.x, 0.5)); }`,
    });
    root.addComponent(new hz.DirectionalLight({ direction: Math.PI, elevation: Math.PI / 3 }));
    root.addChild(new hz.Sprite(tilted(0x8080ff), { x: 100, y: 100, width: 200, height: 200 }));
    root.addChild(new hz.Sprite(textureOf([[0xffffff]]), { x: 100, y: 50, width: 80, height: 80 })).shader = leftHalf;
    root.addChild(new hz.Sprite(tilted(0xff8080), { x: 100, y: 150, width: 80, height: 80 })).shader = leftHalf;
    app.step(0);
    return [50, 150].flatMap((y) => [80, 120].map((x) => pixel(x, y)[0]));
  });
  const [flat, facingUs, facingRight] = [255, 255 * Math.sin(Math.PI / 3), 255 * Math.cos(Math.PI / 3)];
  near(reds, [flat, facingUs, facingRight, facingUs], 2);
});

test('in on-demand mode a change of normal map draws a frame, and the same map again draws none', async (open) => {
  const counts = await withFilters(open, async () => {
    const [texture, first, second] = [0xffffff, 0x8080ff, 0xff8080].map((color) => textureOf([[color]]));
    root.addChild(new hz.Sprite(texture)).addComponent(new hz.PointLight());
    let drawn = 0;
    app.pushLayer(layerWith({ onRender: () => drawn++ }));
    app.onDemand = true;
    app.run();
    await frames(4);
    const results = [];
    for (const normalMap of [first, first, second, undefined]) {
      drawn = 0;
      hz.setNormalMap(texture, normalMap);
      await frames(4);
      results.push(drawn);
    }
    return results;
  });
  assert.equal(counts, [1, 0, 1, 1]);
});

test('in on-demand mode a render texture follows the light of a scene that is on no stack', async (open) => {
  const counts = await withFilters(open, async () => {
    const portrait = new hz.SceneLayer().root.addChild(square(0xffffff, 20));
    const light = portrait.addComponent(new hz.AmbientLight());
    root.addChild(new hz.RenderTextureNode(portrait));
    let drawn = 0;
    app.pushLayer(layerWith({ onRender: () => drawn++ }));
    app.onDemand = true;
    app.run();
    await frames(4);
    drawn = 0;
    await frames(4);
    const atRest = drawn;
    light.intensity = 0.5;
    await frames(4);
    return [atRest, drawn];
  });
  assert.equal(counts, [0, 1]);
});

test.run();
