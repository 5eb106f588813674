import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { keysHeard, presses, started } from './helpers.js';

/**
 * What WebKit's driver cannot do: it presses Alt for Meta, lifts the left button for the right, turns a finger into the
 * mouse, and opens a tab as a window that hides nothing.
 */
export function checkDevices(check) {
  check('a key held under Meta has ended when Meta comes up', async (open) => {
    const page = await started(open);
    await page.keyDown('a');
    await page.press('Meta');
    assert.is((await keysHeard(page)).at(-1), 'KeyCancelled KeyA');
    assert.is(await page.evaluate(() => spy.input.isDown('KeyA')), false);
  });

  check('overlapping buttons are separate presses', async (open) => {
    const page = await started(open);
    await page.evaluate(() => void (spy.handles = () => true));
    await page.mouseMove(100, 100);
    await page.mouseDown('left');
    await page.mouseDown('right');
    await page.mouseUp('left');
    await page.mouseUp('right');
    assert.equal(
      await presses(page),
      ['Pressed left', 'Pressed right', 'Released left', 'Released right'].map((end) => `MouseButton${end}`),
    );
  });

  check('when the first of two fingers lifts, the second keeps its id and its layer', async (open) => {
    const page = await started(open);
    await page.evaluate(() => void (window.fire = app.pushOverlay(new Spy({ handles: ({ x }) => x > 200 }))));
    await page.touchStart('stick', 50, 50);
    await page.touchStart('fire', 300, 50);
    await page.touchEnd('stick');
    await page.touchMove('fire', 100, 120);
    await page.touchEnd('fire');
    near(await page.waitFor(() => fire.events.find(({ type, id }) => type === 'TouchEnded' && id === 1)), {
      x: 100,
      y: 180,
    });
    assert.equal(await presses(page), ['TouchBegan 0', 'TouchEnded 0']);
    assert.equal(
      await page.evaluate(() => fire.take().filter((line) => /^(MouseButton|Touch)/.test(line))),
      ['Began 0', 'Began 1', 'Ended 0', 'Moved 1', 'Ended 1'].map((end) => `Touch${end}`),
    );
  });

  check('a tab hidden for 60 s cancels its presses and runs no frames, and then no timer bursts', async (open) => {
    const page = await open();
    await page.evaluate(() => {
      // The tab is really hidden. Only the wait is cut short, by moving the frames' clock on.
      const request = requestAnimationFrame;
      let skipped = 0;
      window.requestAnimationFrame = (callback) => request((time) => callback(time + skipped));
      document.addEventListener('visibilitychange', () => (skipped = 60_000));
      window.log = [];
      const onEvent = ({ type }) => /Key(Cancelled|Released)|Hidden|Shown/.test(type) && log.push(type);
      const scene = Object.assign(new hz.SceneLayer(), { onEvent, onUpdate: (dt) => log.push(dt) });
      start().pushLayer(scene);
      scene.schedule(() => log.push('tick'), { interval: 1 });
      app.run();
    });
    await page.keyDown('ArrowUp');
    const show = await page.hide();
    await show();
    await page.waitFor(() => log.includes('WindowShown') && log.length > log.indexOf('WindowShown') + 5);
    await page.keyUp('ArrowUp');
    const log = await page.evaluate(() => window.log);
    const [hidden, shown] = [log.indexOf('WindowHidden'), log.indexOf('WindowShown')];
    assert.equal(
      log.filter((entry) => /^(Key|Window)/.test(entry)),
      ['KeyCancelled', 'WindowHidden', 'WindowShown'],
    );
    assert.equal(log.slice(hidden, shown + 2), ['WindowHidden', 'WindowShown', 0]);
    const next = log.slice(shown + 1, shown + 6);
    assert.ok(next.every((entry) => !(entry > 0.1)) && next.filter((entry) => entry === 'tick').length <= 1, `${next}`);
  });
}
