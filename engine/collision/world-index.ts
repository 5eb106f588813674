import type { Collider } from './collider.js';
import { type IndexOwner, QueryIndex } from './query-index.js';
import type { SweptBox } from './swept-box.js';

/** Says which colliders on nodes have moved, so that a query need not ask each binding. */
export interface MoveTracker {
  /** Starts to answer for a collider that has a node, if it can. Returns whether it does. */
  track(collider: Collider): boolean;
  untrack(collider: Collider): void;
  /**
   * Visits those that may have moved since the last call. Returns false if it cannot tell, so that any may have.
   * `count` is how many colliders there are, which says how much work the answer is worth.
   */
  takeMoved(count: number, visit: (collider: Collider) => void): boolean;
}

/** A world's two indexes: one of all colliders for queries, and one of the solids for moves. */
export class WorldIndex implements IndexOwner {
  tracker: MoveTracker | undefined;
  readonly #solids = new Set<Collider>();
  readonly #allIndex = new QueryIndex(this, () => this.world._liveColliders());
  readonly #solidIndex = new QueryIndex(this, () => this.#solids);
  #count = 0;

  constructor(private readonly world: { _liveColliders(): readonly Collider[] }) {}

  get hasSolids(): boolean {
    return this.#solids.size > 0;
  }

  add(collider: Collider): void {
    this.#count++;
    this.#allIndex.invalidate(collider);
    if (collider._mayBeSolid) this.addSolid(collider);
  }

  /** The collider is solid as it joins the world, or has become solid since. */
  addSolid(collider: Collider): void {
    if (collider._isSourced) return;
    this.#solids.add(collider);
    this.#solidIndex.invalidate(collider);
  }

  /** The collider's bounds have changed. */
  readonly invalidate = (collider: Collider): void => {
    collider._isHashed = false;
    this.#allIndex.invalidate(collider);
    if (collider._mayBeSolid) this.#solidIndex.invalidate(collider);
  };

  delete(collider: Collider): void {
    this.#count--;
    collider._isHashed = false;
    this.tracker?.untrack(collider);
    this.#allIndex.delete(collider);
    if (this.#solids.delete(collider)) this.#solidIndex.delete(collider);
  }

  restartScans(): void {
    this.#allIndex.restartScans();
    this.#solidIndex.restartScans();
  }

  collect(box: SweptBox, test: (collider: Collider) => boolean, found: Collider[]): void {
    this.#allIndex.collect(box, test, found);
  }

  /** As `collect`, among the colliders that are solid or have been. */
  collectSolids(box: SweptBox, test: (collider: Collider) => boolean, found: Collider[]): void {
    if (this.#solids.size > 0) this.#solidIndex.collect(box, test, found);
  }

  findMoved(): void {
    if (this.tracker?.takeMoved(this.#count, this.invalidate) !== false) return;
    this.#allIndex.invalidateAll();
    this.#solidIndex.invalidateAll();
  }

  isTracked(collider: Collider): boolean {
    const binding = collider._binding;
    if (!binding) return true;
    return binding.isTracked === true && (!binding.node || this.tracker?.track(collider) === true);
  }
}
