import * as nodeEngine from 'hazel-web';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';
import { openWorld } from '../support/world-page.js';

const test = browserSuite();

/** Two cards under an orbit camera. It runs in the page and in Node, so it takes the engine as an argument. */
function createGame(engine, window) {
  const app = new engine.Application(window);
  const layer = new engine.Layer();
  const camera = Object.assign(new engine.PerspectiveCamera(window), { fieldOfView: Math.PI / 2 });
  const [orbit, picker] = [new engine.OrbitController(camera, layer, { damping: 0.02 }), new engine.Picker(layer)];
  const picks = [];
  layer.onEvent = (event) => {
    if (event instanceof engine.PointerReleasedEvent && !orbit.hasDragged) picks.push(picker.idAt(event) ?? 'none');
    orbit.onEvent(event);
  };
  layer.onUpdate = (dt) => orbit.onUpdate(dt);
  layer.onRender = (gl) => {
    const renderer = engine.Renderer3D.for(gl);
    renderer.beginScene(camera, picker);
    renderer.drawCircle(new engine.Matrix4().translate(0, 0, 1), 0xff0000, { id: 0 });
    renderer.drawQuad(new engine.Matrix4().scale(4), 0x00ff00, { id: 9 });
    renderer.endScene();
  };
  app.pushLayer(layer);
  return Object.assign(app, { picks, orbit });
}

test('real input picks and orbits through bars at a pixel ratio of 2, on demand, and replays in Node', async (open) => {
  const page = await open({ deviceScaleFactor: 2, hasTouch: true });
  await page.evaluate(`{
    const canvasWindow = new hz.CanvasWindow('canvas', { antialias: true, designSize: { width: 100, height: 100 } });
    window.recorder = new hz.Recorder(canvasWindow);
    window.app = (${createGame})(hz, canvasWindow);
    app.onDemand = true;
    app.run();
  }`);
  await page.waitForFunction(() => app.frameCount > 0);
  // The view is 300 CSS pixels square, from x = 50. The quad's edges are 60 from its middle.
  for (const x of [200, 141, 139, 258, 261]) await page.mouse.click(x, 150);
  await page.touch.begin([0, 150, 150], [1, 250, 150]);
  await page.touch.move([0, 100, 150], [1, 300, 150]);
  await page.touch.end(0, 1);
  await page.waitForFunction(async () => {
    const before = app.frameCount;
    await frames(4);
    return app.frameCount === before;
  });
  await page.waitForFunction(() => Math.abs(app.orbit.distance - 2.5) < 1e-9);
  await page.mouse.click(139, 150);
  const live = await page.evaluate(() => [app.picks, app.orbit.camera.position, JSON.stringify(recorder.stop())]);
  assert.equal(live[0], [0, 9, 'none', 9, 'none', 9]);
  const replayed = await nodeEngine.replay(live[2], (window) => createGame(nodeEngine, window));
  assert.equal([replayed.picks, replayed.orbit.camera.position], live.slice(0, 2));
});

test('the id at each pixel is that of the figure that shows there', async (open) => {
  const page = await openWorld(open);
  const [picked, shown] = await page.evaluate(() => {
    const picker = new hz.Picker(spy);
    const random = new hz.Random(3);
    draw3D((renderer) => {
      for (let id = 1; id <= 60; id++) {
        const place = at(random.range(-5, 5), random.range(-4, 4), random.range(-2, 1), 2)
          .rotateY(id)
          .rotateX(2 * id);
        renderer.drawQuad(place, id, { id });
        if (id % 25 === 0) renderer.flush();
      }
    }, picker);
    const points = Array.from({ length: 60 }, () => ({ x: random.range(0, 400), y: random.range(0, 300) }));
    const colors = points.map(({ x, y }) => pixel(Math.floor(x), Math.floor(y))[2]);
    return [points.map((point) => picker.idAt(point) ?? 0), colors];
  });
  assert.ok(new Set(shown).size > 10);
  assert.equal(picked, shown);
});

test('it picks lines and text, in a viewport of its own and through a small framebuffer', async (open) => {
  const page = await openWorld(open);
  const result = await page.evaluate(() => {
    const picker = new hz.Picker(spy);
    const figures = (renderer) => {
      renderer.drawLine([-9, 2, 0], [9, 2, 0], 20, 0xffffff, { id: 1 });
      hz.drawText3D(renderer, '█', at(0, 0, 0), { id: 2, fontSize: 2 });
    };
    const pick = (...points) => points.map(([x, y]) => picker.idAt({ x, y }) ?? 'none');
    const small = new hz.Framebuffer({ width: 100, height: 75 });
    draw3D((renderer, gl) => (small.bind(gl, 0), figures(renderer), small.unbind(gl)), picker);
    const throughFramebuffer = pick([200, 150], [20, 217], [20, 228]);
    draw3D((renderer, gl) => (gl.viewport(200, 0, 200, 150), figures(renderer)), picker);
    return [throughFramebuffer, pick([300, 75], [210, 105], [190, 105], [200, 150])];
  });
  assert.equal(result, [
    [2, 1, 'none'],
    [2, 1, 'none', 'none'],
  ]);
});

test('a figure with no id blocks a pick only where it is opaque', async (open) => {
  const page = await openWorld(open);
  const ids = await page.evaluate(() => {
    const picker = new hz.Picker(spy);
    const fronts = [{}, { opacity: 0.9 }, { blendMode: 'add' }, { opacity: 0.1, id: 2 }, { opacity: 0, id: 2 }];
    return fronts.map((style) => {
      draw3D((renderer) => {
        renderer.drawQuad(at(0, 0, 1), 0xffffff, style);
        renderer.drawQuad(at(0, 0, 0), 0xff0000, { id: 1 });
      }, picker);
      return picker.idAt({ x: 200, y: 150 }) ?? 'none';
    });
  });
  assert.equal(ids, ['none', 1, 1, 2, 1]);
});

test('depth and picking hold under a backdrop filter', async (open) => {
  const page = await openWorld(open, { windowOptions: { designSize: { width: 300, height: 300 } } });
  const result = await page.evaluate(() => {
    const picker = new hz.Picker(spy);
    const fragment = 'in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv).bgra; }';
    hz.setBackdropFilters(app.pushOverlay(new hz.Layer()), [new hz.ShaderFilter({ fragment })]);
    draw3D((renderer) => {
      renderer.drawQuad(at(0, 0, 0), 0xff0000, { id: 1 });
      renderer.drawQuad(at(0, 0, -1, 4), 0x00ff00, { id: 2 });
    }, picker);
    return [hex(200, 150), picker.idAt({ x: 136, y: 150 }), picker.idAt({ x: 134, y: 150 })];
  });
  assert.equal(result, ['0000ff', 1, 2]);
});

test('it follows a context loss and a resize, and forgets a scene that is no longer drawn', async (open) => {
  const page = await openWorld(open);
  const result = await page.evaluate(async () => {
    const picker = new hz.Picker(spy);
    const texture = textureOf([[0xff0000]]);
    const frame = () => draw3D((renderer) => renderer.drawTexture(texture, at(0, 0, 0, 2), { id: 4 }), picker);
    const ids = [];
    const pick = (x = 200) => ids.push(picker.idAt({ x, y: 150 }) ?? 'none');
    frame();
    pick();
    await loseAndRestore(app.window, pick);
    frame();
    pick();
    app.window.canvas.style.width = '200px';
    await frames(3);
    frame();
    const area = ink();
    pick(100);
    app.step(0);
    pick(100);
    return [ids, area];
  });
  assert.equal(result[0], [4, 'none', 4, 4, 'none']);
  near(result[1], 3600, 0.01);
});

test.run();
