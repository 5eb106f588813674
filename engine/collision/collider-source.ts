import { grow } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';

/** Makes colliders on demand, where there are too many to keep in the world. Add it with `world.addSource`. */
export interface ColliderSource {
  /**
   * Returns the colliders that `area` may touch as it moves by `motion`, both in world units. Extra colliders do no
   * harm. Return the same objects each time, or their contacts will end and begin again at every step.
   */
  collidersNear(area: Readonly<Rect>, motion: Readonly<Vector2>): Iterable<Collider>;
  /** Runs once in each step. `inUse` holds this source's colliders that are in the world; the rest may be dropped. */
  releaseUnused?(inUse: ReadonlySet<Collider>): void;
}

/** World units. A source's colliders join the world when a collider with a handler comes this close. */
const MARGIN = 1;

/** Keeps in a world those colliders of one source that may make a contact which a handler would hear. */
export class SourceLink {
  #active = new Set<Collider>();
  /** An empty set, which takes turns with `#active`. */
  #spare = new Set<Collider>();
  #isClosed = false;

  constructor(
    readonly source: ColliderSource,
    private readonly world: { add(collider: Collider): unknown },
  ) {}

  /** The source's colliders near a moving area, apart from those that are in a world already. */
  inactiveNear(area: Readonly<Rect>, motion: Readonly<Vector2>): Collider[] {
    return [...new Set(this.source.collidersNear(area, motion))].filter((collider) => !collider._world);
  }

  /** Adds the colliders that are near the world's listening colliders, and takes out the rest. */
  update(colliders: readonly Collider[]): void {
    const wanted = this.#spare;
    // The set is not empty if the source threw at the last step.
    if (wanted.size > 0) wanted.clear();
    for (let index = 0; index < colliders.length && !this.#isClosed; index++) {
      const mover = colliders[index];
      if (!mover.onBegan && !mover.onEnded) continue;
      const from = (mover.swept && mover._sweepStart) || mover;
      const motion = { x: from.x - mover.x, y: from.y - mover.y };
      for (const other of this.source.collidersNear(grow(mover.bounds, MARGIN), motion))
        if (other.group & mover.mask && other.mask & mover.group) wanted.add(other);
    }
    if (this.#isClosed) return;
    if (wanted.size > 0 || this.#active.size > 0) this.#activate(wanted);
    this.source.releaseUnused?.(this.#active);
  }

  /** Takes all of the source's colliders out of the world, for good. */
  close(): void {
    this.#isClosed = true;
    this.#activate(new Set());
  }

  #activate(wanted: Set<Collider>): void {
    const previous = this.#active;
    this.#active = wanted;
    this.#spare = previous;
    for (const collider of previous) if (!wanted.has(collider)) collider._world?._takeOut(collider);
    previous.clear();
    for (const collider of wanted) if (!collider._world) this.world.add(collider);
  }
}
