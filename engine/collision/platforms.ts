import { Affine } from '../math/affine.js';
import type { Vector2 } from '../math/vector.js';
import { advance } from './cast.js';
import type { Collider } from './collider.js';
import { findFloor } from './floor-snap.js';
import { Hull } from './hull.js';
import type { Mover } from './mover.js';
import { GRAZE, isInside, overlap } from './overlap.js';
import { sweep } from './sweep.js';

/** A push follows at most this many surfaces. */
const MAX_SURFACES = 6;
/** A pushed hull slides along a surface only if that leads this much in the direction of the push, as a cosine. */
const MIN_ESCAPE = 0.3;

/** Carries the hull with the floor that it last stood on. Returns false if that floor has gone or teleported. */
export function ride(mover: Mover): boolean {
  const { hull, footing, nearby } = mover;
  const floor = withId(nearby.around(hull), footing.floorId) ?? withId(nearby.around(hull, hull.span), footing.floorId);
  if (!floor || !footing.hasMoved(floor)) return floor !== undefined;
  const { x, y } = travelUnder(hull, floor, footing.floorTransform);
  if (!(Math.max(Math.abs(x), Math.abs(y)) <= hull.span)) return false;
  // Other parts of the same platform may have moved into the hull. They are no obstacle to following it.
  mover.ignoring([floor, ...mover.overlapping()], () => {
    if (y > 0) advance(mover, 0, y);
    if (mover.settings.ridePlatforms) advance(mover, x, 0);
    if (y < 0) advance(mover, 0, y);
  });
  return true;
}

/** Before a collider's first move, notes the floor that it was put on if that has moved since. */
export function findFormerFloor(mover: Mover): void {
  const { hull, footing } = mover;
  const { x, y } = hull;
  for (const solid of mover.nearby.around(hull, hull.span).filter((each) => footing.hasMoved(each))) {
    const travel = footing.travelOf(solid, hull.span);
    mover.placeAt(x + travel.x, y + travel.y);
    const wasOn = !isInside(hull, solid._hull) && findFloor(mover) === solid;
    mover.placeAt(x, y);
    if (!wasOn) continue;
    footing.standOn(solid);
    footing.floorTransform.tx -= travel.x;
    footing.floorTransform.ty -= travel.y;
    return;
  }
}

function withId(solids: readonly Collider[], id: number): Collider | undefined {
  for (let index = 0; index < solids.length; index++) if (solids[index]._colliderId === id) return solids[index];
  return undefined;
}

/** How far the point of a floor that was under the hull's middle has moved since the floor had the transform `before`. */
function travelUnder(hull: Hull, floor: Collider, before: Readonly<Affine>): Vector2 {
  const { a, b, c, d } = floor._matrix;
  const shift = { x: floor._hull.x - before.tx, y: floor._hull.y - before.ty };
  const isTurned = a !== before.a || b !== before.b || c !== before.c || d !== before.d;
  // A platform that flips to face the other way does not swing its rider across.
  if (!isTurned || (a * d - b * c) * (before.a * before.d - before.b * before.c) <= 0) return shift;
  const foot = { x: hull.x + (hull.left + hull.right) / 2, y: hull.y + hull.bottom };
  const { x, y } = new Affine().set(a, b, c, d, floor._hull.x, floor._hull.y).apply(before.applyInverse(foot));
  return { x: x - foot.x, y: y - foot.y };
}

/**
 * Lets each solid that has moved into the hull push it, as far as other solids allow. Returns the direction of a push
 * that they blocked, if any: the collider is then crushed.
 */
export function takePushes(mover: Mover): Vector2 | undefined {
  const { hull, footing } = mover;
  let blocked: Vector2 | undefined;
  for (const solid of mover.embedding()) {
    if (!footing.hasMoved(solid) || !isInside(hull, solid._hull)) continue;
    findPushingSurface(mover, solid);
    mover.addHit(solid);
    // A floor lifts a walker straight up, so that a tilting platform does not shed it.
    const isLift = mover.settings.gripFloors && mover.hasHitFloor;
    const direction = isLift ? { x: 0, y: 1 } : { x: mover.normalX, y: mover.normalY };
    mover.ignoring(mover.embedding(), () => push(mover, solid, direction));
    if (isInside(hull, solid._hull)) blocked = direction;
  }
  return blocked;
}

/** Gives the mover the normal of the side of a solid that came into the hull. */
function findPushingSurface(mover: Mover, solid: Collider): void {
  const { hull, manifold } = mover;
  const travel = mover.footing.travelOf(solid, hull.span);
  const before = new Hull().copy(hull);
  before.x += travel.x;
  before.y += travel.y;
  const isSwept =
    !isInside(before, solid._hull) && sweep(before, { x: -travel.x, y: -travel.y }, solid._hull, GRAZE, manifold);
  if (!isSwept) overlap(hull, solid._hull, manifold);
  mover.keepHit();
}

function push(mover: Mover, solid: Collider, direction: Vector2): void {
  let way = direction;
  for (let count = 0; count < MAX_SURFACES; count++) {
    const length = mover.exitLength(solid, way);
    const obstacle = advance(mover, way.x * length, way.y * length);
    if (!obstacle) return;
    mover.addHit(obstacle);
    const along = direction.y * mover.normalX - direction.x * mover.normalY;
    if (Math.abs(along) < MIN_ESCAPE) return;
    way = { x: -mover.normalY * Math.sign(along), y: mover.normalX * Math.sign(along) };
  }
}
