import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('each view draws through its own camera, within its viewport, over its background', async (open) => {
  const seen = await inScene(open, () => {
    root.addChild(square(0xff0000, 900, { x: 0, y: 0 }));
    root.addChild(square(0x00ff00, 20, { x: 5000, y: 0 }));
    scene.views[0].viewport = { x: 0, y: 0, width: 200, height: 300 };
    const right = scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 200 }, background: 0x0000ff });
    Object.assign(right.camera, { x: 5000, y: 0, zoom: 2 });
    return see([199, 100], [200, 100], [281, 100], [278, 100], [300, 250]);
  });
  assert.is(seen, 'ff0000 0000ff 00ff00 0000ff 000000');
});

test('text in each of two views has the pixels that it has alone at that zoom', async (open) => {
  const differences = await inScene(open, () => {
    root.addChild(new hz.Label('Hazel', { fontSize: 14 }));
    const aim = (camera, zoom) => Object.assign(camera, { x: 0, y: 0, zoom });
    const settled = (...area) => (frame(), picture(...area));
    const alone = [1, 3].map((zoom) => (aim(scene.camera, zoom), settled(100, 0, 200, 300)));
    scene.views[0].viewport = { x: 0, y: 0, width: 200, height: 300 };
    aim(scene.camera, 1);
    aim(scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 300 } }).camera, 3);
    const split = alone.map((expected, index) => worstDifference(expected, settled(200 * index, 0, 200, 300)));
    return [...split, frame().bytes, worstDifference(...alone) > 200];
  });
  assert.equal(differences, [0, 0, 0, true]);
});

test('moving sprites are uploaded once however many views and textures show them, and each view culls for itself', async (open) => {
  const [one, many] = await inScene(open, () => {
    const field = root.addChild(new hz.SceneNode({ width: 400, height: 300 }));
    const sprites = Array.from({ length: 5000 }, (_, n) => field.addChild(square(0xffffff, 2, { x: n % 100, y: 50 })));
    const moved = () => [0, 1].map(() => (sprites.forEach((sprite) => (sprite.rotation += 1)), frame()))[1];
    const first = moved();
    root.addChild(new hz.RenderTextureNode(field));
    scene.addView();
    scene.addView().camera.x = 9000;
    return [first, moved()];
  });
  assert.ok(many.bytes < one.bytes + 1000, `${one.bytes} and ${many.bytes} bytes`);
  assert.equal([one.quads, many.quads], [5000, 15_002]);
});

test('a view shows only its root, less what it excludes, and a mask outside its root still clips', async (open) => {
  const seen = await inScene(open, () => {
    const clip = root.addChild(new hz.ClipNode({ mask: square(0xffffff, 200) }));
    const branch = clip.addChild(new hz.SceneNode());
    const nodes = [root, branch, branch, branch].map((parent, n) =>
      parent.addChild(new hz.ShapeNode()).addRect([10, 30, 50, 150][n], 10, 10, 10),
    );
    const look = () => see([10, 10], [30, 10], [50, 10], [150, 10]).replaceAll('ffffff', '#').replaceAll('000000', '.');
    const [view] = scene.views;
    return [{ root: branch }, { exclude: [nodes[2]] }, { root: undefined }, { exclude: [] }].map(
      (each) => (Object.assign(view, each), look()),
    );
  });
  assert.equal(seen, ['. # # .', '. # . .', '# # . .', '# # # .']);
});

test('viewports slide with their scene in a transition', async (open) => {
  const seen = await inScene(open, () => {
    scene.addView({ viewport: { x: 300, y: 0, width: 100, height: 100 }, background: 0x0000ff });
    hz.replaceScene(scene, new hz.SceneLayer(), hz.slideTransition(1, 'left'));
    app.step(0.5);
    return see([150, 50], [350, 50], [50, 50]);
  });
  assert.is(seen, '0000ff 000000 000000');
});

test('a second view and a render texture show what the first view shows, through seeded random changes', async (open) => {
  const differences = await inScene(open, () => {
    const random = new hz.Random(3);
    const world = root.addChild(new hz.SceneNode({ width: 130, height: 130, anchorX: 0, anchorY: 0 }));
    const size = () => ({ width: random.integer(5, 30) * 2, height: random.integer(5, 30) * 2 });
    const color = () => random.integer(0, 0xffffff);
    const makers = [
      () => new hz.ColorNode(color(), size()),
      () => new hz.Sprite(textureOf([[color()]]), size()),
      () => new hz.ShapeNode().addRect(0, 0, 20, 30, { fill: color() }),
      () => new hz.Label('8', { color: color() }),
      () => new hz.ClipNode({ ...size(), inverted: random.chance(0.3) }),
      () => Object.assign(new hz.DrawNode(), { onDraw: (to) => to.drawQuad(0, 0, 12, 12, 0xffffff) }),
    ];
    const nodes = () => world.findAll(() => true);
    const place = (node) => Object.assign(node, { x: random.pick([900, 0, 10, 20, 60]), y: random.integer(-10, 70) });
    const adopt = (node) => random.pick([world, world, random.pick([world, ...nodes()])]).addChild(place(node));
    for (let n = 0; n < 40; n++) adopt(random.pick(makers)());
    const changes = [
      place,
      place,
      (node) => (node.visible = random.chance(0.8)),
      (node) => Object.assign(node, { tint: color(), zOrder: random.integer(-1, 1), flipX: random.chance(0.5) }),
      (node) => (node.detach(), adopt(node)),
      (node) => (node.children.length || node.removeFromParent(), adopt(random.pick(makers)())),
      () => nodes().forEach((node) => (node.y += random.integer(-2, 2))),
    ];

    scene.views[0].viewport = { x: 0, y: 0, width: 130, height: 130 };
    const second = scene.addView({ viewport: { x: 130, y: 0, width: 130, height: 130 } });
    const copy = app.pushLayer(new hz.SceneLayer()).root.addChild(new hz.RenderTextureNode(world, { x: 325, y: 65 }));
    return Array.from({ length: 50 }, () => {
      // A view that is hidden for a frame misses that frame's changes, and must catch up.
      second.visible = copy.visible = random.chance(0.7);
      for (let n = 0; n < 3; n++) random.pick(changes)(random.pick(nodes()));
      frame();
      const [first, ...others] = [0, 130, 260].map((x) => pixels(x, 0, 130, 130));
      return second.visible ? Math.max(...others.map((other) => worstDifference(first, other))) : 0;
    });
  });
  assert.ok(Math.max(...differences) <= 2, String(differences));
});

test("a render texture leaves out its source's own transform, colour and visibility, and those above it", async (open) => {
  const seen = await inScene(open, () => {
    const parent = root.addChild(new hz.SceneNode({ visible: false, opacity: 0, scaleX: 0 }));
    const source = parent.addChild(
      square(0x00ff00, 40, { x: 900, rotation: 1, scaleY: 0, tint: 0xff0000, opacity: 0 }),
    );
    source.addChild(square(0x0000ff, 10, { x: 10 }));
    root.addChild(new hz.RenderTextureNode(source, { x: 50, y: 50 }));
    return see([32, 32], [60, 50], [75, 50]);
  });
  assert.is(seen, '00ff00 0000ff 000000');
});

test('a source outside any scene shows its changes, and can then join a scene and leave it again', async (open) => {
  const seen = await inScene(open, () => {
    const source = new hz.SceneNode({ width: 100, height: 100, x: 300, y: 200 });
    const dot = source.addChild(square(0xff0000, 10));
    root.addChild(new hz.RenderTextureNode(source, { x: 50, y: 50 }));
    const steps = [
      () => {},
      () => (dot.x = 20),
      () => source.addChild(new hz.ShapeNode()).addCircle(0, 0, 5, { fill: 0x00ff00 }),
      () => root.addChild(source),
      () => (source.detach(), dot.removeFromParent()),
    ];
    return steps.map((step) => (step(), see([50, 50], [70, 50], [320, 200])));
  });
  assert.equal(seen, [
    'ff0000 000000 000000',
    '000000 ff0000 000000',
    '00ff00 ff0000 000000',
    '00ff00 ff0000 ff0000',
    '00ff00 000000 000000',
  ]);
});

test('pixel art stays crisp through a render texture whose filter is nearest', async (open) => {
  const seen = await inScene(open, () => {
    const art = new hz.Sprite(textureOf([[0xff0000, 0x0000ff]], { filter: 'nearest' }));
    const node = root.addChild(
      new hz.RenderTextureNode(art, { filter: 'nearest', live: false, x: 50, y: 50, scaleX: 40, scaleY: 40 }),
    );
    const crisp = see([49, 50], [50, 50]);
    node.filter = 'linear';
    return [crisp, see([49, 50], [50, 50])];
  });
  assert.is(seen[0], 'ff0000 0000ff');
  assert.match(seen[1], /^8.007. 7.008.$/);
});

test("a render texture's area and source can be set, even when it is not live", async (open) => {
  const seen = await inScene(open, () => {
    const source = square(0xff0000, 40);
    source.addChild(square(0x00ff00, 20, { x: 100 }));
    const node = root.addChild(new hz.RenderTextureNode(source, { live: false, x: 50, y: 50 }));
    const changes = [
      {},
      { area: { x: 90, y: -10, width: 20, height: 20 } },
      { area: undefined },
      { source: square(0x0000ff, 80) },
    ];
    return changes.map(
      (change) => (Object.assign(node, change), `${see([50, 50])} ${node.width} ${node.texture.width}`),
    );
  });
  assert.equal(seen, ['ff0000 40 40', '00ff00 20 20', 'ff0000 40 40', '0000ff 80 80']);
});

test('drawToFramebuffer draws the present state, even after the scene has been drawn in that frame', async (open) => {
  const seen = await inScene(open, () => {
    const node = root.addChild(square(0xff0000, 20, { x: 10, y: 10 }));
    const target = new hz.Framebuffer({ width: 4, height: 4 });
    const read = [];
    renderOnce((gl) => {
      for (const color of [0x00ff00, 0x0000ff]) {
        node.color = color;
        hz.drawToFramebuffer(gl, node, target);
        read.push([...target.readPixels(gl).subarray(0, 4)]);
      }
    });
    return [...read, hex(10, 10), see([10, 10])];
  });
  assert.equal(seen, [[0, 255, 0, 255], [0, 0, 255, 255], 'ff0000', '0000ff']);
});

test('views, masks and render textures come back after a context loss', async (open) => {
  const seen = await inScene(open, async () => {
    const clip = root.addChild(
      new hz.ClipNode({ x: 50, y: 50, width: 60, height: 60, mask: new hz.ShapeNode().addCircle(0, 0, 20) }),
    );
    clip.addChild(square(0x00ff00, 60));
    root.addChild(new hz.RenderTextureNode(clip, { x: 150, y: 50, live: false }));
    scene.addView({ viewport: { x: 200, y: 100, width: 200, height: 200 } });
    const look = () => see([50, 50], [150, 50], [250, 150], [350, 150], [375, 175]);
    const before = look();
    await loseAndRestore(app.window);
    return [before, look()];
  });
  assert.equal(seen, Array(2).fill('00ff00 00ff00 00ff00 00ff00 000000'));
});

test('a change to a source outside any scene asks for a frame, until its node is removed', async (open) => {
  const requests = await inScene(open, () => {
    const source = square(0xff0000, 50);
    const screen = root.addChild(new hz.RenderTextureNode(source));
    let count = 0;
    app.requestFrame = () => count++;
    const after = (change) => (frame(), (count = 0), change(), count);
    const whileShown = after(() => (source.color = 0x00ff00));
    frame();
    screen.removeFromParent();
    return [whileShown, after(() => (source.color = 0x0000ff))];
  });
  assert.equal(requests, [1, 0]);
});

test('a render texture that is too large for the device names the remedy, and its neighbours are drawn', async (open) => {
  const { error, seen } = await inScene(open, () => {
    const area = { x: -5, y: -5, width: 90_000, height: 600 };
    const screen = root.addChild(new hz.RenderTextureNode(square(0xff0000, 10), { area, x: 200, y: 200 }));
    root.addChild(square(0x00ff00, 20, { x: 50, y: 50 }));
    const message = frameError();
    const before = `${hex(50, 50)} ${hex(200, 200)}`;
    screen.area = undefined;
    return { error: message, seen: [before, see([200, 200])] };
  });
  assert.equal(seen, ['00ff00 000000', 'ff0000']);
  assert.match(error, /^RenderTextureNode: a side of 90000 pixels .* smaller area or resolution.$/);
});

test('a render texture shows a sprite that is added after one out of its area was removed', async (open) => {
  const seen = await inScene(open, () => {
    const source = square(0x0000ff, 40);
    const far = source.addChild(square(0xff0000, 10, { x: 900 }));
    for (let count = 0; count < 8; count++) source.addChild(new hz.SceneNode());
    const node = root.addChild(new hz.RenderTextureNode(source, { x: 50, y: 50 }));
    frame();
    far.removeFromParent();
    node.area = { x: -20, y: 0, width: 40, height: 40 };
    frame();
    source.addChild(square(0x00ff00, 10, { y: 20 }));
    return see([50, 50]);
  });
  assert.is(seen, '00ff00');
});

test('a clip goes on clipping after a hook within it draws another clip to a framebuffer', async (open) => {
  const seen = await inScene(open, () => {
    const other = new hz.ClipNode({ width: 10, height: 10 });
    other.addChild(square(0x00ff00, 20));
    const target = new hz.Framebuffer({ width: 4, height: 4 });
    const clip = root.addChild(new hz.ClipNode({ x: 50, y: 50, width: 20, height: 20 }));
    clip.addChild(new hz.DrawNode()).onRender = (gl) => {
      hz.drawToFramebuffer(gl, other, target);
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawTexture(target.texture, 50, 50, 900, 900);
      renderer.endScene();
    };
    clip.addChild(new hz.DrawNode()).onDraw = ({ gl }) => hz.drawToFramebuffer(gl, other, target);
    clip.addChild(square(0x0000ff, 900, { y: 450 }));
    return see([50, 45], [50, 55], [200, 20], [200, 200]);
  });
  assert.is(seen, '00ff00 0000ff 000000 000000');
});

test('on demand: showing the only view of a paused scene asks for a frame', async (open) => {
  const count = await inScene(open, async () => {
    const [view] = scene.views;
    app.pushLayer(new hz.Layer({ pausesBelow: true }));
    app.onDemand = true;
    app.run();
    await frames(4);
    view.visible = false;
    await frames(4);
    const before = app.frameCount;
    view.visible = true;
    await frames(4);
    return app.frameCount - before;
  });
  assert.is(count, 1);
});

test('a render texture shows another one that moves into its area', async (open) => {
  const seen = await inScene(open, () => {
    const source = square(0x0000ff, 40);
    const inner = source.addChild(new hz.RenderTextureNode(square(0x00ff00, 10), { x: 900 }));
    root.addChild(new hz.RenderTextureNode(source, { x: 50, y: 50 }));
    return [see([50, 50]), ((inner.x = 0), see([50, 50]))];
  });
  assert.equal(seen, ['0000ff', '00ff00']);
});

test("a mask's raw onRender that opens a Renderer2D scene clips, and paints nothing", async (open) => {
  const seen = await inScene(open, () => {
    const target = new hz.Framebuffer({ width: 4, height: 4 });
    const fill = (gl, draw) => {
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      draw(renderer);
      renderer.endScene();
    };
    const mask = new hz.DrawNode();
    mask.onRender = (gl) => {
      target.bind(gl);
      fill(gl, (renderer) => renderer.drawQuad(0, 0, 900, 900, 0x0000ff));
      target.unbind(gl);
      fill(gl, (renderer) => renderer.drawQuad(50, 50, 80, 80, 0xff0000));
    };
    root.addChild(new hz.ClipNode({ mask })).addChild(square(0x00ff00, 40, { x: 90, y: 50 }));
    root.addChild(new hz.Sprite(target.texture, { x: 200, y: 200, width: 20, height: 20 }));
    return see([80, 50], [100, 50], [30, 50], [200, 200]);
  });
  assert.is(seen, '00ff00 000000 000000 0000ff');
});

test('text falls on the same pixels in viewports of every width', async (open) => {
  const moved = await inScene(open, () => {
    const [view] = scene.views;
    const pictureAt = (width) => {
      root.removeAllChildren();
      for (let count = 0; count < 8; count++)
        root.addChild(new hz.Label('Hazel', { fontSize: 11 + count, lineHeight: 1.5, x: 0, y: 20 * count - 70 }));
      view.viewport = { x: 200 - width / 2, y: 0, width, height: 300 };
      Object.assign(scene.camera, { x: 0, y: 0 });
      return String(picture(150, 50, 100, 200));
    };
    const first = pictureAt(256);
    return [110, 130, 150, 170, 190, 210, 230, 330].filter((width) => pictureAt(width) !== first);
  });
  assert.equal(moved, []);
});

test.run();
