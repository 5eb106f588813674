import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { mockPads } from '../support/mock-pads.js';

const test = browserSuite();

test('a pad at index 1 is unplugged with a button held: cancels, a disconnect, and axes at 0', async (open) => {
  const page = await open({ before: mockPads });
  const [before, heard, after] = await page.evaluate(() => {
    hz.enableGamepads(start().window);
    const look = () => {
      app.step(0);
      return [spy.input.gamepads, spy.input.isDown('PadSouth'), spy.input.value('PadLeftStickUp')];
    };
    plugIn(1);
    push(1, 0, 1);
    pads[1].axes[1] = -1;
    const held = look();
    spy.take();
    pads[1] = null;
    const gone = look();
    return [held, spy.take(), gone];
  });
  assert.equal(before, [[1], true, 1]);
  assert.equal(heard, ['GamepadCancelled', 'GamepadCancelled', 'GamepadDisconnected']);
  assert.equal(after, [[], false, 0]);
});

test('sticks and triggers have dead zones, and rise from 0 past them', async (open) => {
  const page = await open({ before: mockPads });
  const values = await page.evaluate(() => {
    hz.enableGamepads(start().window);
    plugIn(0);
    return [
      [0.1, 0.1],
      [0.6, 0],
      [1, 0.2],
      [1, 1],
    ].map(([x, y]) => {
      pads[0].axes = [0, 0, x, y];
      push(0, 7, x);
      app.step(0);
      return ['PadRightStickRight', 'PadRightStickDown', 'PadRightTrigger'].map(
        (control) => +spy.input.value(control).toFixed(1),
      );
    });
  });
  assert.equal(values, [
    [0, 0, 0],
    [0.5, 0, 0.5],
    [1, 0, 1],
    [0.7, 0.7, 1],
  ]);
});

test('a pad wakes an on-demand app, and is left alone once the app has closed', async (open) => {
  const page = await open({ before: mockPads });
  const [idle, woken, looks] = await page.evaluate(async () => {
    hz.enableGamepads(start().window);
    app.onDemand = true;
    app.run();
    plugIn(0);
    const framesDuring = async (act) => {
      const { frameCount } = app;
      act?.();
      await frames(5);
      return app.frameCount - frameCount;
    };
    await framesDuring();
    const counts = [await framesDuring(), await framesDuring(() => push(0, 9, 1)), 0];
    app.close();
    navigator.getGamepads = () => counts[2]++ && [];
    await frames(3);
    return counts;
  });
  assert.equal([idle, woken, looks], [0, 1, 0]);
});

test.run();
