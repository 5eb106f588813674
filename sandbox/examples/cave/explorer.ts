import {
  addCollider,
  atan2,
  type Collider,
  circleShape,
  magnitude,
  moveAndSlide,
  ParticleEmitter,
  PointLight,
  SceneNode,
  Sprite,
  sin,
  Unlit,
  type Vector2,
  wrapAngle,
} from 'hazel-web';
import { explorer } from './art.js';

/** World units per second. */
const SPEED = 150;

/** The player, with a torch in one hand. */
export class Explorer extends Sprite {
  readonly torch = new PointLight({ color: 0xffb066, radius: 440, falloff: 2, height: 95, sourceRadius: 8 });
  readonly #flame = this.addChild(new SceneNode({ x: 20, y: -6 }));
  /** It is wide enough to keep the torch out of the walls. */
  readonly #body: Collider = addCollider(this, { shape: circleShape(25) });
  #time = 0;

  constructor(x: number, y: number) {
    super(explorer, { name: 'explorer', x, y, rotation: 0.5 });
    this.#flame.addComponent(this.torch);
    this.#flame.addComponent(new Unlit());
    const fire = { blendMode: 'add', startColor: 0xffc860, endColor: 0xff4010 } as const;
    const flame = { maxParticles: 30, lifespan: 0.35, speed: 12, startSize: 20, endSize: 6, startOpacity: 0.6 };
    const embers = { maxParticles: 10, lifespan: 1.6, speed: 26, startSize: 4, endSize: 2 };
    for (const settings of [flame, embers])
      this.#flame.addChild(new ParticleEmitter({ ...fire, ...settings, gravity: { x: 6, y: 30 } }));
    this.schedule((dt) => this.#flicker((this.#time += dt)));
    this.#flicker(0);
  }

  /** Walks for `dt` seconds, at full speed if the heading is 1 or longer. */
  walk({ x, y }: Vector2, dt: number): void {
    const length = magnitude(x, y);
    if (length === 0) return;
    const step = (SPEED * dt) / Math.max(length, 1);
    moveAndSlide(this.#body, x * step, y * step);
    this.rotation += wrapAngle(atan2(y, x) - this.rotation) * Math.min(1, 10 * dt);
  }

  /** A flame wavers as well as dims, which makes the shadows tremble. */
  #flicker(time: number): void {
    this.torch.intensity = 1.4 + 0.08 * sin(9 * time) + 0.05 * sin(15.7 * time) + 0.03 * sin(27 * time);
    this.#flame.x = 20 + 0.7 * sin(11 * time);
    this.#flame.y = -6 + 0.7 * sin(7.3 * time);
  }
}
