import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('y-sorted sprites and shapes swap as they pass, in a second view and in a render texture too', async (open) => {
  const seen = await inScene(open, () => {
    const world = root.addChild(new hz.SceneNode({ ySort: true, x: 50, y: 50 }));
    const walker = world.addChild(square(0xff0000, 40, { y: 5 }));
    world.addChild(new hz.ShapeNode().addRect(0, 0, 40, 40, { fill: 0x00ff00 }));
    const area = { x: -20, y: -20, width: 40, height: 40 };
    root.addChild(new hz.RenderTextureNode(world, { area, x: 150, y: 50 }));
    Object.assign(scene.addView({ viewport: { x: 200, y: 200, width: 100, height: 100 } }).camera, { x: 50, y: 50 });
    return [5, -5, 5].map((y) => ((walker.y = y), see([50, 50], [150, 50], [250, 250])));
  });
  assert.equal(seen, ['00ff00 00ff00 00ff00', 'ff0000 ff0000 ff0000', '00ff00 00ff00 00ff00']);
});

test('a culled sprite that grows into the view is drawn, whether one grows or all do', async (open) => {
  const seen = await inScene(open, () => {
    const crowd = Array.from({ length: 400 }, () => root.addChild(square(0x0000ff, 2, { x: 9, y: 9 })));
    const far = [0, 0.5].map((skewX, n) =>
      root.addChild(square(0xff0000, 10, { x: 1200, y: 100 + 100 * n, skewX, name: 'far' })),
    );
    return [far, [...crowd, ...far]].flatMap((nodes) =>
      [1, 200].map((scale) => {
        for (const node of nodes) node.scaleX = node.name ? scale : node.scaleX + 1;
        // The camera's jump has the quads culled afresh.
        for (const x of scale === 1 ? [-5000, 200] : []) {
          scene.camera.x = x;
          app.step(0);
        }
        return see([300, 100], [300, 200]);
      }),
    );
  });
  const isRed = seen.map((colors) => colors.split(' ').filter((color) => color === 'ff0000').length);
  assert.equal(isRed, [0, 2, 0, 2]);
});

test('sprites that change frame, scale, skew and opacity show what new sprites with those values show', async (open) => {
  const { worst, changed } = await inScene(open, () => {
    const random = new hz.Random(5);
    const sheet = textureOf([[0xff0000, 0x00ff00, 0x0000ff, 0xffff00]]);
    const frames = [
      ...hz.sliceTexture(sheet, 1, 1),
      new hz.TextureRegion(sheet, { x: 0, y: 0, width: 2, height: 1 }, { rotated: true }),
      new hz.TextureRegion(sheet, { x: 1, y: 0, width: 1, height: 1 }, { trim: { x: 1, y: 0, width: 2, height: 1 } }),
      textureOf([[0xff00ff]]),
    ];
    const make = (n) => new hz.Sprite(frames[0], { x: 10 + (n % 20) * 20, y: 10 + (n >> 5) * 25, width: 8, height: 9 });
    const [kept, fresh] = [0, 1].map(() => root.addChild(new hz.SceneNode()));
    const sprites = Array.from({ length: 300 }, (_, n) => kept.addChild(make(n)));
    const values = {
      texture: frames,
      scaleX: [1, -2, 1.5],
      scaleY: [1, 2],
      opacity: [1, 0.5, 0],
      skewX: [0, 0, 0.4],
      tint: [0xffffff, 0x80ff80],
    };
    const pictureOf = (top) => ((kept.visible = top === kept), (fresh.visible = top === fresh), picture());
    let [worst, changed, previous] = [0, 0, pictureOf(kept)];
    for (let round = 0; round < 12; round++) {
      for (const [key, choices] of Object.entries(values)) {
        const share = random.pick([0, 0.05, 1]);
        for (const sprite of sprites) if (random.chance(share)) sprite[key] = random.pick(choices);
      }
      const seen = pictureOf(kept);
      fresh.removeAllChildren();
      sprites.forEach((sprite, n) => {
        const copy = make(n);
        for (const key of Object.keys(values)) copy[key] = sprite[key];
        fresh.addChild(copy);
      });
      worst = Math.max(worst, worstDifference(seen, pictureOf(fresh)));
      if (worstDifference(seen, previous) > 0) changed++;
      previous = seen;
    }
    return { worst, changed };
  });
  assert.equal({ worst, changed }, { worst: 0, changed: 12 });
});

test('a culled shape shows as soon as its parent carries it into the view', async (open) => {
  const gaps = await inScene(open, () => {
    const unit = root.addChild(square(0x0000ff, 4, { x: 900, y: 150 }));
    unit.addChild(new hz.ShapeNode().addRect(0, 15, 20, 20, { fill: 0x00ff00 }));
    const gaps = [];
    for (unit.x = 900; unit.x > 300; unit.x -= 9) {
      const color = see([Math.min(399, unit.x - 8), 165]);
      if (unit.x <= 407 && color !== '00ff00') gaps.push(unit.x);
    }
    return gaps;
  });
  assert.equal(gaps, []);
});

test('one shape of a thousand follows a hook that is assigned to it or to its class, deleted, or defined', async (open) => {
  const seen = await inScene(open, () => {
    class Marker extends hz.ShapeNode {}
    const add = (Kind, x) => root.addChild(new Kind({ x, y: 50 }).addRect(0, 0, 20, 20, { fill: 0xff0000 }));
    const shapes = Array.from({ length: 1000 }, (_, n) => add(n === 900 ? Marker : hz.ShapeNode, n === 900 ? 50 : 200));
    const shape = shapes[900];
    const painter = (color) => (renderer) => renderer.drawQuad(0, 0, 20, 20, color);
    return [
      () => {},
      () => (shape.onDraw = painter(0x00ff00)),
      () => delete shape.onDraw,
      () => (Marker.prototype.onDraw = painter(0x0000ff)),
      () => delete Marker.prototype.onDraw,
      () => {
        Object.defineProperty(shape, 'onDraw', { value: painter(0xffff00) });
        for (let count = 0; count < 8; count++) frame();
      },
    ].map((change) => (change(), see([50, 50])));
  });
  assert.equal(seen, ['ff0000', '00ff00', 'ff0000', '0000ff', 'ff0000', 'ffff00']);
});

test('scattered moves in a large scene upload little, and show what moving every sprite shows', async (open) => {
  const { worst, bytes } = await inScene(open, () => {
    const random = new hz.Random(8);
    const place = (node) => Object.assign(node, { x: random.integer(0, 400), y: random.integer(0, 300) });
    const make = () => root.addChild(place(square(random.integer(0, 0xffffff), 2)));
    const nodes = Array.from({ length: 40_000 }, make);
    const moveSome = (count) => Array.from({ length: count }, () => place(random.pick(nodes)));
    // Most of the sprites are hidden, which spares the rasteriser.
    nodes.forEach((node, index) => (node.visible = index % 23 === 0));
    const changes = [
      () => {},
      () => moveSome(5000),
      () => nodes.push(...Array.from({ length: 1100 }, make)),
      () => Array.from({ length: 9 }, () => (moveSome(1200), frame())),
    ];
    let [worst, bytes] = [0, 0];
    for (const change of changes) {
      for (let count = 0; count < 3; count++) bytes = (moveSome(300), frame().bytes);
      change();
      const seen = (moveSome(300), picture());
      for (const step of [1, -1]) for (const node of nodes) node.x += step;
      worst = Math.max(worst, worstDifference(seen, picture()));
    }
    return { worst, bytes };
  });
  assert.is(worst, 0);
  assert.ok(bytes < (40_000 * 16) / 4, `${bytes} bytes`);
});

test.run();
