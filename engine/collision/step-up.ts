import { advance, castDown } from './cast.js';
import type { Mover } from './mover.js';
import { RESTING_GAP } from './nearby-solids.js';
import { GRAZE } from './overlap.js';

/** A round or pointed foot needs more than a short move to get onto a ledge. These are the shares of its width to try. */
const REACHES = [0, 1 / 8, 1 / 4, 3 / 8, 1 / 2, 3 / 4];

/**
 * Tries to go up, on by `x`, and down onto a floor at most `stepHeight` higher. If that fails, it returns false and
 * leaves the mover as it was.
 */
export function stepUp(mover: Mover, x: number): boolean {
  const { hull, normalX, normalY } = mover;
  const { x: startX, y: startY } = hull;
  const { stepHeight } = mover.settings;
  advance(mover, 0, stepHeight + RESTING_GAP);
  const raisedY = hull.y;
  for (const share of REACHES) {
    const reach = share * (hull.right - hull.left);
    if (share > 0 && reach <= Math.abs(x)) continue;
    mover.placeAt(startX, raisedY);
    const isBlocked = advance(mover, share > 0 ? Math.sign(x) * reach : x, 0) !== undefined;
    if (Math.abs(hull.x - startX) <= GRAZE) break;
    const floor = castDown(mover, raisedY - startY);
    hull.y -= (raisedY - startY) * mover.time;
    // A circle touches a ledge's corner above its own lowest point.
    const height = hull.y - startY + hull.radius * (1 - mover.normalY);
    if (floor && mover.hasHitFloor && height <= stepHeight + GRAZE) {
      mover.addHit(floor);
      return true;
    }
    if (isBlocked) break;
  }
  mover.placeAt(startX, startY);
  mover.normalX = normalX;
  mover.normalY = normalY;
  return false;
}
