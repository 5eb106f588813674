// Every built-in filter against its answer in test/support/filter-answers.js.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { openCard } from '../support/filter-card.js';

const test = browserSuite();

/** Runs in the page. Lists the filters that are more than 3/255 from their answer in some pixel. */
function wrongIn(places) {
  return Object.entries(samples())
    .flatMap(([kind, filter]) => places.map((place) => ({ kind, place, error: errorOf(kind, filter, place) })))
    .filter(({ error }) => !(error <= 3));
}

test('each filter draws its answer on a node, a view and a backdrop, and on a node that a zoom takes partly out of view', async (open) => {
  const page = await openCard(open);
  assert.equal(await page.evaluate(wrongIn, ['node', 'view', 'backdrop']), []);
  const untested = await page.evaluate(() =>
    Object.keys(hz).filter((name) => hz[name].prototype instanceof hz.Filter && !(name in samples())),
  );
  assert.equal(untested, ['ShaderFilter']);
  const idle = await page.evaluate(() =>
    Object.keys(samples()).filter((kind) => difference(show('node', []), show('node', [samples()[kind]])) < 20),
  );
  assert.equal(idle, []);
  await page.evaluate(() => {
    scene.camera.zoom = 2;
    card.x += 8;
  });
  assert.equal(await page.evaluate(wrongIn, ['node']), []);
});

test('each filter draws its answer at a pixel ratio of 2, after a resize, and the same after a context loss', async (open) => {
  const page = await openCard(open, { deviceScaleFactor: 2 });
  const seen = await page.evaluate(async () => {
    const filters = Object.values(samples());
    const pictures = () => filters.flatMap((filter) => [show('node', [filter]), show('view', [filter])]);
    pictures();
    app.window.canvas.style.cssText = 'display: block; width: 50px; height: 37px';
    await frames(3);
    const before = pictures();
    await loseAndRestore(app.window, () => app.step(0));
    return [app.window.canvas.width, Math.max(...pictures().map((after, at) => difference(after, before[at])))];
  });
  assert.equal(seen, [100, 0]);
  assert.equal(await page.evaluate(wrongIn, ['node', 'view']), []);
});

test('a click lands under each filter', async (open) => {
  const page = await openCard(open);
  const kinds = await page.evaluate(() => {
    window.hits = [];
    card.addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: ({ x }) => !!hits.push(x) }));
    return Object.keys(samples());
  });
  for (const kind of kinds) {
    await page.evaluate((name) => {
      show('backdrop', [samples()[name]]);
      card.filters = scene.views[0].filters = [samples()[name]];
      app.step(0);
    }, kind);
    for (const x of [19, 21]) await page.mouse.click(x, 24);
  }
  assert.equal(
    await page.evaluate(() => (app.step(0), hits)),
    kinds.map(() => 21),
  );
});

test('nodes whose filters have equal values share all their draw calls', async (open) => {
  const page = await openCard(open);
  const extraDraws = await page.evaluate(() => {
    const { gl } = app.window;
    const drawElements = gl.drawElements.bind(gl);
    let draws = 0;
    gl.drawElements = (...parameters) => (draws++, drawElements(...parameters));
    const others = [1, 2, 3].map((x) => scene.root.addChild(new hz.Sprite(card.texture, { x: 10 * x, y: 20 })));
    return Object.keys(samples()).map((kind) => {
      for (const other of others) other.filters = [samples()[kind]];
      const [alone, together] = [false, true].map((isVisible) => {
        for (const other of others) other.visible = isVisible;
        draws = 0;
        show('node', [samples()[kind]]);
        return draws;
      });
      return together - alone;
    });
  });
  assert.equal(extraDraws, Array(12).fill(0));
});

test('nodes that share draw calls look as each does when it is drawn alone', async (open) => {
  const page = await openCard(open, { html: '<canvas style="display: block; width: 200px; height: 120px"></canvas>' });
  const worst = await page.evaluate(() => {
    const random = new hz.Random(5);
    const color = () => Math.floor(random.range(0, 0xffffff));
    const kinds = [
      () => new hz.Sprite(textureOf([[color(), color()]], { filter: 'nearest' }), { width: 12, height: 9 }),
      () => new hz.ColorNode(color(), { width: 9, height: 14, rotation: Math.PI / 2, blendMode: 'add' }),
      () => new hz.ShapeNode().addCircle(0, 0, 6, { fill: new hz.LinearGradient({ stops: [color(), color()] }) }),
      () => new hz.Label('Hz', { fontSize: 12, opacity: 0.6 }),
    ];
    // The first is far larger than the view, and there are more textures than one draw call takes.
    const nodes = [new hz.ColorNode(0x203040, { width: 900, height: 9, y: 60 })];
    for (let at = 0; at < 56; at++)
      nodes.push(Object.assign(kinds[at % 4](), { x: (at % 8) * 28 - 3, y: Math.floor(at / 8) * 20 + 0.25 }));
    nodes[1].addComponent(new hz.ColorFill({ amount: 0.5 }));
    for (const [at, node] of nodes.entries()) {
      const glow = new hz.GlowFilter({ color: color(), radius: 1, strength: random.range(1, 3) });
      scene.root.addChild(node).filters = [at % 5 ? glow : new hz.ColorMatrixFilter({ invert: 1 })];
    }
    // A filtered child keeps its parent out of the shared draw calls.
    const neutral = new hz.ColorMatrixFilter({ enabled: false });
    for (const node of nodes) node.addChild(new hz.ColorNode(0xffffff, { width: 2, height: 2, filters: [neutral] }));
    const shared = show('node', []);
    neutral.enabled = true;
    return difference(shared, show('node', []));
  });
  assert.ok(worst <= 4, `${worst}`);
});

test('thousands of filtered nodes each get their own colour', async (open) => {
  const page = await openCard(open);
  const wrong = await page.evaluate(() => {
    card.visible = false;
    const filters = [new hz.ColorMatrixFilter({ invert: 1 })];
    const colors = Array.from({ length: 64 * 48 }, (_, at) => at * 5003);
    for (const [at, color] of colors.entries()) {
      const place = { x: (at % 64) + 0.5, y: Math.floor(at / 64) + 0.5 };
      scene.root.addChild(new hz.ColorNode(color, { ...place, width: 1, height: 1, filters }));
    }
    const shown = new DataView(show('node', []).buffer);
    return colors.filter((color, at) => shown.getUint32(4 * at) >>> 8 !== 0xffffff - color).length;
  });
  assert.is(wrong, 0);
});

test.run();
