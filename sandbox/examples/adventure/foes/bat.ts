import { distance, sin, type Vector2 } from 'hazel-web';
import type { World } from '../world/world.js';
import { Enemy, times } from './enemy.js';

/** Weaves towards the hero, over water and lava too, and backs off after each bite. */
export class Bat extends Enemy {
  #time: number;
  /** The seconds of retreat that are left. */
  #retreat = 0;

  constructor(world: World, at: Vector2) {
    super(world, at, { name: 'bat', clip: 'bat-fly', health: 2, flies: true });
    this.#time = at.x;
  }

  protected chase(way: Vector2, dt: number): Vector2 {
    this.#time += dt;
    this.#retreat -= dt;
    if (distance(this, this.world.hero) < 8) this.#retreat = 1;
    const weave = 0.9 * sin(4 * this.#time);
    return times({ x: way.x - way.y * weave, y: way.y + way.x * weave }, this.#retreat > 0 ? -36 : 42);
  }

  protected interrupt(): void {
    this.#retreat = 0.4;
  }
}
