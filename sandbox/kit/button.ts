import { Label, type NodeOptions, ShapeNode, scaleTo, TouchOneByOneListener } from 'hazel-web';
import { font } from './font.js';
import { palette } from './palette.js';

export interface ButtonOptions extends NodeOptions {
  color?: number;
  /** Acts as soon as it is touched, as a game's fire button should, rather than on release. */
  isInstant?: boolean;
}

/** A labelled button. Its label is its name too, so tests can find it. */
export class Button extends ShapeNode {
  constructor(
    label: string,
    onClick: () => void,
    { color = palette.amber, isInstant = false, ...options }: ButtonOptions = {},
  ) {
    super({ name: label, width: 200, height: 60, ...options });
    const cornerRadius = this.height / 2;
    this.addRect(0, -4, this.width, this.height, { fill: 0x000000, opacity: 0.3, cornerRadius });
    this.addRect(0, 0, this.width, this.height, { fill: color, cornerRadius });
    this.addChild(new Label(label, { font, fontSize: 24, color: palette.night }));

    const squeeze = (scale: number): void => {
      this.stopAllActions();
      this.runAction(scaleTo(0.06, scale));
    };
    this.addListener(
      new TouchOneByOneListener({
        hitTest: true,
        swallow: true,
        onBegan() {
          squeeze(0.94);
          if (isInstant) onClick();
          return true;
        },
        onEnded: (touch) => {
          squeeze(1);
          if (!isInstant && this.hitTest(touch.world)) onClick();
        },
        onCancelled: () => squeeze(1),
      }),
    );
  }
}
