import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('each view shows a sprite by its own camera, in the frame in which that camera follows', async (open) => {
  const { before, after, restored, draws } = await inScene(open, async () => {
    const [lower] = scene.views;
    lower.viewport = new hz.Rect(0, 0, 400, 150);
    const upper = scene.addView({ viewport: new hz.Rect(0, 150, 400, 150) });
    Object.assign(upper.camera, { x: -200, y: 0, zoom: 2 });
    const hero = root.addChild(new hz.SceneNode());
    lower.camera.follow(hero);
    root.addChild(square(0xff0000, 4, { x: 400, y: 30 }));
    frame();
    root.addChild(square(0x00ff00, 10)).addComponent(new hz.Parallax({ factorX: 0.25 }));
    const leftEdges = () => [75, 225].map((y) => new Uint32Array(pixels(0, y, 400, 1).buffer).indexOf(0xff00ff00));
    frame();
    const before = leftEdges();
    hero.x = 400;
    const { draws } = frame(0.1);
    const after = leftEdges();
    await loseAndRestore(app.window);
    frame();
    return { before, after, restored: leftEdges(), draws };
  });
  assert.equal({ before, after, restored, draws }, { before: [195, 290], after: [95, 290], restored: after, draws: 2 });
});

test('in random scenes, what each view draws is what a click there hits', async (open) => {
  const { misses, hits } = await inScene(open, () => {
    const random = new hz.Random(16);
    const pick = (items) => items[Math.floor(random.range(0, items.length))];
    const within = (reach) => random.range(-reach, reach);
    scene.views[0].viewport = new hz.Rect(0, 0, 200, 150);
    scene.addView({ viewport: new hz.Rect(200, 0, 200, 150) });
    const colors = new Map();
    const kinds = [
      (color) => square(color, 90),
      (color) => new hz.ShapeNode().addRect(0, 0, 90, 90, { fill: color }),
      (color) =>
        Object.assign(new hz.DrawNode({ width: 90, height: 90 }), {
          onDraw: (renderer) => renderer.drawQuad(0, 0, 90, 90, color),
        }),
      () => new hz.ClipNode({ width: 400, height: 400, mask: pick([undefined, square(0, 400)]) }),
    ];
    const nodes = () => [root, ...root.findAll(() => true)];
    const add = () => {
      const kind = pick(kinds);
      const node = (random.range(0, 1) < 0.4 ? root : pick(nodes())).addChild(kind(colors.size + 1));
      colors.set(node, kind === kinds[3] ? 0 : colors.size + 1);
      Object.assign(node, { x: within(300), y: within(300), rotation: pick([0, 0, 1]), scaleX: pick([1, 1, 1.3]) });
    };
    const setParallax = (node = pick(nodes())) => {
      const parallax = node.getComponent(hz.Parallax) ?? node.addComponent(new hz.Parallax({ originX: within(50) }));
      Object.assign(parallax, { factorX: random.range(0, 1.5), factorY: random.range(0, 1.5), enabled: true });
    };
    const pan = () => {
      for (const { camera } of scene.views)
        Object.assign(camera, { x: camera.x + within(40), y: camera.y + within(40) });
    };
    const changes = [
      add,
      setParallax,
      pan,
      pan,
      () => Object.assign(pick(scene.views).camera, { x: within(500), y: within(500), zoom: random.range(0.5, 1.5) }),
      () => (pick(scene.views).camera.rotation = within(1)),
      () => Object.assign(pick(nodes()), { x: within(200), visible: true }),
      () => (pick(root.findAll(() => true)).visible = false),
      () => (pick(root.findAll(() => true)).removeFromParent(), add(), add()),
      () => pick(scene.componentsOf(hz.Parallax))?.remove(),
      () => (pick(scene.views).exclude = [pick(root.children)]),
    ];
    for (let count = 0; count < 60; count++) add();
    for (let count = 0; count < 20; count++) setParallax();
    const colorAt = (x, y) => scene.nodesAt({ x, y }).reduce((found, node) => found || (colors.get(node) ?? 0), 0);
    const misses = [];
    let hits = 0;
    for (let step = 0; step < 150; step++) {
      pick(changes)();
      const bytes = picture(0, 0, 400, 150);
      for (let sample = 0; sample < 40; sample++) {
        const [x, y] = [random.range(2, 398), random.range(2, 148)].map(Math.floor);
        const expected = colorAt(x + 0.5, y + 0.5);
        if (expected !== 0) hits++;
        if (bytes[(y * 400 + x) * 4 + 2] === expected) continue;
        const isOnEdge = [-1, 2].some((across) => [-1, 2].some((up) => colorAt(x + across, y + up) !== expected));
        if (!isOnEdge) misses.push({ step, x, y });
      }
    }
    return { misses: misses.slice(0, 5), hits };
  });
  assert.equal(misses, []);
  assert.ok(hits > 1000, `only ${hits} samples hit a node`);
});

test('a node agrees with a map layer of the same factors, under a turned, zoomed and shaken camera', async (open) => {
  const { difference, shown } = await inScene(open, () => {
    const green = textureOf(Array(16).fill(Array(16).fill(0x00ff00)));
    const layer = { type: 'tilelayer', name: 'far', width: 1, height: 1, data: [1], parallaxx: 0.3, parallaxy: 1.2 };
    const size = { tilewidth: 16, tileheight: 16 };
    const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', ...size }];
    const data = hz.parseTiledMap(JSON.stringify({ width: 1, height: 1, ...size, tilesets, layers: [layer] }));
    const map = root.addChild(new hz.TileMap({ data, textures: new Map([[data.images[0], green]]) }));
    Object.assign(map, { x: 30, scaleX: 2 });
    const sprite = map.addChild(new hz.Sprite(green, { x: 8, y: 8, visible: false }));
    sprite.addComponent(new hz.Parallax({ factorX: 0.3, factorY: 1.2, originY: 16 }));
    Object.assign(scene.camera, { x: 200, y: -20, zoom: 1.5, rotation: 0.3 });
    hz.shakeCamera(scene.camera, { strength: 30 });
    frame(0.02);
    const ofLayer = picture();
    map.layer('far').visible = false;
    sprite.visible = true;
    const differing = picture().filter((byte, at) => byte !== ofLayer[at]).length;
    return { difference: differing, shown: ofLayer.filter((byte, at) => at % 4 === 1 && byte > 0).length };
  });
  assert.ok(shown > 1000 && difference <= 2, `${difference} of ${shown} pixels differ`);
});

test("a repeating backdrop fills the view, and drawings in other spaces move with their node's parallax", async (open) => {
  const seen = await inScene(open, () => {
    const stripes = textureOf([[0xff0000, 0x00ff00]], { filter: 'nearest' });
    const far = root.addChild(new hz.SceneNode());
    far.addComponent(new hz.Parallax({ factorX: 0.5 }));
    new hz.Drawing(far, (graphics) => {
      const { x, width } = graphics.visibleRect;
      graphics.drawTiled(stripes, x + width / 2, 10, width, 20, { offsetX: -x, tileWidth: 100 });
    });
    ['parent', 'world'].forEach((space, row) => {
      const node = far.addChild(new hz.SceneNode({ x: 77 }));
      node.addComponent(new hz.Parallax({ factorX: 0.5 }));
      new hz.Drawing(node, (graphics) => graphics.drawQuad(2500, 50 + 20 * row, 10, 10, 0x0000ff), { space });
    });
    frame();
    scene.camera.x = 10_040;
    return [see([0, 10], [29, 10], [30, 10], [399, 10]), see([190, 50], [190, 70])];
  });
  assert.equal(seen, ['ff0000 ff0000 00ff00 ff0000', '0000ff 0000ff']);
});

test("a render texture takes the centre of its area, and leaves out its source's parallax", async (open) => {
  const seen = await inScene(open, () => {
    const source = new hz.SceneNode();
    for (const node of [source, source.addChild(square(0x00ff00, 4))])
      node.addComponent(new hz.Parallax({ factorX: 0.2, factorY: 0 }));
    root.addChild(new hz.RenderTextureNode(source, { area: new hz.Rect(50, 50, 100, 100), x: 100, y: 100 }));
    return see([80, 100], [100, 100]);
  });
  assert.is(seen, '00ff00 000000');
});

test('a light and an occluder under parallax are where each view, and a texture, shows their nodes', async (open) => {
  const seen = await inScene(open, () => {
    scene.views[0].viewport = new hz.Rect(0, 0, 200, 100);
    scene.addView({ viewport: new hz.Rect(0, 100, 200, 100) }).camera.x = -900;
    const level = root.addChild(new hz.SceneNode({ x: 3000, scaleX: 2, scaleY: 2 }));
    level.addChild(square(0xffffff, 9000));
    const still = level.addChild(new hz.SceneNode());
    still.addComponent(new hz.Parallax({ factorX: 0, factorY: 0 }));
    still.addComponent(new hz.PointLight({ radius: 45, intensity: 20, castsShadows: true }));
    still.addChild(new hz.SceneNode({ x: 5, width: 1, height: 10 })).addComponent(new hz.Occluder());
    scene.addView({ viewport: new hz.Rect(0, 200, 200, 100), root: root.addChild(new hz.SceneNode()) });
    const screen = new hz.RenderTextureNode(level, { area: new hz.Rect(500, 0, 100, 50), scaleX: 2, scaleY: 2 });
    scene.views[2].root.addChild(Object.assign(screen, { x: 100, y: 50 })).addComponent(new hz.Unlit());
    for (const view of scene.views.slice(0, 2)) view.root = level;
    return [50, 150, 250].map((y) => see([80, y], [125, y], [20, y]));
  });
  assert.equal(seen, Array(3).fill('ffffff 000000 000000'));
});

test.run();
