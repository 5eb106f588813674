import { Application, HeadlessWindow, Recorder, Rect, replay, viewportOf, WindowResizeEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

test('a window with no page has a viewport of its own size', () => {
  const { window } = new Application(new HeadlessWindow({ width: 30, height: 20 }));
  assert.equal(viewportOf(window), new Rect(0, 0, 30, 20));
  window.send(new WindowResizeEvent(50, 40));
  assert.equal(viewportOf(window), new Rect(0, 0, 50, 40));
});

test('a replay gets the viewport that was recorded', async () => {
  const create = (window) => Object.assign(new Application(window), { viewport: viewportOf(window) });
  const window = Object.assign(new HeadlessWindow({ width: 30, height: 20 }), { pixelRatio: 2 });
  const recorder = new Recorder(window);
  create(window).step(0);
  assert.equal((await replay(recorder.stop(), create)).viewport, new Rect(0, 0, 60, 40));
});

test('anything but a context or a window is refused', () => {
  assert.throws(() => viewportOf(new Application(new HeadlessWindow())), /viewportOf: expected .* or app\.window/);
});

test.run();
