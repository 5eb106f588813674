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

test('each filter draws its answer on a node, a view and a backdrop', async (open) => {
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

test('each filter’s lengths follow the camera’s zoom, where the node is partly out of view', async (open) => {
  const page = await openCard(open);
  await page.evaluate(() => {
    scene.camera.zoom = 2;
    card.x += 8;
  });
  assert.equal(await page.evaluate(wrongIn, ['node']), []);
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

test('nodes whose filters have equal values share a draw call for each pass', async (open) => {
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
  // Each node draws its own input.
  assert.equal(extraDraws, Array(12).fill(3));
});

test.run();
