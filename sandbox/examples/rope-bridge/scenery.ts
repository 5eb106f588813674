import { DrawNode, drawPolygon, type Graphics, type OrthographicCamera, Random, sin } from 'hazel-web';
import { art } from './art.js';
import { BRIDGE_FROM, BRIDGE_TO, RIVER_LEVEL, WORLD } from './course.js';

/** From far to near. A ridge passes by at its `parallax` times the road's speed. */
const RIDGES = [
  { color: 0xb9c9e2, parallax: 0.1, base: 40, height: 130, spacing: 95 },
  { color: 0x93b3cc, parallax: 0.22, base: -20, height: 90, spacing: 75 },
  { color: 0x6c9dab, parallax: 0.4, base: -80, height: 60, spacing: 65 },
  { color: 0x4f8488, parallax: 0.6, base: -160, height: 40, spacing: 70 },
].map(({ color, parallax, base, height, spacing }) => {
  const random = new Random(spacing);
  const peaks = Array.from({ length: 32 }, (_, index) => ({
    x: index * spacing - 400,
    y: base + height * (random.range(0, 0.6) + 0.4 * (index % 2)),
  }));
  return { color, parallax, outline: [{ x: -400, y: -600 }, ...peaks, { x: peaks[31].x, y: -600 }] };
});

/** The sky and the mountains. They are placed as they are drawn, which is after the camera has moved. */
export class Backdrop extends DrawNode {
  constructor(private readonly camera: OrthographicCamera) {
    super({ name: 'backdrop' });
  }

  override onDraw(graphics: Graphics): void {
    const { center, width, height } = this.camera.visibleRect;
    graphics.drawTexture(art.sky, center.x, center.y, width, height);
    graphics.drawCircle(center.x + 200, center.y + 160, 62, 0xfff6d8, 0.3);
    graphics.drawCircle(center.x + 200, center.y + 160, 42, 0xfff6d8);
    for (const { color, parallax, outline } of RIDGES) {
      const lag = 1 - parallax;
      const points = outline.map(({ x, y }) => ({ x: x + center.x * lag, y: y + center.y * lag }));
      drawPolygon(graphics, points, color);
    }
  }
}

/** The water at the bottom of the gorge. It has no body, and hides what sinks in it. */
export class River extends DrawNode {
  private time = 0;

  override onUpdate(dt: number): void {
    this.time += dt;
  }

  override onDraw(graphics: Graphics): void {
    const [left, right] = [BRIDGE_FROM.x, BRIDGE_TO.x];
    for (const [row, color] of [0x8fd6e8, 0x4fb0d8, 0x3a8fc4].entries()) {
      const waves = Array.from({ length: 41 }, (_, index) => ({
        x: left + ((right - left) * index) / 40,
        y: RIVER_LEVEL - 20 * row + 3 * sin(index * 0.8 + this.time * (2 + row)),
      }));
      drawPolygon(graphics, [{ x: left, y: WORLD.y }, ...waves, { x: right, y: WORLD.y }], color, 0.85);
    }
  }
}
