import type { Vector2 } from '../index.js';
import type { Rapier, RapierEventQueue, RapierWorld } from './rapier.js';

export interface SimulationSettings {
  readonly unitsPerMeter: number;
  /** Seconds. */
  readonly stepSize: number;
  readonly iterations: number;
}

/** Gets two colliders' handles, and whether they have begun or ceased to touch. */
export type CollisionVisitor = (first: number, second: number, hasBegun: boolean) => void;

/**
 * Owns a Rapier world, which lies in WebAssembly's memory. While the scene is detached, the world is kept as a
 * snapshot in JavaScript's memory instead, so nothing needs to be freed if the scene never comes back. Handles stay
 * valid through that, and Rapier's own objects do not.
 */
export class Simulation {
  /** The handle of a fixed body at the origin, for joints to the world. */
  readonly origin: number;
  /** Set it after adding, moving or removing a collider. */
  haveCollidersChanged = false;
  #world: RapierWorld | undefined;
  #events: RapierEventQueue | undefined;
  #snapshot: Uint8Array | undefined;
  #isDetached = false;

  constructor(
    readonly rapier: Rapier,
    readonly settings: SimulationSettings,
    gravity: Vector2,
  ) {
    const world = new rapier.World(gravity);
    // Rapier scales its tolerances by this, so all lengths can stay in the engine's units.
    world.lengthUnit = settings.unitsPerMeter;
    world.timestep = settings.stepSize;
    world.numSolverIterations = settings.iterations;
    this.origin = world.createRigidBody(rapier.RigidBodyDesc.fixed()).handle;
    this.#world = world;
  }

  get world(): RapierWorld {
    return this.#world ?? this.#restore();
  }

  setDetached(isDetached: boolean): void {
    this.#isDetached = isDetached;
    this.#free();
  }

  step(visit: CollisionVisitor): void {
    this.#events ??= new this.rapier.EventQueue(true);
    const { world } = this;
    // Rapier's CCD solver caches the fixed colliders, and misses a change that comes while no body is fast. It then lets
    // bodies through new colliders, and traps on removed ones.
    if (this.haveCollidersChanged) {
      world.ccdSolver.free();
      world.ccdSolver = new this.rapier.CCDSolver();
      this.haveCollidersChanged = false;
    }
    world.step(this.#events);
    this.#events.drainCollisionEvents(visit);
  }

  #restore(): RapierWorld {
    this.#world = this.rapier.World.restoreSnapshot(this.#snapshot as Uint8Array);
    this.#snapshot = undefined;
    // Code may still use the bodies of a detached scene. The memory is freed again once that code has run.
    if (this.#isDetached) queueMicrotask(() => this.#free());
    return this.#world;
  }

  #free(): void {
    if (!this.#isDetached || !this.#world) return;
    this.#snapshot = this.#world.takeSnapshot();
    this.#world.free();
    this.#events?.free();
    this.#world = this.#events = undefined;
  }
}
