import { Affine } from '../math/affine.js';
import type { Random } from '../math/random.js';
import { atan2, cos, sin } from '../math/trigonometry.js';
import * as field from './particle-fields.js';
import type { ResolvedSettings } from './resolved-settings.js';

/** The live particles of one emitter, oldest first. */
export class ParticlePool {
  /** One row for each particle. The array grows as needed, and never shrinks. */
  rows = new Float64Array(0);
  count = 0;
  /** The transform from the emitter's own space to the particles' space. Set it before `spawn`. */
  readonly spawnTransform = new Affine();
  /** The next particle's age in seconds. This and `#dt` are fields because arguments would be boxed. */
  initialAge = 0.5;
  #dt = 0.5;

  constructor(public resolved: ResolvedSettings) {}

  get freeCount(): number {
    return Math.max(this.resolved.maxParticles - this.count, 0);
  }

  /** Moves and ages every particle, and closes the gaps that dead particles leave. */
  advance(dt: number): void {
    const { rows } = this;
    const end = this.count * field.STRIDE;
    let kept = 0;
    this.#dt = dt;
    for (let at = 0; at < end; at += field.STRIDE) {
      if (!this.#step(at)) continue;
      if (kept < at) for (let index = 0; index < field.STRIDE; index++) rows[kept + index] = rows[at + index];
      kept += field.STRIDE;
    }
    this.count = (kept / field.STRIDE) | 0;
  }

  /** Adds a particle, unless it would be dead already. `freeCount` must be above 0. */
  spawn(random: Random): void {
    const at = this.count * field.STRIDE;
    if (at === this.rows.length) this.#grow();
    this.#randomize(at, random);
    this.#launch(at);
    this.#dt = this.initialAge;
    if (this.#step(at)) this.count++;
  }

  #grow(): void {
    const rows = new Float64Array(Math.min(Math.max(2 * this.count, 64), this.resolved.maxParticles) * field.STRIDE);
    rows.set(this.rows);
    this.rows = rows;
  }

  #randomize(at: number, random: Random): void {
    const { rows } = this;
    const { values, variances } = this.resolved;
    for (let index = 0; index < field.RANDOM_COUNT; index++) {
      let value = Number.isNaN(values[index]) ? rows[at + index - 1] : values[index];
      if (variances[index] !== 0) value += variances[index] * (2 * random.next() - 1);
      if (index >= field.SIZE) value = Math.max(value, 0);
      rows[at + index] = index >= field.RED ? Math.min(value, 1) : value;
    }
  }

  /** Applies the emitter's present rotation, mirroring and scale to a new particle. */
  #launch(at: number): void {
    const { rows, resolved } = this;
    const { a, b, c, d, tx, ty } = this.spawnTransform;
    const determinant = a * d - b * c;
    const scale = Math.sqrt(Math.abs(determinant));
    const unscale = scale > 0 ? 1 / scale : 0;
    const handedness = determinant < 0 ? -1 : 1;
    const x = rows[at + field.X];
    const y = rows[at + field.Y];
    rows[at + field.X] = (a * x + c * y) * unscale;
    rows[at + field.Y] = (b * x + d * y) * unscale;
    rows[at + field.ORIGIN_X] = tx;
    rows[at + field.ORIGIN_Y] = ty;
    rows[at + field.SCALE] = scale;
    rows[at + field.AGE] = 0;

    this.#setDirection(at);
    const across = rows[at + field.VELOCITY_X];
    const up = rows[at + field.VELOCITY_Y];
    rows[at + field.VELOCITY_X] = (a * across + c * up) * unscale * rows[at + field.SPEED];
    rows[at + field.VELOCITY_Y] = (b * across + d * up) * unscale * rows[at + field.SPEED];

    const emitterAngle = b === 0 && a >= 0 ? 0 : atan2(b, a);
    const spin = rows[at + field.ROTATION + 1] - rows[at + field.ROTATION];
    const rotation = rows[at + (resolved.rotationIsDirection ? field.ANGLE : field.ROTATION)];
    // A particle's texture cannot be mirrored, but it should stay upright unless it faces its direction.
    const upright = handedness < 0 && a < 0 && !resolved.rotationIsDirection ? Math.PI : 0;
    rows[at + field.ROTATION] = emitterAngle - upright + handedness * rotation;
    rows[at + field.ROTATION + 1] = rows[at + field.ROTATION] + handedness * spin;
    rows[at + field.ANGLE] = emitterAngle + handedness * rows[at + field.ANGLE];
    rows[at + field.ANGULAR_SPEED] *= handedness;
    rows[at + field.TANGENTIAL] *= handedness;
  }

  /** Sets a particle's velocity to the unit vector of its angle. The method is small so that `sin` and `cos` are inlined. */
  #setDirection(at: number): void {
    const { rows } = this;
    rows[at + field.VELOCITY_X] = cos(rows[at + field.ANGLE]);
    rows[at + field.VELOCITY_Y] = sin(rows[at + field.ANGLE]);
  }

  /** Advances a particle by `#dt`, and returns whether it is still alive. */
  #step(at: number): boolean {
    const { rows } = this;
    rows[at + field.AGE] += this.#dt;
    if (rows[at + field.AGE] >= rows[at + field.LIFESPAN] - 1e-9) return false;
    if (this.resolved.isRadial) this.#stepRadiusMode(at);
    else this.#stepGravityMode(at);
    return true;
  }

  #stepRadiusMode(at: number): void {
    const { rows } = this;
    const start = rows[at + field.RADIUS];
    const radius = start + ((rows[at + field.RADIUS + 1] - start) * rows[at + field.AGE]) / rows[at + field.LIFESPAN];
    rows[at + field.ANGLE] += rows[at + field.ANGULAR_SPEED] * this.#dt;
    this.#setDirection(at);
    rows[at + field.X] = radius * rows[at + field.VELOCITY_X];
    rows[at + field.Y] = radius * rows[at + field.VELOCITY_Y];
  }

  /** The step is exact for gravity alone, so that a fountain is as tall at any frame rate. */
  #stepGravityMode(at: number): void {
    const { rows, resolved } = this;
    const dt = this.#dt;
    const x = rows[at + field.X];
    const y = rows[at + field.Y];
    const distance = Math.sqrt(x * x + y * y);
    const radial = distance > 1e-9 ? rows[at + field.RADIAL] / distance : 0;
    const tangential = distance > 1e-9 ? rows[at + field.TANGENTIAL] / distance : 0;
    const pushX = (radial * x - tangential * y) * dt;
    const pushY = (radial * y + tangential * x) * dt;
    rows[at + field.X] = x + (rows[at + field.VELOCITY_X] + pushX + 0.5 * resolved.gravityX * dt) * dt;
    rows[at + field.Y] = y + (rows[at + field.VELOCITY_Y] + pushY + 0.5 * resolved.gravityY * dt) * dt;
    rows[at + field.VELOCITY_X] += pushX + resolved.gravityX * dt;
    rows[at + field.VELOCITY_Y] += pushY + resolved.gravityY * dt;
  }
}
