import { Label, type Rect, SceneLayer, ShapeNode, Sprite } from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { art } from './art.js';
import type { Boat } from './boat.js';

const HINTS = ['WASD or tap', 'Arrows or tap'];

/** The scores, the divider and the minimap's frame. It has no listeners, so every press passes through it. */
export class Scoreboard extends SceneLayer {
  private readonly scores: Label[];

  constructor(
    private readonly boats: readonly Boat[],
    minimap: Rect,
  ) {
    super();
    const { root } = this;
    const { center, width, height, top } = minimap;
    const fill = palette.night;
    const frame = root.addChild(new ShapeNode());
    frame.addRect(400, (600 + top) / 2, 6, 600 - top, { fill }).addRect(400, minimap.y / 2, 6, minimap.y, { fill });
    frame.addRect(center.x, center.y, width + 10, height + 10, { stroke: fill, thickness: 7, cornerRadius: 12 });
    this.scores = boats.map(({ color }, index) => {
      const x = index === 0 ? 136 : 664;
      frame.addRect(x, 562, 240, 48, { fill, opacity: 0.8, cornerRadius: 24 });
      root.addChild(new Sprite(art.star, { x: x - 94, y: 562, width: 44, height: 44 }));
      root.addChild(
        new Label(HINTS[index], { font, fontSize: 16, color: palette.mist, x: x + 102, y: 562, anchorX: 1 }),
      );
      return root.addChild(new Label(0, { font, fontSize: 28, color, x: x - 70, y: 562, anchorX: 0 }));
    });
  }

  override onUpdate(): void {
    for (const [index, label] of this.scores.entries()) label.text = this.boats[index].score;
  }
}
