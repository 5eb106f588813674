import type { Collider } from './collider.js';
import { SpatialHash } from './spatial-hash.js';
import type { SweptBox } from './swept-box.js';

/** Updating the hash for every collider costs about as much as this many queries that check each one's bounds. */
const SCANS_BEFORE_HASH = 8;

/** What a `QueryIndex` needs of its owner. */
export interface IndexOwner {
  /** Calls `invalidate` or `invalidateAll` for the colliders that have moved without saying so. */
  findMoved(): void;
  /** Whether the collider's moves are reported. If not, every query must ask its binding. */
  isTracked(collider: Collider): boolean;
}

/**
 * Finds the colliders near a box. The first few queries after a step check every collider, so a game that asks little
 * pays nothing for an index. Further queries use a spatial hash, in which only the colliders that have moved are updated.
 * Colliders from a source are left out, since the source finds them.
 */
export class QueryIndex {
  readonly #hash = new SpatialHash<Collider>();
  /** Colliders that have been added, or have moved, since the hash was updated. */
  readonly #outdated = new Set<Collider>();
  /** Colliders whose bindings report no moves. They are not in the hash, and every query checks them. */
  readonly #polled = new Set<Collider>();
  #isAllOutdated = true;
  #scans = 0;

  constructor(
    private readonly owner: IndexOwner,
    private readonly members: () => Iterable<Collider>,
  ) {}

  /** The collider has joined the index, or its bounds have changed. */
  invalidate(collider: Collider): void {
    if (!this.#isAllOutdated) this.#outdated.add(collider);
  }

  invalidateAll(): void {
    this.#isAllOutdated = true;
    this.#scans = 0;
  }

  delete(collider: Collider): void {
    this.#hash.delete(collider);
    this.#outdated.delete(collider);
    this.#polled.delete(collider);
  }

  /** Called at each step. */
  restartScans(): void {
    this.#scans = 0;
  }

  /** Fills an empty list with the colliders that pass `test`, oldest first. None that is clear of the box may pass. */
  collect(box: SweptBox, test: (collider: Collider) => boolean, found: Collider[]): void {
    const visit = (collider: Collider): void => {
      if (!collider._isSourced && test(collider)) found.push(collider);
    };
    if (this.#scans >= SCANS_BEFORE_HASH) this.owner.findMoved();
    if (this.#scans++ < SCANS_BEFORE_HASH) for (const collider of this.members()) visit(collider);
    else {
      this.#update();
      this.#hash.forEachNear(box, visit);
      if (this.#polled.size > 0) this.#polled.forEach(visit);
    }
    if (found.length > 1) found.sort((first, second) => first._serial - second._serial);
  }

  #update(): void {
    if (!this.#isAllOutdated && this.#outdated.size === 0) return;
    for (const collider of this.#isAllOutdated ? this.members() : this.#outdated) this.#place(collider);
    this.#isAllOutdated = false;
    this.#outdated.clear();
  }

  #place(collider: Collider): void {
    if (collider._isSourced) return;
    if (!this.owner.isTracked(collider)) this.#polled.add(collider);
    else {
      this.#hash.set(collider, collider._placedHull);
      collider._isHashed = true;
    }
  }
}
