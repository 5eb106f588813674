import {
  Application,
  Button,
  CanvasWindow,
  Label,
  pin,
  SceneLayer,
  type SceneTouch,
  ShapeNode,
  setTheme,
  TouchAllAtOnceListener,
} from 'hazel-web';
import { font } from '../kit/font.js';
import { brightColors, palette } from '../kit/palette.js';
import { theme } from '../kit/theme.js';

class Easel extends SceneLayer {
  private readonly strokes = this.root.addChild(new ShapeNode());
  private readonly hint = this.root.addChild(
    new Label('Paint with as many fingers as you like', { font, fontSize: 28, x: 400, y: 320, color: palette.mist }),
  );

  constructor() {
    super();
    setTheme(this.root, theme);
    // The button swallows its touches, so the all-at-once listener never paints with them.
    this.root.addChild(pin(new Button('Clear', { onClick: () => this.strokes.clear() }), { right: 20, bottom: 20 }));
    const paint = (touches: SceneTouch[]): void => this.paint(touches);
    this.root.addListener(new TouchAllAtOnceListener({ onBegan: paint, onMoved: paint }));
  }

  private paint(touches: SceneTouch[]): void {
    this.hint.visible = false;
    for (const { id, previousWorld, world } of touches) {
      this.strokes.addLine([previousWorld, world], {
        stroke: brightColors[(id + 1) % brightColors.length],
        thickness: 14,
      });
    }
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(new Easel());
app.run();
