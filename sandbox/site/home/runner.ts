import { Dialog, type EngineEvent, Label, pin, SceneLayer, SceneNode, ShapeNode, setTheme, sin } from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';

/** Units a second. */
const SPEED = 260;
const SIGN_SPACING = 420;
const GROUND_Y = 70;

/** Tells the page that a layer got an event. */
export type Report = (layer: 'Game' | 'Dialog', event: EngineEvent) => void;

class SignDialog extends Dialog<string> {
  constructor(private readonly report: Report) {
    super({ title: 'Let go now', message: 'It clicks nothing.', choices: ['Run on'] });
    setTheme(this.root, { font, fontSize: 20, controlHeight: 72 });
  }

  override onEvent(event: EngineEvent): void {
    this.report('Dialog', event);
    super.onEvent(event);
  }
}

/** The hero runs while anything is held, and a dialog opens at each sign. No code here resets any input. */
export class Runner extends SceneLayer {
  readonly hero = new SceneNode({ y: GROUND_Y });
  private readonly scenery = this.root.addChild(new ShapeNode());
  private readonly prompt = new Label('Press and hold here to run', { font, fontSize: 26, color: palette.mist });

  constructor(private readonly report: Report) {
    super({ name: 'Game' });
    for (let x = -2 * SIGN_SPACING; x <= 3 * SIGN_SPACING; x += SIGN_SPACING) {
      this.scenery
        .addCircle(x + 90, -70, 260, { fill: 0x1a2130 })
        .addCircle(x + 300, -40, 170, { fill: 0x1f2839 })
        .addRect(x + 50, GROUND_Y + 30, 8, 60, { fill: 0x8a6a45 })
        .addRect(x + 50, GROUND_Y + 70, 56, 38, { fill: palette.amber, cornerRadius: 6 });
    }
    this.scenery.addRect(0, GROUND_Y / 2, 8 * SIGN_SPACING, GROUND_Y, { fill: palette.slate });
    const body = new ShapeNode().addRect(0, 26, 44, 52, { fill: palette.sky, cornerRadius: 16 });
    for (const x of [2, 14]) body.addCircle(x, 34, 4, { fill: palette.night });
    this.root.addChild(this.hero).addChild(body);
    this.root.addChild(pin(this.prompt, { top: 56 }));
  }

  override onEvent(event: EngineEvent): void {
    this.report('Game', event);
    super.onEvent(event);
  }

  override onUpdate(dt: number): void {
    const { hero, input } = this;
    const isHeld = input.isDown('Space') || input.isDown('left') || input.touches.size > 0;
    this.prompt.visible &&= !isHeld;
    if (isHeld) hero.x += SPEED * dt;
    hero.y = GROUND_Y + (isHeld ? 12 * Math.abs(sin(hero.x / 18)) : 0);
    hero.scaleY = isHeld ? 1 : 1 + 0.04 * sin(4 * this.app.time);
    if (hero.x >= SIGN_SPACING) {
      hero.x -= SIGN_SPACING; // The scenery repeats, so this does not show.
      this.app.pushOverlay(new SignDialog(this.report));
    }
    this.camera.x = hero.x + 220;
  }
}
