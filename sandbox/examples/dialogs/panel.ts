import { clamp, Label, ShapeNode, TouchOneByOneListener } from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import type { TouchLog } from './touch-log.js';

/** A dialog that comes to the front when touched, and follows the finger. */
export class Panel extends ShapeNode {
  claims = true;
  readonly listener: TouchOneByOneListener;

  constructor(name: string, color: number, log: TouchLog) {
    super({ name });
    this.addRect(0, -6, 306, 226, { fill: 0x000000, opacity: 0.35, cornerRadius: 20 });
    this.addRect(0, 0, 300, 220, { fill: palette.slate, stroke: color, thickness: 3, cornerRadius: 16 });
    this.addRect(0, 76, 276, 44, { fill: color, cornerRadius: 10 });
    for (const [row, width] of [240, 200, 220].entries()) {
      this.addRect(width / 2 - 120, 15 - 35 * row, width, 12, { fill: palette.mist, opacity: 0.3, cornerRadius: 6 });
    }
    this.addChild(new Label(name, { font, fontSize: 24, y: 76, color: palette.night }));

    let hasMoved = false;
    this.listener = this.addListener(
      new TouchOneByOneListener({
        hitTest: true,
        swallow: true,
        onBegan: (touch) => {
          log.report(name, touch, this.claims ? 'began, claimed' : 'began, not claimed');
          if (this.claims) this.bringToFront();
          hasMoved = false;
          return this.claims;
        },
        onMoved: (touch) => {
          const { world, previousWorld } = touch;
          if (!hasMoved) log.report(name, touch, 'moved');
          hasMoved = true;
          this.x = clamp(this.x + world.x - previousWorld.x, 0, 800);
          this.y = clamp(this.y + world.y - previousWorld.y, 0, 600);
        },
        onEnded: (touch) => log.report(name, touch, 'ended'),
        onCancelled: (touch) => log.report(name, touch, 'cancelled'),
      }),
    );
  }
}
