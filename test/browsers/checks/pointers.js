import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { CANVAS, presses, started } from './helpers.js';

const lastOf = (page, wanted) => page.waitFor((type) => spy.events.findLast((event) => event.type === type), wanted);

export function checkPointers(check) {
  check('a press released 200 px outside the canvas gets its one release', async (open) => {
    const page = await started(open);
    await page.mouseMove(100, 100);
    await page.mouseDown();
    await page.mouseMove(600, 100);
    await page.mouseUp();
    near(await lastOf(page, 'MouseButtonPressed'), { x: 100, y: 200 });
    near(await lastOf(page, 'MouseButtonReleased'), { x: 600, y: 200 });
    assert.equal(await presses(page), ['MouseButtonPressed left', 'MouseButtonReleased left']);
  });

  check('a click on an HTML button over the canvas is no press', async (open) => {
    const style = 'position: absolute; left: 20px; top: 20px; width: 60px; height: 60px';
    const page = await started(open, `${CANVAS}<button style="${style}" onclick="window.clicked = true"></button>`);
    await page.click(50, 50);
    await page.waitFor(() => window.clicked);
    assert.equal(await presses(page), []);
  });

  check('positions allow for CSS rotation, borders and padding', async (open) => {
    for (const frame of ['left: 200px; top: 250px', 'left: 188px; top: 238px; border: 5px solid; padding: 7px']) {
      const style = `position: absolute; ${frame}; width: 200px; height: 100px; rotate: 90deg`;
      const page = await started(open, `<canvas style="${style}"></canvas>`);
      await page.click(330, 210);
      near(await lastOf(page, 'MouseButtonPressed'), { x: 10, y: 80 }, 0.5);
    }
  });

  check('positions follow a padding that changes while the content keeps its size', async (open) => {
    const page = await started(open);
    await page.evaluate(async () => {
      await frames(2);
      app.window.canvas.style.cssText += 'padding: 20px 0 0 30px; border: 4px solid';
    });
    await page.click(134, 224);
    near(await lastOf(page, 'MouseButtonPressed'), { x: 100, y: 100 }, 0.5);
  });

  check('positions allow for CSS zoom', async (open) => {
    const page = await started(open, '<canvas style="width: 200px; height: 100px; padding: 10px"></canvas>');
    await page.evaluate(() => void (document.body.style.zoom = 2));
    await page.click(120, 140);
    near(await lastOf(page, 'MouseButtonPressed'), { x: 50, y: 40 }, 0.5);
  });

  check('hover moves, and ends when the mouse leaves the canvas', async (open) => {
    const page = await started(open);
    await page.mouseMove(100, 100);
    await page.mouseMove(130, 90);
    await page.mouseMove(600, 90);
    await lastOf(page, 'HoverEnded');
    near(await lastOf(page, 'MouseMoved'), { x: 130, y: 210 });
  });

  check('a handled wheel leaves the page still, and an unhandled one scrolls it', async (open) => {
    const page = await started(open, `${CANVAS}<div style="height: 3000px"></div>`);
    await page.evaluate(() => ((spy.handles = () => true), frames(3)));
    await page.mouseMove(100, 100);
    await page.wheel(100, 100, 80);
    near(await lastOf(page, 'MouseScrolled'), { x: 100, y: 200, deltaY: 80 });
    assert.is(await page.evaluate(async () => (await frames(10), scrollY)), 0);
    await page.evaluate(() => void (spy.handles = () => false));
    await page.mouseMove(150, 150);
    await page.wheel(150, 150, 80);
    await page.waitFor(() => scrollY > 0);
  });
}
