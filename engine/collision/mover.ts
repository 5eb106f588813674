import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import type { CollisionWorld } from './collision-world.js';
import { Footing } from './footing.js';
import { Hull } from './hull.js';
import { NearbySolids } from './nearby-solids.js';
import { GRAZE, isInside, Manifold } from './overlap.js';
import { DIAGONAL_NORMAL, SlideSettings } from './slide-options.js';
import { sweep } from './sweep.js';
import { sweepBoxes } from './sweep-boxes.js';

/** A solid that stopped or pushed a collider, with the normal out of its surface. */
export interface SolidHit {
  readonly collider: Collider;
  readonly normal: Vector2;
}

const NONE: readonly Collider[] = [];
const NO_HITS: SolidHit[] = [];

/** One call of `moveAndSlide`: a copy of the collider's hull, and the ways to move that copy among the solids. */
export class Mover {
  readonly hull = new Hull();
  readonly settings = new SlideSettings();
  readonly nearby = new NearbySolids();
  footing = new Footing(0);
  hits = NO_HITS;
  /** The floors among this many first hits have since been left, by a jump or a drop. */
  hitsLeftBehind = 0;
  /** Solids that stop nothing for now. */
  ignored = NONE;
  /** Whether the collider stood on a floor as its own motion began, or has met one since. */
  isGrounded = false;
  /** The floor that the move ends on. The mover then has its normal. */
  floor: Collider | undefined = undefined;
  /** Whether a moving solid has squeezed the hull against another. */
  isCrushed = false;
  /** The motion for `stops` to test, and the result of that test. The normal points into the solid. */
  readonly motion: Vector2 = { x: 0.5, y: 0.5 };
  readonly manifold = new Manifold();
  /** The fraction of the motion at which the last cast hit a solid, and the normal out of that solid. */
  time = 0.5;
  normalX = 0.5;
  normalY = 0.5;

  begin(world: CollisionWorld, collider: Collider): void {
    this.hull.copy(collider._placedHull);
    this.nearby.reset(world, collider);
    this.footing = collider._footing ??= new Footing(world._moveCount);
    this.footing.begin(this.hull);
    this.hits = NO_HITS;
    this.hitsLeftBehind = 0;
    this.isGrounded = this.isCrushed = false;
  }

  /** Lets go of the colliders, and returns the hits. */
  end(): SolidHit[] {
    const { hits } = this;
    this.nearby.reset();
    this.floor = undefined;
    this.hits = NO_HITS;
    return hits === NO_HITS ? [] : hits;
  }

  /** Whether the last cast hit a floor. */
  get hasHitFloor(): boolean {
    return this.normalY >= this.settings.minFloorNormal;
  }

  /** Adds a solid to the hits, with the normal of the last cast. */
  addHit(collider: Collider): void {
    const hit = { collider, normal: { x: this.normalX, y: this.normalY } };
    if (this.hits === NO_HITS) this.hits = [hit];
    else this.hits.push(hit);
    if (this.hasHitFloor) this.isGrounded = true;
  }

  /** Sets `motion`, and returns the solids that may be in its way. */
  aim(x: number, y: number): readonly Collider[] {
    this.motion.x = x;
    this.motion.y = y;
    return this.nearby.along(this.hull, this.motion);
  }

  /** Whether a solid is in the way of `motion`. If so, `manifold` says where. */
  stops(solid: Collider): boolean {
    const { hull, motion, manifold } = this;
    const other = solid._hull;
    const isHit =
      hull.isAxisAligned && other.isAxisAligned
        ? sweepBoxes(hull, motion, other, manifold)
        : sweep(hull, motion, other, GRAZE, manifold);
    if (!isHit || (this.ignored !== NONE && this.ignored.includes(solid))) return false;
    if (solid.solid === true) return true;
    return (
      manifold.depth === 0 && this.isTopSide(-manifold.normalY) && !this.footing.dropping.includes(solid._colliderId)
    );
  }

  /** Whether a surface with this y in its normal is the side of a one-way solid that stops things. */
  isTopSide(normalY: number): boolean {
    return normalY >= Math.min(DIAGONAL_NORMAL, this.settings.minFloorNormal);
  }

  /** Takes `manifold` as the result of a cast. */
  keepHit(): void {
    const { manifold } = this;
    this.time = manifold.time;
    this.normalX = 0 - manifold.normalX;
    this.normalY = 0 - manifold.normalY;
  }

  /** Returns what `action` does, with some solids ignored meanwhile. */
  ignoring<Result>(solids: readonly Collider[], action: () => Result): Result {
    this.ignored = solids;
    const result = action();
    this.ignored = NONE;
    return result;
  }

  /** Whether `overlapping` would list any. It makes no garbage. */
  isInsideAny(): boolean {
    const solids = this.nearby.around(this.hull);
    for (let index = 0; index < solids.length; index++) if (isInside(this.hull, solids[index]._hull)) return true;
    return false;
  }

  /** The solids of either kind that the hull is inside. */
  overlapping(): Collider[] {
    return this.nearby.around(this.hull).filter((solid) => isInside(this.hull, solid._hull));
  }

  /** The solids that the hull is inside, without the one-way ones. */
  embedding(): Collider[] {
    return this.overlapping().filter(({ solid }) => solid === true);
  }

  /** How far the hull must go in a direction to be out of a solid. `manifold` gets the surface that it leaves by. */
  exitLength(solid: Collider, { x, y }: Readonly<Vector2>): number {
    const reach = this.hull.span + solid._hull.span;
    const outside = new Hull().copy(this.hull);
    outside.x += x * reach;
    outside.y += y * reach;
    const isHit = sweep(outside, { x: -x * reach, y: -y * reach }, solid._hull, GRAZE, this.manifold);
    return isHit ? reach * (1 - this.manifold.time) : 0;
  }

  placeAt(x: number, y: number): void {
    this.hull.x = x;
    this.hull.y = y;
  }
}
