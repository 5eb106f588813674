import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { countLeaks } from '../support/leak-counter.js';
import { near } from '../support/near.js';

// The headless shell has no real pointer lock.
const test = browserSuite({ isWhole: true });

test('a missing canvas, another element, no WebGL2 and a canvas in use are clear errors', async (open) => {
  const page = await open({ html: '<canvas></canvas><canvas id="flat"></canvas><div></div>' });
  const messages = await page.evaluate(() => {
    document.querySelector('#flat').getContext('2d');
    start();
    return ['#nope', 'div', '#flat', 'canvas', null].map((target) => messageOf(() => new hz.CanvasWindow(target)));
  });
  [/no element matches "#nope"/, /got a <div>/, /WebGL2 is missing/, /another window/, /got null/].forEach(
    (pattern, n) => assert.match(messages[n], pattern),
  );
});

test('50 rounds of create and close leave nothing behind, and a live app keeps its context', async (open) => {
  const page = await open({ before: countLeaks });
  const { before, after, isLost, revived } = await page.evaluate(async () => {
    const keeper = start();
    const picture = textureOf([[0xff0000]]);
    const draw = () => drawOnce((renderer) => renderer.drawTexture(picture, 5, 5, 10, 10));
    draw();
    const counts = countLive();
    const canvases = Array.from({ length: 50 }, () => document.body.appendChild(document.createElement('canvas')));
    for (const canvas of canvases) {
      hz.enableAcceleration(start({}, canvas).window);
      app.run();
      draw();
      app.close();
    }
    while (countLive().listeners > counts.listeners && performance.now() < 30_000) await frames(1);
    const result = { before: counts, after: countLive(), isLost: keeper.window.gl.isContextLost() };

    start({}, canvases[0]);
    while (!spy.take().includes('ContextRestored')) await frames(1);
    app.window.gl.getError();
    draw();
    return { ...result, revived: hex(5, 5) };
  });
  assert.ok(before.glObjects > 0 && before.listeners > 0);
  assert.equal(after, before);
  assert.equal([isLost, revived], [false, 'ff0000']);
});

test('on demand: no frames while idle, one after a change, and more for as long as they are requested', async (open) => {
  const page = await open();
  const counts = await page.evaluate(async () => {
    const framesAfter = async (change, wait = () => frames(12)) => {
      const before = app.frameCount;
      change();
      await wait();
      return app.frameCount - before;
    };
    start().onDemand = true;
    let wanted = 4;
    return [
      await framesAfter(() => app.run()),
      await framesAfter(
        () => {},
        () => new Promise((resolve) => setTimeout(resolve, 5000)),
      ),
      await framesAfter(() => (app.clearColor = 0xff0000)),
      await framesAfter(() => app.window.send(new hz.BackPressedEvent())),
      await framesAfter(() => app.pushLayer(layerWith({ onUpdate: () => --wanted > 0 && app.requestFrame() }))),
    ];
  });
  assert.equal(counts, [1, 0, 1, 1, 4]);
});

test('a hidden page cancels presses and rests; leaving it for good closes the app', async (open) => {
  const page = await open();
  await page.evaluate(() => start().run());
  await page.keyboard.down('ArrowUp');
  const result = await page.evaluate(async () => {
    // Playwright keeps every page visible, so this part is acted out.
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const dts = [];
    spy.onUpdate = (dt) => dts.push(dt);
    setHidden(true);
    await frames(10);
    setHidden(false);
    await frames(1);
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    const closedEarly = app.isClosed;
    dispatchEvent(new PageTransitionEvent('pagehide'));
    return [spy.take().slice(1), dts, closedEarly, app.isClosed];
  });
  assert.equal(result, [['KeyCancelled ArrowUp', 'WindowHidden', 'WindowShown'], [0], false, true]);
});

test('a screenshot is the next frame, even on demand; closing first rejects it', async (open) => {
  const page = await open();
  const { bytes, refusal } = await page.evaluate(async () => {
    Object.assign(start(), { onDemand: true, clearColor: 0x336699 }).run();
    await frames(3);
    const blob = await app.window.screenshot();
    const late = app.window.screenshot().catch(({ message }) => message);
    app.close();
    return { bytes: [...new Uint8Array(await blob.arrayBuffer())], refusal: await late };
  });
  const { width, data } = PNG.sync.read(Buffer.from(bytes));
  assert.equal([width, data.toString('hex', 0, 4)], [400, '336699ff']);
  assert.match(refusal, /closed before/);
});

test('cursor, pointer lock and fullscreen', async (open) => {
  const page = await open();
  await page.evaluate(() => {
    start().run();
    app.window.cursor = 'crosshair';
    spy.handles = ({ type }) => type === 'MouseButtonReleased' && app.window.setPointerLock(true);
  });
  assert.is(await page.evaluate(() => getComputedStyle(app.window.canvas).cursor), 'crosshair');
  await page.mouse.click(100, 100);
  await page.waitForFunction(() => app.window.isPointerLocked);
  await page.mouse.move(130, 90);
  await page.waitForFunction(() => spy.events.some(({ movementX, movementY }) => movementX === 30 && movementY === 10));
  await page.evaluate(() => app.window.setPointerLock(false));

  await page.evaluate(() => app.window.setFullscreen(true));
  await page.waitForFunction(() => app.window.isFullscreen && app.window.width === innerWidth);
  await page.evaluate(() => app.close());
  await page.waitForFunction(() => !document.fullscreenElement && app.window.canvas.style.cursor === '');
});

test("acceleration is off until enabled, and comes in g along the screen's axes", async (open) => {
  const page = await open();
  await page.cdp.send('Browser.grantPermissions', {
    permissions: ['sensors'],
    browserContextId: (await page.cdp.send('Target.getTargetInfo')).targetInfo.browserContextId,
  });
  for (const type of ['accelerometer', 'linear-acceleration', 'gyroscope']) {
    await page.cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    await page.cdp.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz: { x: 9.8, y: 0, z: 4.9 } } });
  }
  assert.equal(await page.evaluate(async () => start() && (await frames(10), spy.take())), []);
  const reading = async () =>
    (
      await page.waitForFunction(() => spy.events.splice(0).findLast(({ type }) => type === 'Acceleration'))
    ).jsonValue();
  await page.evaluate(() => void hz.enableAcceleration(app.window));
  near(await reading(), { x: -1, y: 0, z: -0.5 }, 0.01);

  const screenOrientation = { type: 'landscapePrimary', angle: 90 };
  await page.cdp.send('Emulation.setDeviceMetricsOverride', {
    width: 900,
    height: 700,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation,
  });
  await page.waitForFunction(() => screen.orientation.angle === 90 && spy.take());
  near(await reading(), { x: 0, y: -1, z: -0.5 }, 0.01);
});

test('permission for motion is asked inside a gesture', async (open) => {
  const page = await open({
    before: () => {
      window.asked = [];
      DeviceMotionEvent.requestPermission = async () => asked.push(navigator.userActivation.isActive) && 'granted';
      addEventListener('load', () => (window.source = hz.enableAcceleration(start().window)));
    },
  });
  await page.mouse.click(50, 50);
  await page.mouse.click(50, 50);
  assert.equal(await page.evaluate(async () => [await source.allowed, asked]), [true, [true]]);
});

test('the back key stays on the page while handled, and leaves it when not', async (open) => {
  const page = await open();
  await page.goto(`${page.url()}game`);
  await page.evaluate(() => {
    hz.enableBackKey(start().window);
    spy.handles = () => spy.events.length <= 2;
  });
  for (const count of [1, 2]) {
    await page.evaluate(() => history.back());
    await page.waitForFunction((n) => spy.events.length === n && !navigation.canGoForward, count);
  }
  assert.match(page.url(), /game$/);
  await page.evaluate(() => history.back());
  await page.waitForURL(/\/$/);
});

test.run();
