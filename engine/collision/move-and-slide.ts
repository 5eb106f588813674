import { checkFinite } from '../checks/checks.js';
import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import { CollisionWorld } from './collision-world.js';
import { findFloor, snapToFloor } from './floor-snap.js';
import { NO_IDS } from './footing.js';
import { Mover } from './mover.js';
import { continueDrop, liftOntoOneWays, notePassing, startDrop } from './one-way.js';
import { ride, takePushes } from './platforms.js';
import { pushOut, squeezeOut } from './push-out.js';
import { slide } from './slide.js';
import { DIAGONAL_NORMAL, type SlideOptions } from './slide-options.js';

/** The result of `moveAndSlide`. */
export interface Slide {
  /** How far the collider actually moved, in world units. That includes being carried or pushed. */
  readonly moved: Vector2;
  /** The solids that stopped or pushed the collider, in order, each with the normal out of its surface. */
  readonly hits: { readonly collider: Collider; readonly normal: Vector2 }[];
  /** Whether the collider met a floor, or rests on one. A floor faces up, to within `maxFloorAngle`. */
  readonly onFloor: boolean;
  /** A ceiling faces down, to within 45 degrees. */
  readonly onCeiling: boolean;
  /** A wall is any other surface. */
  readonly onWall: boolean;
  /** The floor and the normal out of it, when `onFloor` is true. */
  readonly floor?: { readonly collider: Collider; readonly normal: Vector2 };
  /** Whether a moving solid has squeezed the collider against another. */
  readonly crushed?: boolean;
}

const NO_OPTIONS = {};
/** Taken while a move runs, since a binding or a source may start another. */
let spareMover: Mover | undefined;

/**
 * Moves a collider, or the node that it follows, by (x, y) in world units. The collider stops at solids at any speed,
 * and slides along them for the rest of the motion. If it starts inside a solid, it is first pushed out.
 */
export function moveAndSlide(collider: Collider, x: number, y: number, options: SlideOptions = NO_OPTIONS): Slide {
  const mover = spareMover ?? new Mover();
  mover.settings.read(options);
  const world = collider._world;
  if (!(world instanceof CollisionWorld))
    throw new Error('moveAndSlide: the collider is in no world. Add it to one, or add its node to a scene.');
  if (collider._binding && !collider._binding.moveBy)
    throw new TypeError("moveAndSlide: the collider's binding has no moveBy method. Give it one.");
  checkFinite('moveAndSlide: x', x);
  checkFinite('moveAndSlide: y', y);

  spareMover = undefined;
  mover.begin(world, collider);
  const { hull } = mover;
  const { x: startX, y: startY } = hull;
  const crushed = followSolids(mover, x, y);
  const standsOn = walk(mover, x, y);
  const result = resultOf(mover, standsOn, { x: hull.x - startX, y: hull.y - startY }, crushed);
  for (const hit of result.hits) world._bumps.add(collider, hit.collider, hit.normal, hull);
  collider._moveTo(hull);
  spareMover = mover;
  return result;
}

/** Lets the solids carry, push and lift the hull, as they have moved since its last move. Returns whether it is crushed. */
function followSolids(mover: Mover, x: number, y: number): boolean {
  const { footing, settings } = mover;
  const nearby = mover.aim(x, y);
  const isWalking = settings.gripFloors && y <= 0;
  if (y > 0) footing.dropping = NO_IDS;
  if (isWalking && footing.floorId !== 0) mover.isGrounded = ride(mover, nearby);

  let isCrushed = false;
  if (mover.isInsideAny()) {
    const blockedPush = footing.isUnmoved ? takePushes(mover) : undefined;
    isCrushed = blockedPush !== undefined || (footing.isTrapped && mover.embedding().length > 0);
    footing.isTrapped = isCrushed && !squeezeOut(mover, blockedPush);
    if (!isCrushed) pushOut(mover);
    liftOntoOneWays(mover, Math.max(0, y));
  } else footing.isTrapped = false;

  const hasLostTrack = !footing.isUnmoved || footing.floorId !== 0;
  if (isWalking && !mover.isGrounded && hasLostTrack) mover.isGrounded = findFloor(mover) !== undefined;
  if (settings.dropThrough && y <= 0) startDrop(mover);
  if (footing.dropping.length > 0) continueDrop(mover, x, y);
  return isCrushed;
}

/** Makes the collider's own motion. Returns the floor that it ends on, whose normal the mover has. */
function walk(mover: Mover, x: number, y: number): Collider | undefined {
  const { hull, footing } = mover;
  const { x: startX, y: startY } = hull;
  slide(mover, x, y);
  const keepsToFloor = mover.settings.gripFloors && mover.isGrounded && y <= 0;
  const isInsideAny = mover.isInsideAny();
  if (isInsideAny && keepsToFloor) liftOntoOneWays(mover, 0);

  let floor = y <= 0 || mover.isGrounded ? findFloor(mover) : undefined;
  if (!floor && keepsToFloor) floor = snapToFloor(mover, hull.x - startX, hull.y - startY);
  if (floor) footing.dropping = NO_IDS;
  notePassing(mover, isInsideAny);
  footing.end(hull, floor);
  return floor;
}

function resultOf(mover: Mover, standsOn: Collider | undefined, moved: Vector2, crushed: boolean): Slide {
  const { minFloorNormal } = mover.settings;
  const hits = mover.end();
  let floor: Slide['floor'];
  let onCeiling = false;
  let onWall = false;
  for (const hit of hits) {
    if (hit.normal.y >= minFloorNormal) floor = hit;
    else if (hit.normal.y <= -DIAGONAL_NORMAL) onCeiling = true;
    else onWall = true;
  }
  if (standsOn && (standsOn !== floor?.collider || mover.normalX !== floor.normal.x))
    floor = { collider: standsOn, normal: { x: mover.normalX, y: mover.normalY } };
  return { moved, hits, onFloor: floor !== undefined, onCeiling, onWall, floor, crushed };
}
