import { installGlWatcher } from './gl-watcher.js';

/**
 * Opens a page with an app on a black canvas, and these globals:
 * - `camera`: 5 units up the z axis. In a 400x300 view, one unit at z = 0 is 30 view units.
 * - `at(x, y, z, size)`: a transform
 * - `draw3D(draw, picker)`: draws a frame in which `draw(renderer, gl)` runs within a scene
 */
export async function openWorld(open, { windowOptions, ...pageOptions } = {}) {
  const page = await open({ before: installGlWatcher, ...pageOptions });
  await page.evaluate((options) => {
    start(options).clearColor = 0;
    window.camera = Object.assign(new hz.PerspectiveCamera(app.window), { fieldOfView: Math.PI / 2 });
    window.at = (x, y, z, size = 1) => new hz.Matrix4().translate(x, y, z).scale(size);
    window.inScene = (gl, draw, picker) => {
      const renderer = hz.Renderer3D.for(gl);
      renderer.beginScene(camera, picker);
      draw(renderer, gl);
      renderer.endScene();
    };
    window.draw3D = (draw, picker) => renderOnce((gl) => inScene(gl, draw, picker));
    /** The sum of the red channel over a rectangle of pixels, in whole pixels' worth. */
    window.ink = (...area) => pixels(...area).reduce((sum, byte, index) => (index % 4 ? sum : sum + byte / 255), 0);
  }, windowOptions);
  return page;
}
