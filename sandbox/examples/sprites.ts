import { Application, CanvasWindow, SceneLayer, Sprite, sin } from 'hazel-web';
import { painted, shape } from '../kit/painting.js';
import { brightColors, palette } from '../kit/palette.js';

const COUNT = 50_000;
const petal = painted(6, 4, (brush) => shape(brush, '#fff', 'M0 2 Q3 -2 6 2 Q3 6 0 2'));

/** One loop over all the petals costs far less than an `onUpdate` on each. */
class Petals extends SceneLayer {
  private readonly petals: Sprite[] = [];

  override onAttach(): void {
    const { random } = this.app;
    for (let index = 0; index < COUNT; index++) {
      const band = index % brightColors.length;
      const options = { x: random.range(-10, 810), y: 50 + 100 * band, tint: brightColors[band], opacity: 0.7 };
      this.petals.push(this.root.addChild(new Sprite(petal, options)));
    }
  }

  override onUpdate(dt: number): void {
    const { petals } = this;
    const { time } = this.app;
    for (let index = 0; index < petals.length; index++) {
      const sprite = petals[index];
      const band = index % brightColors.length;
      const lane = (index / COUNT) * 2 - 1;
      const x = ((sprite.x + 10 + (70 + 30 * lane) * dt) % 820) - 10;
      sprite.x = x;
      sprite.y = 50 + 100 * band + 30 * sin(x / 90 + time + band) + 45 * lane * Math.abs(lane);
      sprite.rotation = index + 3 * lane * time;
    }
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(new Petals());
app.run();
