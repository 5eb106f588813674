import { grow } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Bumps } from './bumps.js';
import type { Collider, ColliderOwner } from './collider.js';
import type { SweptBox } from './swept-box.js';

/** The box that a collider covers in the course of a move, in world units. */
export interface MoveArea {
  /** The box's left edge, in world units. */
  readonly left: number;
  /** The box's bottom edge, in world units. */
  readonly bottom: number;
  /** The box's right edge, in world units. */
  readonly right: number;
  /** The box's top edge, in world units. */
  readonly top: number;
  /** The x of the collider's left edge at the start of the move, in world units. */
  readonly startX: number;
  /** The x of the collider's middle at the end of the move, in world units. */
  readonly endX: number;
}

/** Makes colliders on demand, where there are too many to keep in the world. Add it with `world.addSource`. */
export interface ColliderSource {
  /**
   * Returns the colliders that `area` may touch as it moves by `motion`, both in world units. Extra colliders do no
   * harm. Return the same objects each time, or their contacts will end and begin again at every step. The world
   * reads the result at once, and reuses the two arguments.
   */
  collidersNear(area: Readonly<Rect>, motion: Readonly<Vector2>): Iterable<Collider>;
  /**
   * An optional shortcut for `moveAndSlide`, for a source whose colliders have been placed and have never moved. Returns
   * an empty list if no collider is within 0.001 units of the area. If every such collider lies below the area, returns
   * the two boxes under `startX` and `endX`, whose level tops must be the area's bottom. In any other case, and whenever
   * it is unsure, it returns undefined. The world reads the result at once.
   */
  floorsUnder?(area: MoveArea): readonly Collider[] | undefined;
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
    private readonly world: ColliderOwner & { add(collider: Collider): unknown },
  ) {}

  /** Adds to `found` the source's colliders near a box that pass `test`, perhaps more than once. */
  collect({ area, motion }: SweptBox, test: (collider: Collider) => boolean, found: Collider[]): void {
    for (const collider of this.source.collidersNear(area, motion)) {
      const isOwn = collider._world === undefined || (collider._isSourced && collider._world === this.world);
      if (isOwn) collider._sourceWorld = this.world;
      if (isOwn && test(collider)) found.push(collider);
    }
  }

  /** Adds the colliders that are near the world's listening colliders, or were bumped by them, and takes out the rest. */
  update(colliders: readonly Collider[], bumps: Bumps): void {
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
    for (const { solid } of bumps) {
      if (wanted.has(solid) || (solid._world && !solid._isSourced)) continue;
      for (const other of this.source.collidersNear(solid.bounds, { x: 0, y: 0 }))
        if (other === solid) wanted.add(solid);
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
    for (const collider of wanted) {
      if (collider._world) continue;
      collider._isSourced = true;
      this.world.add(collider);
    }
  }
}
