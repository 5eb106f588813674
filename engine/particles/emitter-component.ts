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
  override transient = true;
  isEmitting = false;
  /** How many particles of bursts wait for an attached scene, whose app has the random numbers. */
  pendingBurst = 0;
  #scene: SceneLayer | undefined;
  /** Seconds since the stream started. */
  #elapsed = 0.5;
  /** The fraction of a particle that is due but not yet spawned. */
  #remainder = 0.5;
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
    this.#remainder = 0;
    this.resetTrail();
    this.isEmitting = this.enabled = true;
  }

  burst(count: number): void {
    this.pendingBurst += count;
    if (this.#scene?.isAttached) this.#spawnPendingBurst(this.#scene.app.random);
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
    const countBefore = pool.count;
    pool.advance(dt);
    if (this.pendingBurst > 0) this.#spawnPendingBurst(random);
    if (this.isEmitting) this.#stream(dt, random);
    // Invalidating asks for a frame, so an emitter whose time stands still must not do it.
    if (pool.count !== countBefore || (dt > 0 && countBefore > 0)) this.drawing.invalidate();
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

  #spawnPendingBurst(random: Random): void {
    const { pool } = this;
    this.#updateSpawnTransform();
    pool.initialAge = 0;
    for (let left = Math.min(this.pendingBurst, pool.freeCount); left > 0; left--) pool.spawn(random);
    this.pendingBurst = 0;
    this.drawing.invalidate();
  }

  /** Each particle spawns at its own time and position within the frame, so a fast emitter leaves no clumps. */
  #stream(dt: number, random: Random): void {
    const { pool } = this;
    const { spawnTransform } = pool;
    const { emissionRate, duration } = pool.resolved;
    const span = Math.max(Math.min(dt, duration - this.#elapsed), 0);
    const isSteady = emissionRate < Infinity;
    const owed = isSteady ? this.#remainder + emissionRate * span : pool.freeCount;
    const due = Math.floor(owed + 1e-9);
    this.#remainder = owed - due;
    this.#elapsed += dt;
    if (this.#elapsed >= duration - 1e-9) this.isEmitting = false;

    this.#updateSpawnTransform();
    const { tx, ty } = spawnTransform;
    const hasMoved = dt > 0 && !Number.isNaN(this.#lastX);
    const trailX = hasMoved ? (this.#lastX - tx) / dt : 0;
    const trailY = hasMoved ? (this.#lastY - ty) / dt : 0;
    this.#lastX = tx;
    this.#lastY = ty;
    // When only some of the particles fit, those are spread over the whole frame.
    const spawned = Math.min(due, pool.freeCount);
    for (let left = spawned - 1; left >= 0; left--) {
      const later = (left * due) / spawned;
      const age = isSteady ? Math.max(dt - span + (this.#remainder + later) / emissionRate, 0) : (span * later) / due;
      pool.initialAge = age;
      spawnTransform.tx = tx + trailX * age;
      spawnTransform.ty = ty + trailY * age;
      pool.spawn(random);
    }
  }

  #updateSpawnTransform(): void {
    const { spawnTransform, resolved } = this.pool;
    if (resolved.space === 'local') spawnTransform.set(1, 0, 0, 1, 0, 0);
    else if (resolved.space === 'world') copyWorldTransform(this.node, spawnTransform);
    else copyLocalTransform(this.node, spawnTransform);
  }
}
