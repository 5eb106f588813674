import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withFilters } from '../support/filter-page.js';
import { installGlWatcher } from '../support/gl-watcher.js';

const test = browserSuite();

test('a view’s filters change its nodes and its background, within its viewport', async (open) => {
  const seen = await withFilters(open, () => {
    root.addChild(square(0xff8000, 20, { x: 50, y: 50 }));
    const viewport = { x: 200, y: 100, width: 100, height: 100 };
    scene.addView({ viewport, background: 0x400000, filters: [swapped(), shifted(20, 0)] });
    return see([50, 50], [250, 150], [270, 150], [200, 150], [199, 150], [300, 150]);
  });
  assert.is(seen, 'ff8000 000040 0080ff 000040 000000 000000');
});

test('a filtered view without a background lets the layers below show, unfiltered', async (open) => {
  const seen = await withFilters(open, () => {
    app.clearColor = 0x800000;
    root.addChild(square(0xff0000, 20, { x: 50, y: 50, filters: [shifted(20, 0)] }));
    scene.views[0].filters.push(swapped());
    return see([50, 50], [70, 50]);
  });
  assert.is(seen, '800000 0000ff');
});

for (const options of [{}, { antialias: true }, { transparent: true }])
  test(`backdrop filters change scenes and raw layers below, on a canvas with ${JSON.stringify(options)}`, async (open) => {
    const seen = await withFilters(
      open,
      (options) => {
        const canvas = document.body.appendChild(document.querySelector('canvas').cloneNode());
        const { root } = start(options, canvas).pushLayer(new hz.SceneLayer());
        root.addChild(square(0xff0000, 20, { x: 20, y: 20 }));
        const onRender = (gl) => {
          gl.bindFramebuffer(gl.FRAMEBUFFER, null);
          gl.enable(gl.SCISSOR_TEST);
          gl.scissor(50, 10, 20, 20);
          gl.clearColor(1, 0.2, 0, 1);
          gl.clear(gl.COLOR_BUFFER_BIT);
        };
        app.pushLayer(layerWith({ onRender }));
        const menu = app.pushOverlay(new hz.SceneLayer());
        menu.root.addChild(square(0xff0000, 20, { x: 100, y: 20 }));
        hz.setBackdropFilters(menu, [swapped(), shifted(0, 40)]);
        const filtered = see([20, 20], [20, 60], [60, 60], [100, 20]);
        const alpha = pixels(200, 200, 1, 1)[3];
        hz.setBackdropFilters(menu, []);
        return [filtered, alpha, see([20, 20])];
      },
      options,
    );
    assert.equal(seen, ['000000 0000ff 0033ff ff0000', options.transparent ? 0 : 255, 'ff0000']);
  });

test('backdrop filters leave the bars around a design size, and slide with their layer', async (open) => {
  const seen = await withFilters(open, () => {
    const canvas = document.body.appendChild(document.querySelector('canvas').cloneNode());
    start({ designSize: { width: 100, height: 100 }, barColor: 0x800000 }, canvas).clearColor = 0xff0000;
    const menu = app.pushLayer(new hz.Layer());
    hz.setBackdropFilters(menu, [swapped()]);
    const still = see([49, 150], [50, 150], [349, 150], [350, 150]);
    hz.replaceScene(menu, new hz.Layer(), hz.slideTransition(1, 'left'));
    app.step(0.5);
    return [still, see([49, 150], [199, 150], [200, 150])];
  });
  assert.equal(seen, ['800000 0000ff 0000ff 800000', '800000 0000ff ff0000']);
});

test('all three kinds survive a context loss and a resize, at a pixel ratio of 2', async (open) => {
  const seen = await withFilters(
    open,
    async () => {
      root.addChild(square(0xff0000, 10, { x: 20, y: 20, filters: [shifted(10, 0)] }));
      scene.views[0].filters = [shifted(20, 0)];
      hz.setBackdropFilters(app.pushLayer(new hz.Layer()), [shifted(40, 0)]);
      const look = () => see([169, 40], [170, 40], [189, 40], [190, 40]);
      await frames(2);
      const results = [look()];
      await loseAndRestore(app.window, () => app.step(0));
      results.push(look());
      app.window.canvas.style.cssText = 'width: 530px; height: 190px';
      await frames(3);
      return [...results, look(), app.window.canvas.width];
    },
    undefined,
    { deviceScaleFactor: 2 },
  );
  assert.equal(seen, [...Array(3).fill('000000 ff0000 ff0000 000000'), 1060]);
});

test('in on-demand mode a change to a filter draws a frame, and rest draws none', async (open) => {
  const counts = await withFilters(open, async () => {
    const filters = [swapped(), swapped(), swapped()];
    root.addChild(square(0xff0000, 10, { filters: [filters[0]] }));
    scene.views[0].filters = [filters[1]];
    let drawn = 0;
    hz.setBackdropFilters(app.pushLayer(layerWith({ onRender: () => drawn++ })), [filters[2]]);
    app.onDemand = true;
    app.run();
    const drawnAfter = async (change) => {
      await frames(4);
      drawn = 0;
      change();
      await frames(4);
      return drawn;
    };
    const results = [await drawnAfter(() => {})];
    for (const filter of [...filters, filters[0]])
      results.push(await drawnAfter(() => (filter.enabled = !filter.enabled)));
    return results;
  });
  assert.equal(counts, [0, 1, 1, 1, 1]);
});

test('a click lands on a node where it is, and not where its filters draw it', async (open) => {
  let page;
  await withFilters(
    async () => (page = await open()),
    () => {
      window.hits = [];
      const node = root.addChild(square(0xff0000, 20, { x: 50, y: 150, filters: [shifted(40, 0)] }));
      node.addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: ({ x }) => !!hits.push(x) }));
      scene.views[0].filters = [shifted(40, 0)];
      hz.setBackdropFilters(app.pushLayer(new hz.Layer()), [shifted(40, 0)]);
      app.run();
    },
  );
  for (const x of [50, 90, 130, 170]) await page.mouse.click(x, 150);
  assert.equal(await page.evaluate(() => hits), [50]);
});

test('a steady frame with filters and light asks GL nothing, makes no texture and writes to none that it has sampled', async (open) => {
  const body = () => {
    const white = textureOf([[0xffffff]]);
    hz.setNormalMap(white, textureOf([[0x8080ff]]));
    hz.setLightMap(scene, { render: (_, view) => (view.normals(), white) });
    const top = root.addChild(new hz.ClipNode({ width: 200, height: 200, filters: [swapped(), swapped()] }));
    const sprite = top.addChild(new hz.Sprite(white, { width: 9, height: 9, filters: [swapped()] }));
    scene.views[0].filters = [swapped()];
    hz.setBackdropFilters(app.pushLayer(new hz.SceneLayer()), [swapped(), swapped()]);
    frame();
    sprite.x += 1;
    const { queries, created, lateWrites } = watchGl(frame);
    return [queries, created, lateWrites];
  };
  assert.equal(await withFilters(open, body, undefined, { before: installGlWatcher }), [0, 0, 0]);
});

test.run();
