import type { Random } from '../math/random.js';
import type { Drawing } from '../scene/drawing/drawing.js';
import { Component } from '../scene/graph/component.js';
import { copyLocalTransform, copyWorldTransform } from '../scene/graph/node-access.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { ParticlePool } from './particle-pool.js';

/** Spawns and advances an emitter's particles. It is disabled while idle, so that an on-demand app can rest. */
export class EmitterComponent extends Component {
  /** A removed emitter can be added again. */
  override persistent = true;
  isEmitting = false;
  /** How many particles of bursts wait for an attached scene, whose app has the random numbers. */
  waiting = 0;
  #scene: SceneLayer | undefined;
  /** Seconds since the stream started. */
  #elapsed = 0.5;
  /** The fraction of a particle that is due but not yet spawned. */
  #owed = 0.5;
  /** The emitter's position in the last frame, or NaN if it has none that a trail should start from. */
  #lastX = Number.NaN;
  #lastY = Number.NaN;

  /** @param onFinished Called when the stream has ended and the last particle has died. */
  constructor(
    private readonly pool: ParticlePool,
    private readonly drawing: Drawing,
    private readonly onFinished: () => void,
  ) {
    super();
    this.enabled = false;
  }

  start(): void {
    this.#elapsed = 0;
    if (this.isEmitting) return;
    this.#owed = 0;
    this.resetTrail();
    this.isEmitting = this.enabled = true;
  }

  burst(count: number): void {
    this.waiting += count;
    if (this.#scene?.isAttached) this.#spawnWaiting(this.#scene.app.random);
    this.enabled = true;
  }

  resetTrail(): void {
    this.#lastX = Number.NaN;
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.#scene = scene;
  }

  override onUpdate(dt: number): void {
    const { pool } = this;
    const { random } = (this.#scene as SceneLayer).app;
    pool.advance(dt);
    this.drawing.invalidate();
    if (this.waiting > 0) this.#spawnWaiting(random);
    if (this.isEmitting) this.#stream(dt, random);
    if (this.isEmitting || pool.count > 0) return;
    this.enabled = false;
    this.onFinished();
  }

  /** The emitter may be moved while it is paused, and must not then leave a trail from its old position. */
  override onPause(): void {
    this.resetTrail();
  }

  override onRemovedFromScene(): void {
    this.#scene = undefined;
    this.resetTrail();
  }

  #spawnWaiting(random: Random): void {
    const { pool } = this;
    this.#findBirthplace();
    pool.headStart = 0;
    for (let left = Math.min(this.waiting, pool.room); left > 0; left--) pool.spawn(random);
    this.waiting = 0;
    this.drawing.invalidate();
  }

  /** Each particle is born at its own moment and place within the frame, so a fast emitter leaves no clumps. */
  #stream(dt: number, random: Random): void {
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
    // When only some of the particles fit, those are spread over the whole frame.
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
    else if (recipe.space === 'world') copyWorldTransform(this.node, birthplace);
    else copyLocalTransform(this.node, birthplace);
  }
}
