// The two stages of a move: first the solids act on the collider, and then it makes its own motion.
import { findFloor, snapToFloor } from './floor-snap.js';
import { NO_IDS } from './footing.js';
import type { Mover } from './mover.js';
import { continueDrop, liftOntoOneWays, notePassing, startDrop } from './one-way.js';
import { findFormerFloor, ride, takePushes } from './platforms.js';
import { pushOut, squeezeOut } from './push-out.js';
import { slide } from './slide.js';

/** Lets the solids carry, push and lift the hull, as they have moved since its last move. It is about to move by (x, y). */
export function followSolids(mover: Mover, x: number, y: number): void {
  const { footing, settings } = mover;
  const isWalking = settings.gripFloors && y <= 0;
  if (y > 0) footing.dropping = NO_IDS;
  if (isWalking && footing.isNew) findFormerFloor(mover);
  if (isWalking && footing.floorId !== 0) mover.isGrounded = ride(mover);

  if (mover.isInsideAny()) {
    const blockedPush = footing.isUnmoved ? takePushes(mover) : undefined;
    mover.isCrushed = blockedPush !== undefined || (footing.isTrapped && mover.embedding().length > 0);
    footing.isTrapped = mover.isCrushed && !squeezeOut(mover, blockedPush);
    if (!mover.isCrushed) pushOut(mover);
    liftOntoOneWays(mover, Math.max(0, y));
  } else footing.isTrapped = false;

  // A collider that was put down, or whose floor has gone, may stand on a floor all the same.
  const mayStand = !footing.isUnmoved || footing.floorId !== 0;
  if (isWalking && !mover.isGrounded && mayStand) mover.isGrounded = findFloor(mover) !== undefined;
  if (settings.dropThrough && y <= 0) startDrop(mover);
  if (footing.dropping.length > 0) continueDrop(mover, x, y);
  if (y > 0 || footing.dropping.length > 0) mover.hitsLeftBehind = mover.hits.length;
}

/** Moves the hull by (x, y), and finds the floor that it ends on. */
export function walk(mover: Mover, x: number, y: number): void {
  const { hull, footing } = mover;
  const { x: startX, y: startY } = hull;
  if (y > 0) footing.overshoot = 0;
  slide(mover, footing.shorten(x), y);
  const keepsToFloor = mover.settings.gripFloors && mover.isGrounded && y <= 0;
  const isInsideAny = mover.isInsideAny();
  if (isInsideAny && keepsToFloor) liftOntoOneWays(mover, 0);

  if (y <= 0 || mover.isGrounded) mover.floor = findFloor(mover);
  if (keepsToFloor) mover.floor ??= snapToFloor(mover, hull.x - startX, hull.y - startY);
  if (mover.floor) footing.dropping = NO_IDS;
  notePassing(mover, isInsideAny);
}
