import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

/**
 * Runs in the page. One scene is drawn after each round of random changes. Another gets the same rounds with no
 * screen, and is then drawn for the first time. Returns the rounds after which their pixels differ.
 * `withEffects` gives the first scene alone filters that change nothing, and white light.
 */
function compareWithFresh({ seeds, rounds, withEffects }) {
  const SIZE = { width: 160, height: 120 };
  const textures = Array.from({ length: 14 }, (_, n) => textureOf([[0x111111 * (n + 2), 0xff0000 + n * 0x1200]]));
  const shader = new hz.SpriteShader({
    fragment: 'in vec2 v_corner; out vec4 color; void main() { color = vec4(v_corner, 0, 1); }',
  });

  /** Returns a function that makes one round of changes to the scene. */
  function changerOf(scene, seed) {
    const random = new hz.Random(seed);
    const world = scene.root.addChild(new hz.SceneNode({ x: 80, y: 60 }));
    const nodes = [];
    const screens = [];
    const near = () => random.integer(-40, 40);
    const color = () => random.integer(0, 0xffffff);
    const size = () => ({ width: 2 * random.integer(4, 30), height: 2 * random.integer(4, 30) });
    const area = () => ({ x: -30, y: -30, width: 60, height: random.pick([40, 60]) });
    const triangles = () => ({ positions: Array.from({ length: 6 * random.integer(0, 4) }, near) });
    const boxes = () => Array.from({ length: random.pick([0, 1, 5, 80]) }, () => [near(), near(), 6, 6, color()]);
    const isWithin = (node, top) => node !== undefined && (node === top || isWithin(node.parent, top));
    const anyOf = (Kind) => nodes.filter((node) => node instanceof Kind);
    const anyView = () => random.pick(scene.views);

    class Boxes extends hz.SceneNode {
      boxes = boxes();
      drawing = new hz.Drawing(this, (graphics) => {
        for (const box of this.boxes) graphics.drawQuad(...box);
        if (this.boxes.length === 1) graphics.drawCircle(0, 0, 5 / graphics.pixelsPerUnit, 0xffffff);
      });
    }
    const makers = [
      () => new hz.ColorNode(color(), size()),
      () => new hz.Sprite(random.pick(textures), { ...size(), shader: random.pick([shader, undefined, undefined]) }),
      () => new hz.ShapeNode().addCircle(near(), 0, 12, { fill: color() }),
      () => new hz.Mesh(triangles(), { tint: color() }),
      () => new hz.Trail(random.pick([world, ...nodes])),
      () => new hz.ClipNode({ ...size(), inverted: random.chance(0.3) }),
      () => new Boxes(),
    ];
    const place = (node) => Object.assign(node, { x: random.chance(0.2) ? 500 : near(), y: near() });
    const adopt = (node) => {
      const parents = [...nodes, ...screens.map(({ source }) => source)].filter((each) => !isWithin(each, node));
      node.detach();
      (random.chance(0.5) ? world : random.pick([world, ...parents])).addChild(place(node));
      return node;
    };
    const add = () => nodes.push(adopt(random.pick(makers)()));
    for (let count = 0; count < 16; count++) add();
    for (const x of [30, 130])
      screens.push(scene.root.addChild(new hz.RenderTextureNode(random.pick(nodes), { area: area(), x, y: 30 })));
    scene.addView({ viewport: { x: 90, y: 60, width: 70, height: 60 }, background: 0x000040 });

    const changes = [
      add,
      place,
      adopt,
      (node) => node.detach(),
      (node) => (node.visible = random.chance(0.7)),
      (node) => Object.assign(node, { tint: color(), zOrder: random.integer(-1, 1) }),
      (node) => Object.assign(node, { rotation: random.pick([0, 1]), scaleX: random.pick([0, 1, 1, 2]) }),
      (node) => Object.assign(node, { opacity: random.pick([withEffects ? 1 : 0.5, 1]), scaleY: random.pick([-1, 1]) }),
      (node) => (random.pick([world, node]).ySort = random.chance(0.7)),
      () => anyOf(hz.Mesh).forEach((mesh) => mesh instanceof hz.Trail || (mesh.triangles = triangles())),
      () => anyOf(Boxes).forEach((node) => random.chance(0.5) && ((node.boxes = boxes()), node.drawing.invalidate())),
      () => anyOf(Boxes).forEach(({ drawing }) => (drawing.space = random.pick(['local', 'local', 'parent', 'world']))),
      () => anyOf(hz.ClipNode).forEach((clip) => (clip.mask = random.pick([...makers.slice(0, 4), () => {}])())),
      (node) => (anyView().root = random.pick([node, undefined, undefined])),
      (node) => (anyView().exclude = random.pick([[node], []])),
      () => (anyView().visible = random.chance(0.7)),
      () => Object.assign(anyView().camera, { x: random.pick([580, 80, 80]) + near(), zoom: random.pick([0.5, 1, 2]) }),
      (node) => Object.assign(random.pick(screens), { source: node, area: area() }),
      () => (random.pick(screens).visible = random.chance(0.7)),
    ];
    return () => {
      for (let count = random.integer(1, 4); count > 0; count--) random.pick(changes)(random.pick(nodes));
    };
  }

  /** The same for effects. A filter draws a subtree as one group, so these runs fade no node. */
  function effectChangerOf(scene, seed) {
    const random = new hz.Random(seed);
    const fragment = 'in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv); }';
    const filters = [0, 0, 3, 40].map((padding) => new hz.ShaderFilter({ fragment, padding }));
    const someFilters = () => filters.filter(() => random.chance(0.4));
    const white = textureOf([[0xffffff]]);
    const light = { render: (_, view) => (view.normals(), white) };
    hz.setNormalMap(textures[3], white);
    const changes = [
      (node) => (node.filters = someFilters()),
      (node) => node.filters.push(random.pick(filters)),
      (node) => (node.getComponent(hz.Unlit) ?? node.addComponent(new hz.Unlit())).remove(),
      (node) => node.addComponent(random.pick([new hz.Unlit(), new hz.Emissive({ intensity: 0 })])),
      () => (random.pick(filters).enabled = random.chance(0.7)),
      () => (random.pick(scene.views).filters = someFilters()),
      () => hz.setBackdropFilters(scene, someFilters()),
      () => random.pick([hz.setLightMap, hz.removeLightMap])(scene, light),
    ];
    return () => {
      for (let count = 0; count < 3; count++) random.pick(changes)(random.pick(scene.root.findAll(Boolean)));
    };
  }

  function play(app, seed, count, afterRound) {
    const scene = app.pushLayer(new hz.SceneLayer());
    const change = changerOf(scene, seed);
    const changeEffects = withEffects && app === kept ? effectChangerOf(scene, seed) : undefined;
    for (let round = 1; round <= count; round++) {
      change();
      changeEffects?.();
      app.step(0.1);
      afterRound?.(round);
    }
    app.popLayer(scene);
    return scene;
  }

  const [kept, fresh] = [0, 1].map(() => {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.style.cssText = `width: ${SIZE.width}px; height: ${SIZE.height}px`;
    return new hz.Application(new hz.CanvasWindow(canvas));
  });
  const headless = new hz.Application(new hz.HeadlessWindow(SIZE));
  const pixelsOf = (app) => ((window.app = app), pixels());
  const differ = (first, second) => {
    const isOff = (at) => Math.abs(first[at] - second[at]) > 2;
    // Under a filter, an edge that passes through a pixel's centre may fall on its other side, so lone pixels may differ.
    return first.some((_, at) => isOff(at) && (!withEffects || isOff(at + 4) || isOff(at + 4 * SIZE.width)));
  };
  // The fresh scene is drawn as it is, with no update.
  fresh.pushOverlay(new hz.Layer({ pausesBelow: true }));
  const failures = [];
  let [previous, changedFrames] = [undefined, 0];
  for (let seed = 1; seed <= seeds; seed++)
    play(kept, seed, rounds, (round) => {
      const seen = pixelsOf(kept);
      const scene = fresh.pushLayer(play(headless, seed, round));
      fresh.step(0);
      if (differ(seen, pixelsOf(fresh))) failures.push(`seed ${seed}, round ${round}`);
      fresh.popLayer(scene);
      if (previous && differ(seen, previous)) changedFrames++;
      previous = seen;
    });
  return { failures, changedFrames };
}

test('views and render textures show what those of a fresh scene show, through seeded random changes', async (open) => {
  const page = await open();
  const { failures, changedFrames } = await page.evaluate(compareWithFresh, { seeds: 6, rounds: 40 });
  assert.equal(failures, []);
  assert.ok(changedFrames > 100, `${changedFrames} frames changed`);
});

test('filters that change nothing and white light leave every picture as it was, through the same changes', async (open) => {
  const page = await open();
  const { failures, changedFrames } = await page.evaluate(compareWithFresh, {
    seeds: 6,
    rounds: 40,
    withEffects: true,
  });
  assert.equal(failures, []);
  assert.ok(changedFrames > 60, `${changedFrames} frames changed`);
});

test.run();
