import {
  Application,
  CameraController,
  CanvasWindow,
  drawPolygon,
  drawPolyline,
  type EngineEvent,
  Layer,
  OrthographicCamera,
  Renderer2D,
  Texture,
} from 'hazel-web';
import { brightColors, palette } from '../kit/palette.js';

const checker = new Texture(
  { width: 2, height: 2, pixels: new Uint8Array([255, 150, 150, 255].flatMap((v) => [v, v, v, 255])) },
  { filter: 'nearest' },
);

const star = Array.from({ length: 10 }, (_, n) => {
  const radius = n % 2 ? 34 : 80;
  return { x: 160 + radius * Math.sin((n * Math.PI) / 5), y: 270 + radius * Math.cos((n * Math.PI) / 5) };
});

class Shapes extends Layer {
  private readonly controller = new CameraController(new OrthographicCamera(window), this);

  override onAttach(): void {
    this.controller.turnSpeed = 1.5;
  }

  override onEvent(event: EngineEvent): void {
    this.controller.onEvent(event);
  }

  override onUpdate(dt: number): void {
    this.controller.onUpdate(dt);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { time } = this.app;
    const renderer = Renderer2D.for(gl);
    renderer.beginScene(this.controller.camera);
    renderer.drawTiled(checker, 400, 300, 4000, 4000, { tileWidth: 100, tileHeight: 100, tint: 0x1b2230 });

    renderer.drawQuad(160, 470, 110, 110, palette.amber);
    renderer.drawTexture(checker, 320, 470, 100, 100, palette.sky, 1, time / 2);
    renderer.drawRect(480, 470, 120, 100, palette.coral, { cornerRadius: 24 });
    renderer.drawRect(640, 470, 100, 100, palette.lime, { thickness: 8, rotation: -time / 2 });

    drawPolygon(renderer, star, palette.violet);
    for (let n = 0; n < 4; n++) renderer.drawRing(340, 280, 70 - 17 * n, 2 + 3 * n, brightColors[n]);
    for (let n = 0; n < 6; n++)
      renderer.drawLine(445 + 20 * n, 220, 465 + 20 * n, 340, 1 + 2 * n, palette.mint, 1, 'round');

    const wave = Array.from({ length: 61 }, (_, n) => ({ x: 100 + 10 * n, y: 110 + 35 * Math.sin(n / 4 - 2 * time) }));
    drawPolyline(renderer, wave, 8, palette.sky);

    renderer.blendMode = 'add';
    [0xff0000, 0x00ff00, 0x0000ff].forEach((color, n) => {
      const angle = time + (n * 2 * Math.PI) / 3;
      renderer.drawCircle(680 + 24 * Math.cos(angle), 280 + 24 * Math.sin(angle), 44, color, 0.8);
    });
    renderer.endScene();
  }
}

const window = new CanvasWindow('#game', { designSize: { width: 800, height: 600 } });
export const app = new Application(window);
app.clearColor = palette.night;
app.pushLayer(new Shapes());
app.run();
