import {
  AccelerationListener,
  Application,
  addCollider,
  CanvasWindow,
  circleShape,
  enableAcceleration,
  type KeyCode,
  moveAndSlide,
  SceneLayer,
  ShapeNode,
} from 'hazel-web';
import { palette } from '../kit/palette.js';

/** World units per second squared, at a tilt of 1 g. */
const GRAVITY = 1600;
const BOUNCE = 0.5;
/** The centre and size of each wall. */
const WALLS = [
  [400, 20, 780, 20],
  [400, 580, 780, 20],
  [20, 300, 20, 580],
  [780, 300, 20, 580],
  [270, 400, 500, 20],
  [530, 200, 500, 20],
];

class Table extends SceneLayer {
  private readonly ball = this.root.addChild(new ShapeNode({ name: 'ball', x: 110, y: 490 }));
  private readonly body = addCollider(this.ball, { shape: circleShape(26) });
  private readonly velocity = { x: 0, y: 0 };
  private tilt = { x: 0, y: 0 };

  constructor() {
    super();
    this.ball.addCircle(0, 0, 26, { fill: palette.amber }).addCircle(-8, 9, 7, { opacity: 0.6 });
    for (const [x, y, width, height] of WALLS) {
      const wall = new ShapeNode({ x, y }).addRect(0, 0, width, height, { fill: palette.slate, cornerRadius: 10 });
      addCollider(this.root.addChild(wall), { solid: true });
    }
    this.root.addListener(new AccelerationListener({ onChanged: (acceleration) => (this.tilt = acceleration) }));
  }

  override onAttach(): void {
    enableAcceleration(this.app.window);
  }

  override onFixedUpdate(dt: number): void {
    const { velocity } = this;
    velocity.x = 0.995 * velocity.x + (this.tilt.x + this.lean('ArrowLeft', 'ArrowRight')) * GRAVITY * dt;
    velocity.y = 0.995 * velocity.y + (this.tilt.y + this.lean('ArrowDown', 'ArrowUp')) * GRAVITY * dt;
    for (const { normal } of moveAndSlide(this.body, velocity.x * dt, velocity.y * dt).hits) {
      const into = Math.min(0, velocity.x * normal.x + velocity.y * normal.y) * (1 + BOUNCE);
      velocity.x -= normal.x * into;
      velocity.y -= normal.y * into;
    }
  }

  /** A held key counts as a tilt of 0.5 g. */
  private lean(negative: KeyCode, positive: KeyCode): number {
    return (Number(this.input.isDown(positive)) - Number(this.input.isDown(negative))) / 2;
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(new Table());
app.run();
