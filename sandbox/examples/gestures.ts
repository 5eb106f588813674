import {
  Application,
  CanvasWindow,
  clamp,
  GestureListener,
  Label,
  rotateTo,
  SceneLayer,
  ShapeNode,
  scaleTo,
  spawn,
} from 'hazel-web';
import { font } from '../kit/font.js';
import { brightColors, palette } from '../kit/palette.js';

class Card extends ShapeNode {
  private readonly caption = this.addChild(new Label('Touch me', { font, fontSize: 26, color: palette.night }));

  constructor(x: number, y: number, color: number) {
    super({ x, y });
    this.addRect(0, 0, 220, 160, { fill: color, cornerRadius: 18 });
    this.addListener(
      new GestureListener({
        onTap: () => this.say('Tap'),
        onLongPress: () => this.say('Long press'),
        onDoubleTap: () => {
          this.say('Double tap');
          this.runAction(spawn(scaleTo(0.2, 1), rotateTo(0.2, 0)));
        },
        onDrag: ({ delta }) => {
          this.say('Drag');
          this.x = clamp(this.x + delta.x, 0, 800);
          this.y = clamp(this.y + delta.y, 0, 600);
        },
        onSwipe: ({ direction }) => this.say(`Swipe ${direction}`),
        onPinch: ({ scale }) => {
          this.say('Pinch and turn');
          this.scaleX = this.scaleY = clamp(this.scaleX * scale, 0.6, 3);
        },
        onRotate: ({ rotation }) => (this.rotation += rotation),
      }),
    );
  }

  private say(gesture: string): void {
    this.caption.text = gesture;
    this.bringToFront();
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
const { root } = app.pushLayer(new SceneLayer());
for (const index of [0, 1, 2]) root.addChild(new Card(200 + 200 * index, 400 - 100 * index, brightColors[index]));
app.run();
