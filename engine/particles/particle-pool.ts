import { Affine } from '../math/affine.js';
import type { Random } from '../math/random.js';
import { atan2, cos, sin } from '../math/trigonometry.js';
import * as field from './particle-fields.js';
import type { ResolvedSettings } from './resolved-settings.js';

/** The live particles of one emitter, oldest first. */
export class ParticlePool {
  /** It grows as needed, and never shrinks. */
  rows = new Float64Array(0);
  count = 0;
  /** From the emitter's own space to the one that its particles live in. Set it before `spawn`. */
  readonly birthplace = new Affine();
  /** The seconds that the next particle has already lived. Fields rather than arguments, which would be boxed. */
  headStart = 0.5;
  #dt = 0.5;

  constructor(public recipe: ResolvedSettings) {}

  get room(): number {
    return Math.max(this.recipe.maxParticles - this.count, 0);
  }

  /** Moves and ages them all, and closes the gaps that the dead leave. */
  advance(dt: number): void {
    const { rows } = this;
    const end = this.count * field.ROW;
    let kept = 0;
    this.#dt = dt;
    for (let at = 0; at < end; at += field.ROW) {
      if (!this.#live(at)) continue;
      if (kept < at) for (let index = 0; index < field.ROW; index++) rows[kept + index] = rows[at + index];
      kept += field.ROW;
    }
    this.count = (kept / field.ROW) | 0;
  }

  /** Adds one, unless it would be dead already. There must be room. */
  spawn(random: Random): void {
    const at = this.count * field.ROW;
    if (at === this.rows.length) this.#grow();
    this.#roll(at, random);
    this.#launch(at);
    this.#dt = this.headStart;
    if (this.#live(at)) this.count++;
  }

  #grow(): void {
    const rows = new Float64Array(Math.min(Math.max(2 * this.count, 64), this.recipe.maxParticles) * field.ROW);
    rows.set(this.rows);
    this.rows = rows;
  }

  #roll(at: number, random: Random): void {
    const { rows } = this;
    const { values, variances } = this.recipe;
    for (let index = 0; index < field.ROLLED; index++) {
      let value = Number.isNaN(values[index]) ? rows[at + index - 1] : values[index];
      if (variances[index] !== 0) value += variances[index] * (2 * random.next() - 1);
      if (index >= field.SIZE) value = Math.max(value, 0);
      rows[at + index] = index >= field.RED ? Math.min(value, 1) : value;
    }
  }

  /** Turns, mirrors and scales it as the emitter is now. */
  #launch(at: number): void {
    const { rows, recipe } = this;
    const { a, b, c, d, tx, ty } = this.birthplace;
    const area = a * d - b * c;
    const scale = Math.sqrt(Math.abs(area));
    const unscale = scale > 0 ? 1 / scale : 0;
    const hand = area < 0 ? -1 : 1;
    const x = rows[at + field.X];
    const y = rows[at + field.Y];
    rows[at + field.X] = (a * x + c * y) * unscale;
    rows[at + field.Y] = (b * x + d * y) * unscale;
    rows[at + field.ORIGIN_X] = tx;
    rows[at + field.ORIGIN_Y] = ty;
    rows[at + field.SCALE] = scale;
    rows[at + field.AGE] = 0;

    this.#aim(at);
    const across = rows[at + field.VELOCITY_X];
    const up = rows[at + field.VELOCITY_Y];
    rows[at + field.VELOCITY_X] = (a * across + c * up) * unscale * rows[at + field.SPEED];
    rows[at + field.VELOCITY_Y] = (b * across + d * up) * unscale * rows[at + field.SPEED];

    const turn = b === 0 && a >= 0 ? 0 : atan2(b, a);
    const spin = rows[at + field.ROTATION + 1] - rows[at + field.ROTATION];
    const rotation = rows[at + (recipe.rotationIsDirection ? field.ANGLE : field.ROTATION)];
    // A picture cannot be mirrored, but one that faces nowhere should at least stay upright.
    const upright = hand < 0 && a < 0 && !recipe.rotationIsDirection ? Math.PI : 0;
    rows[at + field.ROTATION] = turn - upright + hand * rotation;
    rows[at + field.ROTATION + 1] = rows[at + field.ROTATION] + hand * spin;
    rows[at + field.ANGLE] = turn + hand * rows[at + field.ANGLE];
    rows[at + field.ANGULAR_SPEED] *= hand;
    rows[at + field.TANGENTIAL] *= hand;
  }

  /** Puts the unit vector of its angle in its velocity. It is small, so that the sine and cosine are inlined. */
  #aim(at: number): void {
    const { rows } = this;
    rows[at + field.VELOCITY_X] = cos(rows[at + field.ANGLE]);
    rows[at + field.VELOCITY_Y] = sin(rows[at + field.ANGLE]);
  }

  /** Advances one by `#dt`. Returns whether it is still alive. */
  #live(at: number): boolean {
    const { rows } = this;
    rows[at + field.AGE] += this.#dt;
    if (rows[at + field.AGE] >= rows[at + field.LIFESPAN] - 1e-9) return false;
    if (this.recipe.isRadial) this.#circle(at);
    else this.#fly(at);
    return true;
  }

  #circle(at: number): void {
    const { rows } = this;
    const start = rows[at + field.RADIUS];
    const radius = start + ((rows[at + field.RADIUS + 1] - start) * rows[at + field.AGE]) / rows[at + field.LIFESPAN];
    rows[at + field.ANGLE] += rows[at + field.ANGULAR_SPEED] * this.#dt;
    this.#aim(at);
    rows[at + field.X] = radius * rows[at + field.VELOCITY_X];
    rows[at + field.Y] = radius * rows[at + field.VELOCITY_Y];
  }

  /** Exact for gravity alone, so that a fountain is as tall at any frame rate. */
  #fly(at: number): void {
    const { rows, recipe } = this;
    const dt = this.#dt;
    const x = rows[at + field.X];
    const y = rows[at + field.Y];
    const reach = Math.sqrt(x * x + y * y);
    const radial = reach > 1e-9 ? rows[at + field.RADIAL] / reach : 0;
    const tangential = reach > 1e-9 ? rows[at + field.TANGENTIAL] / reach : 0;
    const pushX = (radial * x - tangential * y) * dt;
    const pushY = (radial * y + tangential * x) * dt;
    rows[at + field.X] = x + (rows[at + field.VELOCITY_X] + pushX + 0.5 * recipe.gravityX * dt) * dt;
    rows[at + field.Y] = y + (rows[at + field.VELOCITY_Y] + pushY + 0.5 * recipe.gravityY * dt) * dt;
    rows[at + field.VELOCITY_X] += pushX + recipe.gravityX * dt;
    rows[at + field.VELOCITY_Y] += pushY + recipe.gravityY * dt;
  }
}
