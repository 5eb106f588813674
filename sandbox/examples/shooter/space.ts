import { Drawing, type RetainedGraphics, SceneNode } from 'hazel-web';
import { tileBelow } from '../../kit/backdrop.js';
import { gradient, painted, shape } from '../../kit/painting.js';
import type { Assets } from './manifest.js';

const glow = painted(2, 128, (brush) =>
  shape(brush, gradient(brush, 0, 128, '#0b0e24', '#1c1642', '#3a1f52'), 'M0 0 H2 V128 H0Z'),
);
const HOME = { x: -330, y: 300, radius: 392 };
/** Each stretch of land is a thick line: its x from the planet's centre, the y of its two ends, and its width. */
const LANDS = [
  [325, 70, 140, 56],
  [280, 20, 190, 64],
  [335, -130, -80, 44],
  [290, -190, -100, 60],
  [150, -60, 60, 90],
  [90, -10, 170, 70],
  [130, -290, -210, 70],
  [140, 260, 300, 60],
  [-40, -220, -90, 100],
];

/** The stars, which fill any view, and the two planets. */
export class Space extends SceneNode {
  constructor(private readonly assets: Assets) {
    super({ name: 'space' });
    new Drawing(this, (graphics) => this.paint(graphics));
  }

  private paint(graphics: RetainedGraphics): void {
    const { center, width, height, top } = graphics.visibleRect;
    graphics.drawTexture(glow, center.x, center.y, width, height);
    tileBelow(graphics, this.assets.space, top);
    graphics.drawTexture(this.assets.sprites.get('planet'), 600, 150);
    const { x, y, radius } = HOME;
    graphics.drawCircle(x, y, radius + 33, 0x59c2ff, 0.1);
    graphics.drawCircle(x, y, radius + 13, 0x59c2ff, 0.2);
    graphics.drawCircle(x, y, radius, 0x2a7cc0);
    graphics.drawCircle(x - 24, y, radius - 36, 0x1f5fa8);
    for (const [out, from, to, thickness] of LANDS)
      graphics.drawLine(x + out, y + from, x + out, y + to, thickness, 0x4fb98a, 1, 'round');
  }
}
