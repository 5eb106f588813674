import { directionBetween, distance, jumpBy, type Vector2 } from 'hazel-web';
import type { World } from '../world/world.js';
import { Enemy, STILL, times } from './enemy.js';

/** The moments of a leap, in seconds from its start: it crouches, flies, and then rests. */
const [TAKE_OFF, LANDING, RESTED] = [0.55, 0.9, 1.5];

/** Creeps up to the hero, crouches as a warning, and leaps. */
export class Slime extends Enemy {
  /** The seconds since the leap began. */
  #leap: number | undefined;
  #aim = STILL;

  constructor(world: World, at: Vector2) {
    super(world, at, { name: 'slime', clip: 'slime-idle', health: 3, flies: false });
  }

  protected chase(way: Vector2, dt: number): Vector2 {
    const { hero } = this.world;
    if (this.#leap === undefined) {
      this.play('slime-move');
      if (distance(this, hero) > 38) return times(way, 26);
      this.#leap = 0;
      this.#aim = directionBetween(this, hero);
      this.play('slime-idle');
    }
    const [before, now] = [this.#leap, (this.#leap += dt)];
    this.body.scaleY = now < TAKE_OFF ? 0.7 : 1;
    this.body.tint = now < TAKE_OFF ? 0xffb080 : 0xffffff;
    if (before < TAKE_OFF && now >= TAKE_OFF) this.body.runAction(jumpBy(LANDING - TAKE_OFF, STILL, 10));
    if (now >= RESTED) this.#leap = undefined;
    return now >= TAKE_OFF && now < LANDING ? times(this.#aim, 105) : STILL;
  }

  protected interrupt(): void {
    this.#leap = undefined;
    Object.assign(this.body, { scaleY: 1, tint: 0xffffff });
    this.play('slime-idle');
  }
}
