import type { Collider } from './collider.js';
import type { Box } from './hull.js';
import { SpatialHash } from './spatial-hash.js';

/** Says which colliders with a binding have moved, so that a query need not ask each binding. */
export interface MoveTracker {
  /** Whether the tracker answers for this collider. */
  tracks(collider: Collider): boolean;
  /**
   * Visits those that may have moved since the last call. Returns false if it cannot tell, so that any may have.
   * `count` is how many colliders there are, which says how much work the answer is worth.
   */
  takeMoved(count: number, visit: (collider: Collider) => void): boolean;
}

/** Updating the hash for every collider costs about as much as this many queries that check each one's bounds. */
const SCANS_BEFORE_HASH = 8;
/** With fewer colliders than this, checking each one's bounds is always quicker. */
const MIN_HASHED = 32;

/**
 * Finds the colliders near a box. The first few queries after a step check every collider, so a game that asks little
 * pays nothing for an index. Further queries use a spatial hash, in which only the colliders that have moved are updated.
 */
export class QueryIndex {
  tracker: MoveTracker | undefined;
  readonly #hash = new SpatialHash<Collider>();
  /** Colliders that have been added, or have moved, since the hash was updated. */
  readonly #outdated = new Set<Collider>();
  /** Colliders whose bindings report no moves. They are not in the hash, and every query checks them. */
  readonly #polled = new Set<Collider>();
  #isAllOutdated = true;
  #scans = 0;

  constructor(private readonly world: { _liveColliders(): readonly Collider[] }) {}

  /** The collider has joined the world, or its bounds have changed. */
  readonly invalidate = (collider: Collider): void => {
    collider._isHashed = false;
    if (!this.#isAllOutdated) this.#outdated.add(collider);
  };

  delete(collider: Collider): void {
    collider._isHashed = false;
    this.#hash.delete(collider);
    this.#outdated.delete(collider);
    this.#polled.delete(collider);
  }

  /** Called at each step. */
  restartScans(): void {
    this.#scans = 0;
  }

  /** The colliders that pass `test`, oldest first. None that is clear of the box may pass it. */
  find(box: Box, count: number, test: (collider: Collider) => boolean): Collider[] {
    if (count < MIN_HASHED || this.#scans++ < SCANS_BEFORE_HASH || !this.#update(count))
      return this.world._liveColliders().filter(test);
    const found: Collider[] = [];
    const visit = (collider: Collider): void => {
      if (test(collider)) found.push(collider);
    };
    this.#hash.forEachNear(box, visit);
    this.#polled.forEach(visit);
    return found.sort((first, second) => first._serial - second._serial);
  }

  /** Brings the hash up to date, unless that is not worth its cost yet. */
  #update(count: number): boolean {
    if (this.tracker?.takeMoved(count, this.invalidate) === false) {
      this.#isAllOutdated = true;
      this.#scans = 0;
      return false;
    }
    for (const collider of this.#isAllOutdated ? this.world._liveColliders() : this.#outdated) this.#place(collider);
    this.#isAllOutdated = false;
    if (this.#outdated.size > 0) this.#outdated.clear();
    return true;
  }

  #place(collider: Collider): void {
    if (collider._binding && !this.tracker?.tracks(collider)) this.#polled.add(collider);
    else {
      this.#hash.set(collider, collider._placedHull);
      collider._isHashed = true;
    }
  }
}
