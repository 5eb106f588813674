import {
  Application,
  CanvasWindow,
  Label,
  ParticleEmitter,
  SceneLayer,
  ShapeNode,
  sin,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { brightColors, palette } from '../kit/palette.js';

const UP = Math.PI / 2;
const around = (value: number, variance: number): { value: number; variance: number } => ({ value, variance });

const fire = new ParticleEmitter({
  x: 150,
  y: 112,
  blendMode: 'add',
  maxParticles: 220,
  lifespan: around(1.1, 0.4),
  spread: { x: 26, y: 4 },
  angle: around(UP, 0.2),
  speed: around(70, 25),
  gravity: { x: 0, y: 110 },
  startSize: around(58, 12),
  endSize: 8,
  startColor: 0xff7a22,
  endColor: 0xc01810,
  startOpacity: 0.4,
});

const fountain = new ParticleEmitter({
  x: 650,
  y: 104,
  blendMode: 'add',
  maxParticles: 900,
  lifespan: around(1.5, 0.1),
  angle: around(UP, 0.15),
  speed: around(420, 45),
  gravity: { x: 0, y: -520 },
  startSize: around(6, 3),
  endSize: 11,
  startColor: palette.mint,
  endColor: 0x2f7bff,
  endOpacity: 0.15,
});

/** Rotating an emitter rotates the point where its particles start, which draws the arms. */
const arms = [palette.violet, palette.sky, palette.coral].map(
  (startColor, index) =>
    new ParticleEmitter({
      x: 400,
      y: 230,
      mode: 'radius',
      blendMode: 'add',
      maxParticles: 450,
      lifespan: around(3, 0.3),
      angle: around((2 * Math.PI * index) / 3, 0.22),
      angularSpeed: around(1.9, 0.1),
      startRadius: 0,
      endRadius: around(125, 14),
      startSize: around(11, 6),
      endSize: around(5, 3),
      startColor,
      startOpacity: 0.7,
    }),
);

const comet = new ParticleEmitter({
  blendMode: 'add',
  maxParticles: 400,
  speed: around(12, 12),
  startSize: 20,
  endSize: 2,
  startColor: 0xffe0a0,
  endColor: palette.coral,
  startOpacity: 0.5,
});

class Show extends SceneLayer {
  override onAttach(): void {
    const { root } = this;
    root.addChild(new ShapeNode()).addRect(400, 45, 800, 90, { fill: palette.slate, opacity: 0.5 });
    for (const emitter of [fire, fountain, comet, ...arms]) root.addChild(emitter);
    ['Rising', 'Circling', 'Falling'].forEach((name, index) =>
      root.addChild(new Label(name, { x: 150 + 250 * index, y: 62, fontSize: 18 })),
    );
    root.addChild(new Label('Click or tap for fireworks', { x: 400, y: 26, fontSize: 14, color: palette.mist }));

    const onBegan = (touch: Vector2): boolean => {
      this.explode(touch);
      return true;
    };
    root.addListener(new TouchOneByOneListener({ onBegan }));
    this.schedule((dt) => this.steer(dt));
    const { random } = this.app;
    this.schedule(() => this.explode({ x: random.range(100, 700), y: random.range(420, 520) }), 1.3);
  }

  /** A timer runs before the emitters do, so the comet's tail starts at its head. */
  private steer(dt: number): void {
    const { time } = this.app;
    comet.x = 400 + 330 * sin(0.9 * time);
    comet.y = 470 + 70 * sin(1.8 * time);
    for (const arm of arms) arm.rotation += 0.4 * dt;
  }

  private explode({ x, y }: Vector2): void {
    const flight = {
      lifespan: around(1.2, 0.4),
      speed: around(110, 70),
      radialAcceleration: -60,
      gravity: { x: 0, y: -50 },
    };
    const look = {
      startSize: around(9, 4),
      endSize: 3,
      startColor: this.app.random.pick(brightColors),
      startOpacity: 1,
      endOpacity: 0.1,
    };
    this.root.addChild(
      new ParticleEmitter({ x, y, burst: 260, autoRemove: true, blendMode: 'add', ...flight, ...look }),
    );
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(new Show());
app.run();
