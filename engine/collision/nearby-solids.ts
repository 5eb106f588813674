import { empty } from '../math/arrays.js';
import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import type { CollisionWorld } from './collision-world.js';
import type { Hull } from './hull.js';
import { SweptBox } from './swept-box.js';

/** World units. A collider this close above a floor rests on it. */
export const RESTING_GAP = 1e-4;

/** World units. A search for solids reaches this far beyond a move. */
export const SEARCH_MARGIN = 3 * RESTING_GAP;
const STILL = { x: 0, y: 0 };

export function canStop(other: Collider, collider: Collider): boolean {
  return (
    other !== collider &&
    Boolean(other.solid) &&
    (other.group & collider.mask) !== 0 &&
    (other.mask & collider.group) !== 0
  );
}

/** Finds the solids that can stop a collider. One search of the world serves all the parts of a move that stay inside it. */
export class NearbySolids {
  #world: CollisionWorld | undefined;
  #collider: Collider | undefined;
  /** Reused, so a caller that searches again must copy it first. */
  readonly #solids: Collider[] = [];
  readonly #searched = new SweptBox();
  /** Whether `#solids` holds every solid in the box around `#searched`, rather than only those on its path. */
  #isBoxSearched = false;

  readonly #canStop = (other: Collider): boolean =>
    canStop(other, this.#collider as Collider) && other._placedHull.overlapsBox(this.#searched);

  /** Starts a move, or with no arguments lets go of the last. */
  reset(world?: CollisionWorld, collider?: Collider): void {
    this.#world = world;
    this.#collider = collider;
    empty(this.#solids);
    this.#isBoxSearched = false;
  }

  /** The solids that a hull may touch as it moves, and perhaps others. Their hulls are up to date. */
  along(hull: Hull, motion: Readonly<Vector2>): readonly Collider[] {
    const { x, y } = motion;
    const searched = this.#searched;
    const isCovered =
      this.#isBoxSearched &&
      hull.x + hull.left + (x < 0 ? x : 0) - RESTING_GAP >= searched.left &&
      hull.x + hull.right + (x > 0 ? x : 0) + RESTING_GAP <= searched.right &&
      hull.y + hull.bottom + (y < 0 ? y : 0) - RESTING_GAP >= searched.bottom &&
      hull.y + hull.top + (y > 0 ? y : 0) + RESTING_GAP <= searched.top;
    if (isCovered) return this.#solids;
    searched.set(hull, motion, SEARCH_MARGIN);
    // A long diagonal is searched along its line, since the box around it may hold far more.
    this.#isBoxSearched = Math.min(Math.abs(x), Math.abs(y)) <= hull.span;
    if (this.#isBoxSearched) searched.fill();
    return this.#search(searched);
  }

  /** The solids within a distance of a hull, and perhaps others. */
  around(hull: Hull, distance = 0): readonly Collider[] {
    if (distance === 0) return this.along(hull, STILL);
    this.#isBoxSearched = true;
    return this.#search(this.#searched.set(hull, STILL, distance + SEARCH_MARGIN));
  }

  #search(box: SweptBox): readonly Collider[] {
    empty(this.#solids);
    (this.#world as CollisionWorld)._collectSolids(box, this.#canStop, this.#solids);
    return this.#solids;
  }
}
