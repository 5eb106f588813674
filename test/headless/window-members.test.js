import { Application, HeadlessWindow, Layer } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

test('a headless window has a pixel ratio of 1 and no canvas, and remembers its cursor', () => {
  const { window } = new Application(new HeadlessWindow()).pushLayer(new Layer()).app;
  assert.equal([window.pixelRatio, window.cursor, 'canvas' in window], [1, '', false]);
  window.cursor = 'pointer';
  assert.equal([window.cursor, new HeadlessWindow().cursor], ['pointer', '']);
});

const SUBCLASSES = {
  fields: class extends HeadlessWindow {
    pixelRatio = 2;
    cursor = 7;
  },
  accessors: class extends HeadlessWindow {
    get pixelRatio() {
      return 2;
    }
    get cursor() {
      return 7;
    }
  },
  'assignments in its constructor': class extends HeadlessWindow {
    constructor() {
      super();
      Object.assign(this, { pixelRatio: 2, cursor: 7, canvas: {} });
    }
  },
};
for (const [how, Subclass] of Object.entries(SUBCLASSES)) {
  test(`a subclass that defines those names by ${how} keeps its own values`, () => {
    const app = new Application(new Subclass());
    app.step(0.1);
    app.close();
    assert.equal([app.window.pixelRatio, app.window.cursor], [2, 7]);
  });
}

test.run();
