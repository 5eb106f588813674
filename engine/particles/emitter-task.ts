import { type Clock, Task, type TaskHost, type TaskList } from '../actions/task.js';
import type { Random } from '../math/random.js';
import { type NodeData, WorldTransform } from '../scene/graph/node-data.js';
import { computeWorldTransform, worldTransformOf } from '../scene/graph/world-transform.js';
import type { ParticlePool } from './particle-pool.js';

const scratch = /* @__PURE__ */ new WorldTransform();

/** Decides when particles are born. It pauses itself when there is nothing to do, so an on-demand app can rest. */
export class EmitterTask extends Task {
  isEmitting = false;
  /** Particles of bursts that wait for an app, and its random numbers. */
  waiting = 0;
  #elapsed = 0.5;
  /** The part of a particle that is due but not yet born. */
  #owed = 0.5;
  /** Where it stood in the last frame. NaN after a start. */
  #lastX = Number.NaN;
  #lastY = Number.NaN;

  constructor(
    private readonly data: NodeData,
    private readonly pool: ParticlePool,
    private readonly finish: () => void,
  ) {
    super(data);
    this.paused = true;
  }

  start(): void {
    this.#elapsed = 0;
    if (this.isEmitting) return;
    this.#owed = 0;
    this.forgetPlace();
    this.isEmitting = true;
    this.setPaused(false);
  }

  burst(count: number): void {
    const { context: stage } = this.data;
    this.waiting += count;
    if (stage?.isRunning) this.#spawnWaiting(stage.scene.app.random);
    this.setPaused(false);
  }

  forgetPlace(): void {
    this.#lastX = Number.NaN;
  }

  advance(clock: Clock): void {
    const { pool } = this;
    const random = this.data.context?.scene.app.random as Random;
    pool.advance(clock);
    if (this.waiting > 0) this.#spawnWaiting(random);
    if (this.isEmitting) this.#stream(clock, random);
    if (this.isEmitting || pool.count > 0) return;
    this.setPaused(true);
    this.finish();
  }

  /** It may be moved while it is paused, and must not then draw a trail from where it was. */
  override _interrupt(): void {
    super._interrupt();
    this.forgetPlace();
  }

  /** It stays attached, because a removed emitter can be added again. */
  override _destroy(): void {
    this._leave();
  }

  override _leave(): void {
    super._leave();
    this.forgetPlace();
  }

  protected listIn(host: TaskHost): TaskList {
    return host.updates;
  }

  #spawnWaiting(random: Random): void {
    const { pool } = this;
    this.#findBirthplace();
    pool.headStart = 0;
    for (let left = Math.min(this.waiting, pool.room); left > 0; left--) pool.spawn(random);
    this.waiting = 0;
  }

  /** Each particle is born at its own moment and place within the frame, so a fast emitter leaves no clumps. */
  #stream({ dt }: Clock, random: Random): void {
    const { pool } = this;
    const { birthplace } = pool;
    const { emissionRate, duration } = pool.recipe;
    const span = Math.max(Math.min(dt, duration - this.#elapsed), 0);
    const isSteady = emissionRate < Infinity;
    const owed = isSteady ? this.#owed + emissionRate * span : pool.room;
    const due = Math.floor(owed + 1e-9);
    this.#owed = owed - due;
    this.#elapsed += dt;
    if (this.#elapsed >= duration - 1e-9) this.isEmitting = false;

    this.#findBirthplace();
    const { tx, ty } = birthplace;
    const hasMoved = dt > 0 && !Number.isNaN(this.#lastX);
    const backX = hasMoved ? (this.#lastX - tx) / dt : 0;
    const backY = hasMoved ? (this.#lastY - ty) / dt : 0;
    this.#lastX = tx;
    this.#lastY = ty;
    // When only some fit, those are taken from the whole of the frame.
    const born = Math.min(due, pool.room);
    for (let left = born - 1; left >= 0; left--) {
      const later = (left * due) / born;
      const age = isSteady ? Math.max(dt - span + (this.#owed + later) / emissionRate, 0) : (span * later) / due;
      pool.headStart = age;
      birthplace.tx = tx + backX * age;
      birthplace.ty = ty + backY * age;
      pool.spawn(random);
    }
  }

  #findBirthplace(): void {
    const { birthplace, recipe } = this.pool;
    if (recipe.space === 'local') birthplace.set(1, 0, 0, 1, 0, 0);
    else {
      const { a, b, c, d, tx, ty } =
        recipe.space === 'world' ? worldTransformOf(this.data) : computeWorldTransform(this.data, undefined, scratch);
      birthplace.set(a, b, c, d, tx, ty);
    }
  }
}
