import { CanvasWindow, Layer, Renderer2D } from 'hazel-web';
import { AppWithControls, button, output } from '../kit/controls.js';
import { brightColors, palette } from '../kit/palette.js';

/** A galaxy of quads, each on a circle of its own. */
class Galaxy extends Layer {
  readout = '';
  private radii = new Float32Array();
  private angles = new Float32Array();
  private nextReadout = 0;

  populate(count: number): void {
    const { random } = this.app;
    this.radii = Float32Array.from({ length: count }, () => 15 + 360 * random.next() * Math.sqrt(random.next()));
    this.angles = this.radii.map(
      (radius, n) => ((n % 3) * 2 * Math.PI) / 3 - radius / 60 + random.range(-1, 1) * random.next(),
    );
    this.nextReadout = 0;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { radii, angles } = this;
    const { time } = this.app;
    const opacity = Math.min(0.7, 15_000 / radii.length);
    const renderer = Renderer2D.for(gl);
    const start = performance.now();
    renderer.resetStats();
    renderer.beginScene();
    renderer.blendMode = 'add';
    for (let n = 0; n < radii.length; n++) {
      const angle = angles[n] + time * 0.2;
      const x = 400 + radii[n] * Math.cos(angle);
      const y = 300 + radii[n] * Math.sin(angle) * 0.75;
      renderer.drawQuad(x, y, 2.5, 2.5, brightColors[n % 3], opacity);
    }
    renderer.endScene();

    if (time < this.nextReadout) return;
    this.nextReadout = time + 0.5;
    const { quads, drawCalls } = renderer.stats;
    this.readout = `quads ${quads}   draw calls ${drawCalls}   CPU ${(performance.now() - start).toFixed(1)} ms`;
  }
}

export const app = new AppWithControls(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
const galaxy = app.pushLayer(new Galaxy());
galaxy.populate(20_000);
app.clearColor = palette.night;
app.run();

app.controls = () => [
  ...[20_000, 100_000, 250_000].map((count) => button(count.toLocaleString('en'), () => galaxy.populate(count))),
  output('Cost of a frame', galaxy.readout),
];
