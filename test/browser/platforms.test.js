import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

// The headless shell has no real pointer lock.
const test = browserSuite({ isWhole: true });

/** After each quarter turn anticlockwise from a device's natural position, the ground in its sensor's axes. */
const GROUND = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
const TYPES = ['portrait-primary', 'landscape-primary', 'portrait-secondary', 'landscape-secondary'];
const DEVICES = {
  'an Android phone or tablet': { isIos: false, angles: [0, 90, 180, 270] },
  'an iPhone': { isIos: true, angles: [0, 90, 180, 270], legacyAngles: [0, 90, 180, -90] },
  'an iPad': { isIos: true, angles: [90, 0, 270, 180], legacyAngles: [0, 90, 180, -90] },
  'an iPad with no window.orientation': { isIos: true, angles: [90, 0, 270, 180] },
};
for (const [name, device] of Object.entries(DEVICES)) {
  test(`${name} that stands on any edge reads straight down the screen`, async (open) => {
    const page = await open({ hasTouch: true });
    const readings = await page.evaluate(
      ([{ isIos, angles, legacyAngles }, ground, types]) => {
        if (isIos) navigator.standalone = false;
        hz.enableAcceleration(start().window);
        return ground.map(([x, y], turn) => {
          const value = { angle: angles[turn], type: types[turn] };
          Object.defineProperty(screen, 'orientation', { value, configurable: true });
          window.orientation = legacyAngles?.[turn];
          const g = isIos ? 9.80665 : -9.80665;
          const accelerationIncludingGravity = { x: x * g, y: y * g, z: 0 };
          dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity }));
          return spy.events.at(-1);
        });
      },
      [device, GROUND, TYPES],
    );
    for (const reading of readings) near(reading, { x: 0, y: -1, z: 0 });
  });
}

/** A page one step into its history, whose app handles every back press. */
async function openGame(open) {
  const page = await open();
  await page.goto(`${page.url()}game`);
  await page.evaluate(() => {
    hz.enableBackKey(start().window);
    spy.handles = ({ type }) => type === 'BackPressed';
    window.presses = () => spy.events.filter(({ type }) => type === 'BackPressed').length;
  });
  return page;
}

/** Playwright's own calls count as gestures, which would hide the entries that Chromium skips. */
async function untilWithoutGesture(page, expression) {
  for (let tries = 0; tries < 400; tries++) {
    if ((await page.cdp.send('Runtime.evaluate', { expression })).result.value) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.unreachable(`Never true: ${expression}`);
}

test('back presses with no gesture between them each reach the app', async (open) => {
  const page = await openGame(open);
  await page.mouse.click(600, 600);
  for (const count of [1, 2, 3]) {
    // The release of the mouse's back button goes back as the browser's own does. Its press would be a gesture.
    await page.cdp.send('Input.dispatchMouseEvent', {
      type: 'mouseReleased',
      x: 600,
      y: 600,
      button: 'back',
      clickCount: 1,
    });
    await untilWithoutGesture(page, `presses() === ${count} && !navigation.canGoForward`);
  }
});

test('of two apps, the first to handle a back press keeps it from the other, and the page stays', async (open) => {
  const page = await openGame(open);
  await page.evaluate(() => {
    const other = new hz.Application(new hz.CanvasWindow(document.createElement('canvas')));
    hz.enableBackKey(other.window);
    window.otherSpy = other.pushLayer(new Spy());
    window.armed = navigation.currentEntry.index;
    history.back();
  });
  await page.waitForFunction(() => presses() === 1 && navigation.currentEntry.index === armed);
  assert.equal(await page.evaluate(() => otherSpy.take()), []);
});

test('the back key still works after its handler has changed the history', async (open) => {
  const page = await openGame(open);
  await page.evaluate(() => {
    spy.handles = () => presses() > 1 || !history.pushState(null, '', '#menu');
    history.back();
  });
  await page.waitForFunction(() => presses() === 1);
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => presses() === 2);
  assert.match(page.url(), /game#menu$/);
});

const MODES = {
  setPointerLock: { request: 'requestPointerLock', state: 'isPointerLocked', error: 'pointerlockerror' },
  setFullscreen: { request: 'requestFullscreen', state: 'isFullscreen', error: 'fullscreenerror' },
};
for (const [call, mode] of Object.entries(MODES)) {
  const run = async (open, script) => {
    const page = await open();
    await page.evaluate(() => void start());
    await page.mouse.click(50, 50);
    return page.evaluate(script, { call, ...mode });
  };

  for (const givesPromise of [true, false]) {
    test(`${call} resolves once it has taken effect, ${givesPromise ? 'with' : 'without'} the browser's promise`, async (open) => {
      const page = await open();
      await page.mouse.click(50, 50);
      const states = await page.evaluate(
        async ([name, { request, state }, keepsPromise]) => {
          const view = start().window;
          if (!keepsPromise) view.canvas[request] = () => void Element.prototype[request].call(view.canvas);
          return [await view[name](true).then(() => view[state]), await view[name](false).then(() => view[state])];
        },
        [call, mode, givesPromise],
      );
      assert.equal(states, [true, false]);
    });
  }

  test(`${call} rejects when a browser that gives no promise refuses`, async (open) => {
    const message = await run(open, ({ call: name, request, error }) => {
      app.window.canvas[request] = () => void setTimeout(() => document.dispatchEvent(new Event(error)));
      return app.window[name](true).catch((refusal) => refusal.message);
    });
    assert.match(String(message), new RegExp(`^${call}: .*gesture`));
  });

  test(`${call} that is granted after the window has closed is undone`, async (open) => {
    const isOn = await run(open, async ({ call: name, state }) => {
      const view = app.window;
      const request = view[name](true);
      app.close();
      await request;
      for (let frame = 0; frame < 120 && view[state]; frame++) await frames(1);
      return view[state];
    });
    assert.is(isOn, false);
  });
}

test.run();
