// Runs a file of cases in this page, with draws muted. run.mjs calls `prepare`, `run` and `check` in turn.
import * as hz from 'hazel-web';
import { readPixels, spy } from '../lib/gl-spy.js';
import { descriptionOf } from './compare.js';
import { worldOf } from './kit.js';

export function host(cases) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 800px; height: 600px; visibility: hidden';
  const app = new hz.Application(new hz.CanvasWindow(canvas, { antialias: false }), { seed: 1 });
  const { gl } = app.window;
  const clear = gl.clear.bind(gl);
  gl.clear = (mask) => spy.muted || clear(mask);

  /** Draws a real frame, and gives the colour at a point of the view. */
  function colorAt({ x, y }) {
    spy.muted = false;
    app.step(0);
    spy.muted = true;
    const [red, green, blue] = readPixels(gl, 1, 1, x, y);
    return (red << 16) | (green << 8) | blue;
  }

  let current;
  window.growth = {
    cases: cases.map(descriptionOf),
    prepare(name, size) {
      spy.muted = true;
      for (const layer of Array.from(app.layers)) hz.removeLayer(layer);
      current = cases.find((testCase) => testCase.name === name).prepare(size, { ...worldOf(app), gl, colorAt });
      readPixels(gl); // Waits for the GPU process.
    },
    run() {
      const before = performance.now();
      current.run();
      return performance.now() - before;
    },
    check() {
      if (current.check() !== true) throw new Error('The work was not done.');
    },
  };
}
