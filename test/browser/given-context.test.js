import * as assert from 'uvu/assert';
import { blockFont } from '../support/block-font.js';
import { browserSuite } from '../support/browser.js';
import { bundleForPage } from '../support/bundle.mjs';

const test = browserSuite();

/** Runs in the page or in a worker. It makes an app with a sprite, a label and a raw layer on a new `OffscreenCanvas`. */
function rig(hz, options, canvas = new OffscreenCanvas(80, 40)) {
  const gl = canvas.getContext('webgl2', { stencil: true });
  const app = new hz.Application(new hz.HeadlessWindow({ gl, ...options }));
  app.clearColor = 0x102030;
  const { root } = app.pushLayer(new hz.SceneLayer());
  const texture = new hz.Texture({ width: 1, height: 1, pixels: new Uint8Array([255, 128, 0, 255]) });
  root.addChild(new hz.Sprite(texture, { x: 15, y: 5, scaleX: 10, scaleY: 10 }));
  root.addChild(new hz.Label('H', { x: 30, y: 12, fontSize: 20 }));
  const log = [];
  class Raw extends hz.Layer {
    onEvent(event) {
      log.push(event.type);
    }
    onRender() {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, 2, 2);
      gl.clearColor(0, 1, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
  }
  app.pushLayer(new Raw());
  const colorAt = (x, y) => {
    const bytes = new Uint8Array(4);
    gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return ((bytes[0] << 16) | (bytes[1] << 8) | bytes[2]).toString(16);
  };
  /** The raw layer, the sprite, the background, and whether the label has ink. */
  const look = (scale = 1) => [
    ...[0, 15, 21].map((x) => colorAt(x * scale, x && 5 * scale)),
    Array.from({ length: 16 * scale }, (_, x) => colorAt(22 * scale + x, 15 * scale)).some((each) => each > 'c'),
  ];
  const sizes = () => [app.window.width, app.window.height, canvas.width, canvas.height, app.window.pixelRatio];
  return { app, gl, canvas, root, log, colorAt, look, sizes };
}

const PICTURE = ['ff00', 'ff8000', '102030', true];
const inPage = async (open, run) => (await open()).evaluate(`(${run})((...values) => (${rig})(hz, ...values))`);

/** Resolves to the first message of a worker with this script. */
async function inWorker(open, script) {
  const page = await open();
  return page.evaluate((text) => {
    const worker = new Worker(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })), { type: 'module' });
    return new Promise(
      (resolve) => (worker.onmessage = worker.onerror = (event) => resolve(event.data ?? [event.message])),
    );
  }, script);
}

test("scenes, textures, text and raw GL draw on the user's context", async (open) => {
  const seen = await inPage(open, (create) => {
    const { app, look, sizes } = create();
    app.step(0);
    return [look(), sizes()];
  });
  assert.equal(seen, [PICTURE, [80, 40, 80, 40, 1]]);
});

test('a smaller view covers the canvas, and a resize event keeps that ratio', async (open) => {
  const seen = await inPage(open, (create) => {
    const { app, look, sizes } = create({ width: 40 });
    const before = sizes();
    app.window.send(new hz.WindowResizeEvent(50, 30));
    app.step(0);
    return [before, sizes(), look(2)];
  });
  assert.equal(seen, [[40, 20, 80, 40, 2], [50, 30, 100, 60, 2], PICTURE]);
});

test('the view follows a canvas that the user resizes, unless both were resized', async (open) => {
  const seen = await inPage(open, (create) => {
    const { app, canvas, log, look, sizes } = create();
    canvas.width = 120;
    app.step(0);
    const alone = [sizes(), look(), [...log]];
    Object.assign(canvas, { width: 180, height: 90 });
    app.window.send(new hz.WindowResizeEvent(60, 30));
    app.step(0);
    return [alone, sizes(), look(3)];
  });
  assert.equal(seen, [[[120, 40, 120, 40, 1], PICTURE, ['WindowResize']], [60, 30, 180, 90, 3], PICTURE]);
});

test('layers hear of a lost context, and the picture comes back', async (open) => {
  const seen = await inPage(open, async (create) => {
    const { app, gl, canvas, log, look } = create();
    app.step(0);
    await loseAndRestore({ gl, canvas }, () => app.step(0));
    app.step(0);
    return [log, look()];
  });
  assert.equal(seen, [['ContextLost', 'ContextRestored'], PICTURE]);
});

test("closing frees the engine's objects, and leaves the context, its picture and the user's objects", async (open) => {
  const seen = await inPage(open, (create) => {
    const { app, gl, look } = create();
    const own = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, own);
    const [made, createTexture] = [[], gl.createTexture.bind(gl)];
    gl.createTexture = () => made[made.push(createTexture()) - 1];
    app.step(0);
    app.close();
    const picture = look();
    // A CanvasWindow gives up its context once four more have closed.
    for (let count = 0; count < 5; count++) create().app.close();
    return [picture, gl.isContextLost(), gl.isTexture(own), made.length > 0, made.some((each) => gl.isTexture(each))];
  });
  assert.equal(seen, [PICTURE, false, true, true, false]);
});

test('a context serves one window at a time', async (open) => {
  const [message, picture] = await inPage(open, (create) => {
    const { app, canvas } = create();
    app.step(0);
    const refusal = messageOf(() => create({}, canvas));
    app.close();
    const next = create({}, canvas);
    next.app.step(0);
    return [refusal, next.look()];
  });
  assert.match(message, 'HeadlessWindow: another window is using this context');
  assert.equal(picture, PICTURE);
});

test('in a worker, a driver plays the app, run() draws it, and pixelsOf says that it needs Node', async (open) => {
  const script = await bundleForPage(`
    import * as hz from 'hazel-web';
    import { Driver, pixelsOf } from 'hazel-web/testing';
    const rig = ${rig};
    const driven = rig(hz);
    const driver = new Driver(driven.app);
    driver.resize(100, 50);
    const seen = [driven.look(), driven.sizes()];
    const running = rig(hz);
    running.app.pushLayer(new hz.Layer()).onRender = () => {
      seen.push(running.look());
      running.app.close();
      pixelsOf(driver).catch(({ message }) => postMessage([...seen, message]));
    };
    running.app.run();`);
  const seen = await inWorker(open, script);
  assert.match(seen.pop(), /^pixelsOf: it starts a browser, so it needs Node/);
  assert.equal(seen, [PICTURE, [100, 50, 100, 50, 1], PICTURE]);
});

test('in a worker, the loader gives an image its pixels and a web font its glyphs', async (open) => {
  const script = await bundleForPage(`
    import * as hz from 'hazel-web';
    const { app, root, colorAt } = (${rig})(hz);
    const context = new OffscreenCanvas(4, 4).getContext('2d');
    context.fillStyle = '#08f';
    context.fillRect(0, 0, 4, 2);
    const { image, font } = await hz.loaderOf(app).load({
      image: hz.textureAsset(URL.createObjectURL(await context.canvas.convertToBlob())),
      font: hz.webFontAsset('data:font/ttf;base64,${Buffer.from(blockFont()).toString('base64')}'),
    });
    root.addChild(new hz.Sprite(image, { x: 70, y: 30 }));
    root.addChild(new hz.Label('A', { x: 60, y: 10, font, fontSize: 10 }));
    app.step(0);
    postMessage([colorAt(70, 31), colorAt(70, 28), colorAt(52, 10)]);`);
  assert.equal(await inWorker(open, script), ['88ff', '102030', 'ffffff']);
});

test.run();
