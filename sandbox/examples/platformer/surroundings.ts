import { Drawing, type RetainedGraphics, SceneNode, type TileMap } from 'hazel-web';
import { fillAbove, fillBelow } from '../../kit/backdrop.js';

const TILE = 16;
const [SKY, HILLS] = [0x62b8f0, 0x84c7a8];

/** What a tall view shows beyond the map: sky above it, and its bottom row of tiles repeated below it. */
export class Surroundings extends SceneNode {
  constructor(private readonly map: TileMap) {
    super({ name: 'surroundings' });
    new Drawing(this, (graphics) => this.paint(graphics));
  }

  private paint(graphics: RetainedGraphics): void {
    const { map } = this;
    const { x: left, y: bottom, right } = graphics.visibleRect;
    fillAbove(graphics, map.bounds.top, SKY);
    fillBelow(graphics, 0, HILLS);
    if (bottom >= 0) return;
    for (let x = (Math.floor(left / TILE) + 0.5) * TILE; x < right + TILE; x += TILE) {
      for (const layer of [map.tileLayer('ground'), map.tileLayer('water')]) {
        const texture = layer.tileAt({ x, y: TILE / 2 })?.texture;
        const style = { offsetY: -bottom, opacity: layer.opacity };
        if (texture) graphics.drawTiled(texture, x, bottom / 2, TILE, -bottom, style);
      }
    }
  }
}
