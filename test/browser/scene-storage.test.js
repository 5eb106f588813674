import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

/** Gives a page a `scene`, `counts` of what frames send, and `digits`: a font whose digit n is a 10x10 block of green n + 1. */
async function openScene(open) {
  const page = await open();
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    const { gl } = app.window;
    const [drawElements, texSubImage2D] = [gl.drawElements.bind(gl), gl.texSubImage2D.bind(gl)];
    gl.drawElements = (...parameters) => {
      counts.draws++;
      counts.quads += parameters[1] / 6;
      drawElements(...parameters);
    };
    gl.texSubImage2D = (...parameters) => {
      counts.uploads++;
      counts.bytes += parameters[4] * parameters[5] * 16;
      texSubImage2D(...parameters);
    };
    window.frame = () => {
      window.counts = { draws: 0, quads: 0, uploads: 0, bytes: 0 };
      app.step(0);
      return counts;
    };
    const sheet = textureOf(Array(10).fill(Array.from({ length: 100 }, (_, x) => (Math.floor(x / 10) + 1) << 8)));
    const box = { y: 0, width: 10, height: 10, xOffset: 0, yOffset: 0, xAdvance: 10, page: 0 };
    const glyphs = new Map(Array.from({ length: 10 }, (_, n) => [48 + n, { ...box, id: 48 + n, x: n * 10 }]));
    const data = { face: 'Digits', size: 10, lineHeight: 10, base: 10, pages: [{ file: '' }], kernings: new Map() };
    window.digits = new hz.BitmapFont({ ...data, glyphs }, [sheet]);
  });
  return page;
}

/** Runs in the page. It keeps its own record of the order, and works out what each of many pixels must show. */
function playWideWorld(seed) {
  const random = new hz.Random(seed);
  const { root, camera } = scene;
  const textures = Array.from({ length: 14 }, (_, n) => textureOf([[(n + 1) << 16]]));
  const records = new Map([[root, { arrival: 0 }]]);
  let arrivals = 0;
  const spot = (reach) => ({ x: random.range(-reach, reach), y: random.range(-reach, reach) });
  const groups = [root];
  const adopt = (node) => {
    random.pick(groups).addChild(node);
    records.get(node).arrival = ++arrivals;
  };
  const create = (isGroup) => {
    const size = { width: random.range(20, 90), height: random.range(20, 90), anchorX: random.range(-1, 2) };
    const [kind, color, page] = [random.integer(0, 5), random.integer(1, 255), random.integer(0, 13)];
    const node =
      kind === 0
        ? new hz.Label(random.integer(0, 9999), { font: digits, scaleX: 3, scaleY: 3, anchorX: 0, anchorY: 0 })
        : kind < 3
          ? new hz.Sprite(textures[page], size)
          : new hz.ColorNode(color, size);
    Object.assign(node, isGroup ? { ...spot(200), scaleX: 1, scaleY: 1 } : spot(1100));
    records.set(node, {});
    adopt(node);
    if (isGroup) groups.push(node);
  };
  for (let n = 0; n < 1500; n++) create(n < 12);

  const leaves = () => [...records.keys()].filter((node) => !groups.includes(node));
  const remove = (node) => records.delete(node) && node.removeFromParent();
  const intoView = (node) =>
    Object.assign(node, node.parent.viewToLocal({ x: random.range(0, 400), y: random.range(0, 300) }));
  const changes = [
    intoView,
    intoView,
    (node) => Object.assign(node, { rotation: random.range(-99, 99), skewX: random.range(-0.5, 0.5) }),
    (node) => (node.scaleX = node.scaleX > 3 ? 1 : 12),
    (node) => (node.visible = !node.visible),
    (node) => (node.globalZOrder = random.integer(-1, 1)),
    (node) => node.texture && (node.texture = random.pick(textures)),
    (node) => node.font && (node.text = '1234567890123456789012345'.slice(random.integer(0, 25))),
    (node) => {
      const zOrder = random.integer(-3, 3);
      if (zOrder !== node.zOrder) records.get(node).arrival = ++arrivals;
      node.zOrder = zOrder;
    },
    (node) => adopt((node.detach(), node)),
    (node) => create(void remove(node)),
  ];
  const sweepingChanges = [
    () => (camera.x += random.range(-70, 70)),
    () => (camera.y += random.range(-70, 70)),
    () => (random.pick(groups).x += random.range(-40, 40)),
    () => (root.y -= 30 * Math.sign(root.y + 300 * random.next())),
    () => (random.pick(groups).rotation += 0.2),
    () => (random.pick(groups.slice(1)).visible = random.chance(0.8)),
    () => Object.assign(camera, { ...spot(600), zoom: random.range(0.7, 2), rotation: random.pick([0, 0, 0.5]) }),
    () => leaves().forEach((node) => (node.x += random.range(-90, 90))),
  ];

  const orderOf = (node, byParent) => {
    if (!node.visible) return [];
    const children = (byParent.get(node) ?? []).sort(
      (a, b) => a.zOrder - b.zOrder || records.get(a).arrival - records.get(b).arrival,
    );
    const side = (isBehind) =>
      children.filter((child) => child.zOrder < 0 === isBehind).flatMap((child) => orderOf(child, byParent));
    return [...side(true), node, ...side(false)];
  };
  const drawnTransformOf = (node) => {
    // A label is drawn at the nearest corner of a pixel, and takes its children's quads along.
    const label = [node, node.parent].find((each) => each?.font);
    const transform = node.worldTransform;
    if (!label) return transform;
    const origin = label.localToView({ x: 0, y: 0 });
    const { x, y } = camera.viewToWorld({ x: Math.floor(origin.x + 0.501), y: Math.floor(origin.y + 0.501) });
    const { tx, ty } = label.worldTransform;
    return Object.assign(transform, { tx: transform.tx + x - tx, ty: transform.ty + y - ty });
  };
  const colorAt = (nodes, x, y) => {
    const world = camera.viewToWorld({ x, y });
    for (const { node, transform } of nodes) {
      const local = transform.applyInverse(world);
      const [across, up] = [local.x / node.width + node.anchorX, local.y / node.height + node.anchorY];
      if (!(across > 0 && across < 1 && up > 0 && up < 1)) continue;
      if (node.font) return (Number(node.text[Math.floor(across * node.text.length)]) + 1) << 8;
      return node.texture ? (textures.indexOf(node.texture) + 1) << 16 : node.color;
    }
    return 0;
  };

  const result = { lit: 0, wrong: [], mostQuads: 0 };
  for (let round = 0; round < 70; round++) {
    // A crowd comes and goes, which gives every survivor a new place in storage.
    if (round === 30) for (let n = 0; n < 9000; n++) root.addChild(new hz.SceneNode({ name: 'crowd' }));
    if (round === 32) for (const node of root.children) if (node.name === 'crowd') node.removeFromParent();
    // One kind of change at a time, so that none is hidden by the work that another brings on.
    const change = random.pick(changes);
    if (random.chance(0.5)) random.pick(sweepingChanges)();
    else for (let n = 0; n < 25; n++) change(random.pick(leaves()));
    result.mostQuads = Math.max(result.mostQuads, frame().quads);

    const picture = pixels();
    const view = camera.visibleRect;
    const nodes = orderOf(
      root,
      Map.groupBy(records.keys(), (node) => node.parent),
    )
      .sort((a, b) => a.globalZOrder - b.globalZOrder)
      .filter((node) => node.boundingBox.intersects(view))
      .map((node) => ({ node, transform: drawnTransformOf(node) }))
      .reverse();
    for (let probe = 0; probe < 200; probe++) {
      const [x, y] = [probe % 4 ? random.integer(0, 399) : random.pick([0, 399]), random.integer(0, 299)];
      const [red, green, blue] = picture.subarray((y * 400 + x) * 4);
      const drawn = (red << 16) | (green << 8) | blue;
      result.lit += drawn > 0;
      if (drawn === colorAt(nodes, x + 0.5, y + 0.5)) continue;
      // The GPU rounds corners to a sixteenth of a pixel.
      const near = Array.from({ length: 25 }, (_, n) =>
        colorAt(nodes, x + 0.4 + (n % 5) / 20, y + 0.4 + Math.floor(n / 5) / 20),
      );
      if (!near.includes(drawn)) result.wrong.push({ round, x, y, drawn, expected: near[12] });
    }
  }
  return result;
}

test('a wide world is drawn whole and in order through seeded random changes, with most of it culled', async (open) => {
  for (const seed of [1, 2]) {
    const { lit, wrong, mostQuads } = await (await openScene(open)).evaluate(playWideWorld, seed);
    assert.equal(wrong.slice(0, 5), []);
    assert.ok(lit > 5000, `only ${lit} probes showed anything`);
    assert.ok(mostQuads < 1200, `${mostQuads} quads were drawn at once`);
  }
});

test('a slow pan by the camera or by a parent never shows a gap, and seldom uploads', async (open) => {
  const results = await (await openScene(open)).evaluate(() => {
    const world = scene.root.addChild(new hz.SceneNode());
    for (let n = 0; n < 3000; n++)
      world.addChild(new hz.ColorNode(1 + (n % 255), { x: n * 4 + 2, width: 4, height: 20 }));
    frame();
    let offset = 0;
    return [() => (scene.camera.x += 4), () => (world.x -= 4)].map((pan, isByParent) => {
      const result = { gaps: 0, plans: 0 };
      for (let step = 0; step < 60; step++) {
        pan();
        // A parent that moves uploads its pose and its transform.
        result.plans += frame().uploads > 2 * isByParent;
        result.gaps += pixel(399, 5)[2] !== 1 + ((99 + ++offset) % 255);
      }
      return { gaps: result.gaps, isSeldom: result.plans < 10, isCulled: counts.quads < 140 };
    });
  });
  assert.equal(results, Array(2).fill({ gaps: 0, isSeldom: true, isCulled: true }));
});

test('sprites, families and changing labels share one draw call, and one move uploads one row', async (open) => {
  const { first, changed, moved } = await (await openScene(open)).evaluate(() => {
    const textures = Array.from({ length: 8 }, (_, n) => textureOf([[n + 1]]));
    const sprites = Array.from({ length: 10_000 }, (_, n) =>
      scene.root.addChild(new hz.Sprite(textures[n % 8], { x: n % 400 })),
    );
    const labels = sprites.slice(0, 100).map((sprite) => sprite.addChild(new hz.Label(12, { font: digits })));
    const first = frame();
    for (const label of labels) label.text = 345;
    for (const sprite of sprites.splice(5000, 500)) sprite.removeFromParent();
    sprites[7].zOrder = 3;
    const changed = frame();
    sprites[9000].x++;
    return { first, changed, moved: frame() };
  });
  assert.equal([first.draws, first.quads, changed.draws, changed.quads], [1, 10_200, 1, 9800]);
  assert.ok(moved.bytes > 0 && moved.bytes <= 32_768, `${moved.bytes} bytes`);
});

test('a label follows tint, opacity and clips, works as a mask, and shows in a render texture', async (open) => {
  const colors = await (await openScene(open)).evaluate(() => {
    const { root } = scene;
    const label = (options) => new hz.Label(79, { font: digits, scaleX: 2, scaleY: 2, ...options });
    root.addChild(new hz.SceneNode({ x: 50, y: 50, opacity: 0.5 })).addChild(label());
    root.addChild(label({ x: 150, y: 50, tint: 0xff0000 }));
    root.addChild(new hz.ClipNode({ x: 240, y: 50, width: 20, height: 20 })).addChild(label({ x: 10 }));
    root
      .addChild(new hz.ClipNode({ x: 50, y: 150, mask: label() }))
      .addChild(new hz.ColorNode(0xff, { width: 99, height: 99 }));
    const source = label();
    root.addChild(new hz.RenderTextureNode(source, { x: 150, y: 150 }));
    const see = (...points) => frame() && points.map(([x, y]) => hex(x, y)).join(' ');
    const before = see([40, 50], [60, 50], [140, 50], [240, 50], [260, 50], [60, 150], [80, 150], [145, 150]);
    source.text = 12;
    return [before, see([145, 150], [155, 150])];
  });
  assert.equal(colors, ['000400 000500 000000 000800 000000 0000ff 000000 000800', '000200 000300']);
});

test.run();
