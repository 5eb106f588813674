import {
  DrawNode,
  drawPolygon,
  type Graphics,
  lerp,
  type OrthographicCamera,
  Random,
  SceneNode,
  Sprite,
  sin,
  type Vector2,
} from 'hazel-web';
import { art } from './art.js';
import { GOAL, RIVER_LEVEL } from './course.js';

/** From far to near. A ridge passes by at its `parallax` times the road's speed, and its peaks repeat without end. */
const RIDGES = [
  { color: 0xb9c9e2, parallax: 0.1, base: 40, height: 130, spacing: 95 },
  { color: 0x93b3cc, parallax: 0.22, base: -20, height: 90, spacing: 75 },
  { color: 0x6c9dab, parallax: 0.4, base: -80, height: 60, spacing: 65 },
  { color: 0x4f8488, parallax: 0.6, base: -160, height: 40, spacing: 70 },
].map(({ color, parallax, base, height, spacing }) => {
  const random = new Random(spacing);
  const peaks = Array.from({ length: 36 }, (_, index) => base + height * (random.range(0, 0.6) + 0.4 * (index % 2)));
  return { color, parallax, spacing, peaks };
});

/** The sky and the mountains. They are placed as they are drawn, which is after the camera has moved. */
export class Backdrop extends DrawNode {
  constructor(private readonly camera: OrthographicCamera) {
    super({ name: 'backdrop' });
  }

  override onDraw(graphics: Graphics): void {
    const { x: left, y: bottom, right, center, width, height } = this.camera.visibleRect;
    graphics.drawTexture(art.sky, center.x, center.y, width, height);
    graphics.drawCircle(center.x + 200, center.y + 160, 62, 0xfff6d8, 0.3);
    graphics.drawCircle(center.x + 200, center.y + 160, 42, 0xfff6d8);
    for (const { color, parallax, spacing, peaks } of RIDGES) {
      const [shiftX, shiftY] = [center.x * (1 - parallax), center.y * (1 - parallax)];
      const first = Math.floor((left - shiftX) / spacing);
      const skyline = Array.from({ length: Math.ceil(width / spacing) + 2 }, (_, index) => ({
        x: (first + index) * spacing + shiftX,
        y: (peaks.at((first + index) % peaks.length) ?? 0) + shiftY,
      }));
      const foot = Math.min(bottom, center.y - 600);
      drawPolygon(graphics, [{ x: left - spacing, y: foot }, ...skyline, { x: right + 2 * spacing, y: foot }], color);
    }
  }
}

/** Firs here and there behind a road. */
export function createFirs(road: readonly Vector2[]): SceneNode {
  const firs = new SceneNode({ name: 'firs' });
  const random = new Random(road.length);
  for (let index = 2; index < road.length - 3; index += Math.round(random.range(3, 14))) {
    const { x, y } = road[index];
    const scale = random.range(0.6, 1.1);
    const hidesFlag = Math.abs(x - GOAL.x) < 110;
    if (!hidesFlag) firs.addChild(new Sprite(art.fir, { x, y: y + 62 * scale, scaleX: scale, scaleY: scale }));
  }
  return firs;
}

/** The water around the banks. It has no body, and only hides what sinks in it. */
export class River extends DrawNode {
  private time = 0;

  constructor(private readonly camera: OrthographicCamera) {
    super({ name: 'river' });
  }

  override onUpdate(dt: number): void {
    this.time += dt;
  }

  override onDraw(graphics: Graphics): void {
    const { x: left, y, right } = this.camera.visibleRect;
    const bottom = Math.min(y, RIVER_LEVEL - 100);
    const across = Array.from({ length: 81 }, (_, index) => lerp(left, right, index / 80));
    for (const [row, color] of [0x8fd6e8, 0x4fb0d8, 0x3a8fc4].entries()) {
      const waves = across.map((x) => ({ x, y: RIVER_LEVEL - 20 * row + 3 * sin(x / 18 + this.time * (2 + row)) }));
      drawPolygon(graphics, [{ x: left, y: bottom }, ...waves, { x: right, y: bottom }], color, 0.85);
    }
  }
}
