// W7: times import() of a minimal app until the task that issued its first lit draw is over and rasterised.
import { engineContext, readPixels, spy } from './gl-spy.js';

const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }),
  g = canvas.getContext('2d', { willReadFrequently: true });
g.fillStyle = '#f00';
g.fillRect(0, 0, 64, 64);
window.SPRITE = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve)));
document.head.querySelector('style').textContent = 'body{margin:0}';

window.firstFrame = (url) =>
  new Promise((resolve, reject) => {
    const start = performance.now();
    spy.onDraw = () =>
      queueMicrotask(() => {
        if (!spy.onDraw) return;
        const submitted = performance.now() - start,
          pixels = readPixels(engineContext(), 1, 1, 400, 300),
          whole = performance.now() - start;
        if (pixels[0] < 250 || pixels[1] > 5) return; // not the sprite yet
        spy.onDraw = undefined;
        resolve({ submitted, whole, lit: true });
      });
    import(url).catch(reject);
  });
