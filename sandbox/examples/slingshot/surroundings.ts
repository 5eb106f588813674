import { Drawing, drawPolygon, Random, Rect, type RetainedGraphics, SceneNode } from 'hazel-web';
import { fillAbove, fillBelow, tileAcross } from '../../kit/backdrop.js';
import type { Assets } from './manifest.js';

/** The area of a level's picture. The ground is at y = 0, and ends where the area does. */
export const FIELD = new Rect(0, -80, 800, 600);
/** The colours at the pictures' top and bottom edges. */
const [SKY, LOWLAND, SOIL] = [0x40579e, 0x5d7d8c, 0x49302f];
/** How far a cliff juts out from the ground's end, at each of some heights. */
const CLIFF = [
  { out: 0, y: -6 },
  { out: 7, y: -34 },
  { out: 3, y: -58 },
  { out: 16, y: -96 },
  { out: 12, y: -150 },
  { out: 34, y: -210 },
];
const CLOUDS = [
  { x: 610, y: 640 },
  { x: 170, y: 790 },
  { x: 520, y: 980 },
];
const random = new Random(5);
const STONES = Array.from({ length: 90 }, () => ({
  x: random.range(0, 800),
  y: random.range(-900, -95),
  size: random.range(5, 13),
}));

/** What a wide or tall view shows around a level: more of the valley, more sky, and the cliff that the level stands on. */
export class Surroundings extends SceneNode {
  constructor(private readonly assets: Assets) {
    super({ name: 'surroundings' });
    new Drawing(this, (graphics) => this.paint(graphics));
  }

  private paint(graphics: RetainedGraphics): void {
    const { x: left, y: bottom } = graphics.visibleRect;
    fillAbove(graphics, FIELD.top - 1, SKY);
    fillBelow(graphics, FIELD.y + 1, LOWLAND);
    if (left < FIELD.x) tileAcross(graphics, this.assets.beyond, FIELD.y);
    for (const { x, y } of CLOUDS) graphics.drawTexture(this.assets.sprites.get('cloud'), x, y);

    const corners = [...CLIFF, { out: 60, y: Math.min(bottom, -300) }];
    const leftSide = corners.map(({ out, y }) => ({ x: FIELD.x - out, y }));
    const rightSide = corners.map(({ out, y }) => ({ x: FIELD.right + out, y }));
    drawPolygon(graphics, [...leftSide, ...rightSide.reverse()], SOIL);
    for (const { x, y, size } of STONES) graphics.drawLine(x, y, x + size / 2, y, size, 0xffd9b0, 0.1, 'round');
  }
}
