import type { BodyLink } from './body-link.js';

/** A force through a body's centre of mass, and a torque. */
interface Load {
  x: number;
  y: number;
  torque: number;
}

type Loads = Map<BodyLink, Load>;

/** The mean of the loads of the updates since the last step. It holds until there has been another update. */
class MeanLoad {
  readonly mean: Loads = new Map();
  readonly #sum: Loads = new Map();
  #weight = 0;

  /** Takes the loads of one update, and empties them. */
  take(loads: Loads, weight: number): void {
    if (weight > 0) addAll(this.#sum, loads, weight);
    this.#weight += weight;
    clear(loads);
  }

  finish(): void {
    if (this.#weight === 0) return;
    clear(this.mean);
    addAll(this.mean, this.#sum, 1 / this.#weight);
    clear(this.#sum);
    this.#weight = 0;
  }
}

/**
 * Turns the forces that a game applies in its updates into forces for each step. Frames, fixed updates and steps each
 * have their own rate, so a force counts for as long as the update that applied it.
 */
export class Forces {
  /** True inside the world's own callbacks, whose forces last for the next step. */
  isStepping = false;
  /** Loads since the present update or fixed update began. Which it is becomes known only later. */
  readonly #recent: Loads = new Map();
  readonly #ofFrame: Loads = new Map();
  readonly #ofStep: Loads = new Map();
  readonly #frames = new MeanLoad();
  readonly #fixedUpdates = new MeanLoad();
  readonly #applied = new Set<BodyLink>();
  #isFixedUpdate = false;

  add(link: BodyLink, load: Load): void {
    add(this.isStepping ? this.#ofStep : this.#recent, link, load, 1);
  }

  onBeforeUpdate(): void {
    if (this.#isFixedUpdate) this.#fixedUpdates.take(this.#recent, 1);
    else addAll(this.#ofFrame, this.#recent, 1);
    clear(this.#recent);
    this.#isFixedUpdate = false;
  }

  onFixedUpdate(): void {
    this.#isFixedUpdate = true;
  }

  /** `dt` is 0 while the world is paused, which drops the loads. */
  onUpdate(dt: number): void {
    this.onBeforeUpdate();
    this.#frames.take(this.#ofFrame, dt);
    if (dt > 0) return;
    this.#fixedUpdates.finish();
    clear(this.#fixedUpdates.mean);
  }

  /** Gives Rapier the loads for the coming step. */
  apply(): void {
    for (const link of this.#applied) {
      if (link.isRemoved) continue;
      link.raw.resetForces(false);
      link.raw.resetTorques(false);
    }
    clear(this.#applied);
    this.#frames.finish();
    this.#fixedUpdates.finish();
    addAll(this.#ofStep, this.#frames.mean, 1);
    addAll(this.#ofStep, this.#fixedUpdates.mean, 1);
    for (const [link, load] of this.#ofStep) {
      if (link.isRemoved) continue;
      link.raw.addForce(load, true);
      link.raw.addTorque(load.torque, true);
      link.wake();
      this.#applied.add(link);
    }
    clear(this.#ofStep);
  }
}

function add(loads: Loads, link: BodyLink, { x, y, torque }: Load, weight: number): void {
  const sum = loads.get(link) ?? { x: 0, y: 0, torque: 0 };
  sum.x += x * weight;
  sum.y += y * weight;
  sum.torque += torque * weight;
  loads.set(link, sum);
}

function addAll(sums: Loads, loads: Loads, weight: number): void {
  if (loads.size > 0) for (const [link, load] of loads) add(sums, link, load, weight);
}

/** Clearing allocates a new table, so an empty collection is left alone. */
function clear(collection: Loads | Set<BodyLink>): void {
  if (collection.size > 0) collection.clear();
}
