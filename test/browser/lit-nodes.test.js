import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { assertWithin, inLitScene, openLitPage } from '../support/lit-page.js';

const test = browserSuite();

/**
 * Gives the page `sheet`, a white 32x32 texture whose normal map leans one way in each quarter, a `lamp`, and
 * `errorOn(node, normalAt)`, where `normalAt` gives the normal at a point of the node's own space.
 */
async function openMappedPage(open, options) {
  const page = await openLitPage(open, options);
  await page.evaluate(() => {
    const COLORS = [
      [0xd080e0, 0x80d0e0],
      [0x40a0e0, 0xa030d0],
    ];
    const normalOf = (color) => [16, 8, 0].map((shift) => ((color >> shift) & 255) / 127.5 - 1);
    /** The normal at a point of the sheet, from its bottom left. It is undefined near the border of a quarter. */
    window.normalIn = (x, y) => {
      const isInside = [x, y].every((each) => each > 0 && each < 32 && Math.abs((each % 16) - 8) < 7);
      return isInside ? normalOf(COLORS[y < 16 ? 1 : 0][x < 16 ? 0 : 1]) : undefined;
    };
    window.sheet = textureOf(Array(32).fill(Array(32).fill(0xffffff)));
    hz.setNormalMap(sheet, textureOf(COLORS, { filter: 'nearest' }));
    const place = { x: 30, y: 70, height: 40 };
    window.lamp = put(new hz.PointLight({ height: 40 }), { x: 30, y: 70 });
    window.turned = (node, [x, y, z]) => {
      const { a, b, c, d } = node.worldTransform;
      const [across, up] = [x / Math.hypot(a, b), y / Math.hypot(c, d)];
      return [a * across + c * up, b * across + d * up, z];
    };
    window.errorOn = (node, normalAt) =>
      errorOf((point) => {
        const normal = normalAt(node.worldToLocal(point));
        return normal && pointLight(point, place, turned(node, normal));
      });
  });
  return page;
}

test('normals follow flips, rotation, a parent and the camera', async (open) => {
  const errors = await (await openMappedPage(open)).evaluate(() => {
    const parent = root.addChild(new hz.SceneNode({ x: 64, y: 48 }));
    const sprite = parent.addChild(new hz.Sprite(sheet));
    const errorAfter = (subject, changes) => {
      Object.assign(subject, changes);
      return errorOn(sprite, ({ x, y }) => normalIn(x + 16, y + 16));
    };
    return {
      plain: errorAfter(sprite, {}),
      flipX: errorAfter(sprite, { flipX: true }),
      flipY: errorAfter(sprite, { flipX: false, flipY: true }),
      rotation: errorAfter(sprite, { rotation: 0.7 }),
      parent: errorAfter(parent, { rotation: 2, scaleX: -1.5, scaleY: 1.5 }),
      camera: errorAfter(scene.camera, { rotation: -1, zoom: 1.2 }),
      beside: errorOf((point) =>
        hz.distance(point, parent) > 36 ? pointLight(point, lamp.node.localToWorld({ x: 0, y: 0 })) : undefined,
      ),
    };
  });
  assertWithin(errors, 3);
});

test('normals follow atlas frames that are trimmed or stored rotated, and flipped tiles', async (open) => {
  const errors = await (await openMappedPage(open)).evaluate(() => {
    const errors = {};
    const area = { x: 16, y: 0, width: 16, height: 32 };
    const frames = {
      frame: [{}, ({ x, y }) => Math.abs(x) < 8 && normalIn(x + 24, y + 16)],
      trimmed: [{ trim: { x: 20, y: 2, width: 40, height: 40 } }, ({ x, y }) => x > 0 && normalIn(x + 16, y + 18)],
      rotated: [{ rotated: true }, ({ x, y }) => Math.abs(y) < 8 && normalIn(y + 24, 16 - x)],
    };
    for (const [name, [options, normalAt]] of Object.entries(frames)) {
      const sprite = root.addChild(new hz.Sprite(new hz.TextureRegion(sheet, area, options), { x: 64, y: 48 }));
      errors[name] = errorOn(sprite, (point) => normalAt(point) || undefined);
      sprite.removeFromParent();
    }

    const size = { width: 1, height: 1, tilewidth: 32, tileheight: 32 };
    const layers = [{ type: 'tilelayer', name: 'wall', width: 1, height: 1, data: [1] }];
    const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', tilewidth: 32, tileheight: 32 }];
    const data = hz.parseTiledMap(JSON.stringify({ ...size, layers, tilesets }));
    const map = root.addChild(new hz.TileMap({ data, textures: new Map([[data.images[0], sheet]]) }, { x: 48, y: 32 }));
    for (let bits = 0; bits < 8; bits++) {
      const [flipX, flipY, diagonal] = [1, 2, 4].map((bit) => (bits & bit) > 0);
      map.tileLayer('wall').setTile(0, 0, 1, { flipX, flipY, diagonal });
      // With y up, Tiled's diagonal flip takes (x, y) to (-y, -x).
      const swap = ([x, y]) => (diagonal ? [-y, -x] : [x, y]);
      const flip = ([x, y]) => [flipX ? -x : x, flipY ? -y : y];
      errors[`tile ${bits}`] = errorOn(map, ({ x, y }) => {
        const normal = normalIn(...swap(flip([x - 16, y - 16])).map((each) => each + 16));
        return normal && [...flip(swap(normal)), normal[2]];
      });
    }
    return errors;
  });
  assertWithin(errors, 3);
});

test('a directional light shades normals, at a pixel ratio of 2, after a resize and after a context loss', async (open) => {
  const errors = await (await openMappedPage(open, { deviceScaleFactor: 2 })).evaluate(async () => {
    lamp.remove();
    put(new hz.DirectionalLight({ direction: 2, elevation: 0.6 }));
    root.addChild(new hz.Sprite(sheet, { x: 64, y: 48 }));
    const toLight = [-Math.cos(2) * Math.cos(0.6), -Math.sin(2) * Math.cos(0.6), Math.sin(0.6)];
    const lightAt = ({ x, y }) => {
      const normal = normalIn(x - 48, y - 32);
      if (!normal) return x < 40 ? 1 : undefined;
      return Math.max(0, normal.reduce((sum, each, axis) => sum + each * toLight[axis], 0) / Math.hypot(...normal));
    };
    const first = errorOf(lightAt);
    await resizeCanvas(101, 117);
    const resized = errorOf(lightAt);
    await loseAndRestore(app.window, () => app.step(0));
    return { first, resized, restored: errorOf(lightAt) };
  });
  assertWithin(errors, 3);
});

test('twelve textures share a lit draw call, until one of them gets a normal map', async (open) => {
  const [draws, errors] = await inLitScene(open, () => {
    const place = { x: 30, y: 70 };
    put(new hz.PointLight(), place);
    const textures = Array.from({ length: 24 }, () => textureOf([[0xffffff]]));
    for (const [index, texture] of textures.entries())
      root.addChild(new hz.Sprite(texture, { x: 4 * index + 2, y: 48, width: 4, height: 96 }));
    const { gl } = app.window;
    const drawElements = gl.drawElements.bind(gl);
    let draws = 0;
    gl.drawElements = (...parameters) => (draws++, drawElements(...parameters));
    app.step(0);
    const drawsBefore = draws;
    const errors = [9, 1].map((index, step) => {
      hz.setNormalMap(textures[index], textureOf([[0xff8080]]));
      const isMapped = ({ x }) => [9, 1].slice(0, step + 1).includes(Math.floor(x / 4));
      return errorOf((point) => pointLight(point, place, isMapped(point) ? [1, 0, 0] : undefined));
    });
    return [drawsBefore, errors];
  });
  assert.is(draws, 2);
  assertWithin(errors, 3);
});

test('Unlit keeps a subtree’s colours and Emissive adds to its light, also after a context loss', async (open) => {
  const seen = await inLitScene(open, async () => {
    put(new hz.AmbientLight({ intensity: 0.25 }));
    const [unlit, emissive] = [new hz.Unlit(), new hz.Emissive({ color: 0xff0000, intensity: 1.25 })];
    for (const [index, component] of [unlit, emissive].entries())
      put(component, { x: 20 + 40 * index, y: 20 }).node.addChild(new hz.ColorNode(0x808080, { width: 9, height: 9 }));
    const look = () => see([20, 20], [60, 20], [100, 20]);
    const seen = [look()];
    await loseAndRestore(app.window);
    seen.push(look());
    unlit.enabled = false;
    emissive.intensity = 0.25;
    return [...seen, look()];
  });
  assert.equal(seen, ['808080 c02020 404040', '808080 c02020 404040', '202020 402020 404040']);
});

test('each view and render texture has its own light and shadows, and a view without a light is unlit', async (open) => {
  const errors = await inLitScene(open, () => {
    const lamp = { x: 20, y: 40, radius: 90, sourceRadius: 3 };
    const level = root.addChild(new hz.SceneNode({ x: 7 }));
    floor.removeFromParent();
    level.addChild(new hz.ColorNode(0xffffff, { width: 900, height: 900 }));
    const light = put(new hz.PointLight({ radius: 90, sourceRadius: 3 }), { x: 13, y: 40 }, level);
    put(new hz.Occluder(), { x: 33, y: 40, width: 6, height: 10 }, level);
    const lightAt = (point) => pointLight(point, lamp) * visibleShare(point, lamp, [box(37, 35, 43, 45)]);
    const [left] = scene.views;
    left.viewport = new hz.Rect(0, 0, 64, 96);
    const right = scene.addView({ viewport: new hz.Rect(64, 10, 64, 80) });
    Object.assign(right.camera, { x: 50, y: 30, rotation: 1 });
    const errors = { left: errorOf(lightAt), right: errorOf(lightAt, { view: right }) };
    right.exclude = [light.node];
    errors.excluded = errorOf(() => 1, { view: right });
    right.remove();

    const screen = new hz.RenderTextureNode(level, { area: new hz.Rect(0, 0, 64, 96), anchorX: 0, anchorY: 0 });
    root.addChild(screen).addComponent(new hz.Unlit());
    return { ...errors, texture: errorOf(({ x, y }) => lightAt({ x: x + 7, y })) };
  });
  assertWithin(errors, 9);
});

test('light reaches a node in a mask, under a filter, with a SpriteShader, and a DrawNode', async (open) => {
  const errors = await inLitScene(open, () => {
    const place = { x: 64, y: 48, width: 60, height: 40 };
    put(new hz.PointLight({ radius: 90, falloff: 1 }), { x: 40, y: 30 });
    floor.color = 0;
    const white = (options = place) => new hz.ColorNode(0xffffff, options);
    const masked = new hz.ClipNode({ mask: white() });
    masked.addChild(white({ width: 400, height: 400 }));
    const filtered = white();
    filtered.filters = [
      new hz.ShaderFilter({ fragment: 'out vec4 color; in vec2 v_uv; void main() { color = sampleInput(v_uv); }' }),
    ];
    const shaded = new hz.Sprite(textureOf([[0xff0000]]), place);
    shaded.shader = new hz.SpriteShader({ fragment: 'out vec4 color; void main() { color = vec4(1.0); }' });
    const drawn = new hz.DrawNode();
    drawn.onDraw = (graphics) => graphics.drawQuad(64, 48, 60, 40, 0xffffff);
    const lightAt = (point) =>
      Math.abs(point.x - 64) < 30 && Math.abs(point.y - 48) < 20
        ? pointLight(point, { x: 40, y: 30, radius: 90, falloff: 1 })
        : 0;
    const errors = Object.entries({ masked, filtered, shaded, drawn }).map(([name, node]) => {
      root.addChild(node);
      const error = errorOf(lightAt);
      node.removeFromParent();
      return [name, error];
    });
    return Object.fromEntries(errors);
  });
  assertWithin(errors, 2);
});

test('a light map is freed with the last light, with its view and with its scene', async (open) => {
  const counts = await inLitScene(open, () => {
    const { gl } = app.window;
    const live = new Set();
    const [create, remove] = [gl.createFramebuffer.bind(gl), gl.deleteFramebuffer.bind(gl)];
    gl.createFramebuffer = () => [...live.add(create())].at(-1);
    gl.deleteFramebuffer = (framebuffer) => (live.delete(framebuffer), remove(framebuffer));
    const countAfter = (change) => (change(), app.step(0), live.size);
    const light = new hz.PointLight();
    return [
      () => put(light),
      () => scene.addView(),
      () => scene.views[1].remove(),
      () => light.remove(),
      () => put(light),
      () => app.popLayer(scene),
    ].map(countAfter);
  });
  assert.equal(counts, [1, 2, 1, 0, 1, 0]);
});

test.run();
