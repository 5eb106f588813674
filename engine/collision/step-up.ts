import { advance, castDown } from './cast.js';
import type { Mover } from './mover.js';
import { RESTING_GAP } from './nearby-solids.js';
import { GRAZE } from './overlap.js';

/**
 * The shares of the hull's width to go forward by, in the order that they are tried. The first is no longer than the
 * motion, but a round or pointed foot may need more than that to get onto a ledge.
 */
const REACHES = [1 / 8, 1 / 8, 1 / 4, 3 / 8, 1 / 2, 3 / 4];

/**
 * Tries to go up, a little way in the direction of `x`, and down onto a floor at most `stepHeight` higher. Returns how
 * far right it went. If it fails, it returns 0 and leaves the mover as it was.
 */
export function stepUp(mover: Mover, x: number): number {
  const { hull, normalX, normalY } = mover;
  const { x: startX, y: startY } = hull;
  const { stepHeight } = mover.settings;
  advance(mover, 0, stepHeight + RESTING_GAP);
  const raisedY = hull.y;
  for (let index = 0; index < REACHES.length; index++) {
    const reach = Math.min(REACHES[index] * (hull.right - hull.left), index === 0 ? Math.abs(x) : Infinity);
    mover.placeAt(startX, raisedY);
    const isBlocked = advance(mover, Math.sign(x) * reach, 0) !== undefined;
    if (Math.abs(hull.x - startX) <= GRAZE) break;
    const floor = castDown(mover, raisedY - startY);
    hull.y -= (raisedY - startY) * mover.time;
    // A circle touches a ledge's corner above its own lowest point.
    const height = hull.y - startY + hull.radius * (1 - mover.normalY);
    if (floor && mover.hasHitFloor && height <= stepHeight + GRAZE) {
      mover.addHit(floor);
      return hull.x - startX;
    }
    if (isBlocked) break;
  }
  mover.placeAt(startX, startY);
  mover.normalX = normalX;
  mover.normalY = normalY;
  return 0;
}
