import {
  ColorNode,
  ease,
  fadeTo,
  KeyboardListener,
  Label,
  MENU_PRIORITY,
  SceneLayer,
  ShapeNode,
  scaleTo,
} from 'hazel-web';
import { Button } from './button.js';
import { font } from './font.js';
import { palette } from './palette.js';

/** A modal overlay with a title and one button, for an 800x600 view. The game below stands still and gets no input. */
export class Dialog extends SceneLayer {
  private isAnswered = false;

  constructor(
    title: string,
    label: string,
    private readonly onAnswer?: () => void,
  ) {
    super({ name: title, modal: true, pausesBelow: true });
    const shade = this.root.addChild(
      new ColorNode(palette.night, { x: 400, y: 300, width: 800, height: 600, opacity: 0 }),
    );
    shade.runAction(fadeTo(0.2, 0.6));

    const panel = this.root.addChild(new ShapeNode({ x: 400, y: 320, scaleX: 0.8, scaleY: 0.8 }));
    panel.addRect(0, 0, 420, 230, { fill: palette.slate, stroke: palette.mist, thickness: 2, cornerRadius: 24 });
    panel.addChild(new Label(title, { font, fontSize: 36, y: 48 }));
    panel.addChild(new Button(label, () => this.answer(), { y: -45 }));
    panel.runAction(ease(scaleTo(0.25, 1), 'backOut'));

    const onPressed = (code: string): void => {
      if (code === 'Enter' || code === 'Escape') this.answer();
    };
    this.addListener(new KeyboardListener({ onPressed }), MENU_PRIORITY);
  }

  private answer(): void {
    if (this.isAnswered) return; // Two fingers can lift together.
    this.isAnswered = true;
    this.app.popOverlay(this);
    this.onAnswer?.();
  }
}
