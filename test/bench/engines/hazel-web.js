// Everything goes through the public API and a whole app.step. The shared data has y down, so it is flipped here.
import { Application, CanvasWindow, Layer, Renderer2D, Texture, TextureRegion } from 'hazel-web';
import { atlasFrame, DT, HEIGHT, WIDTH } from '../lib/workloads.js';

function boot(layer) {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }),
  );
  const app = new Application(new CanvasWindow(canvas));
  app.pushLayer(layer);
  return app;
}

export default {
  W2: {
    drawTexture(w) {
      const { n, x, y } = w;
      const atlas = new Texture(w.atlas);
      const regions = w.images.map(
        (_, k) => new TextureRegion(atlas, { x: atlasFrame(k).x, y: 2, width: 4, height: 4 }),
      );
      class Quads extends Layer {
        onRender(gl) {
          const renderer = Renderer2D.for(gl);
          renderer.beginScene();
          for (let i = 0; i < n; i++) renderer.drawTexture(regions[i & 7], x[i], HEIGHT - y[i], 4, 4);
          renderer.endScene();
        }
      }
      const app = boot(new Quads());
      return { step: () => app.step(DT) };
    },
  },
};
