import type { Collider } from './collider.js';
import type { Mover } from './mover.js';
import { GRAZE } from './overlap.js';

/**
 * Makes the mover's `motion` in one pass if it is one of the two commonest: through open air, or a box's walk along
 * level boxes that stand still. The result is that of the full method. Otherwise it changes nothing and returns false.
 */
export function tryPlainMove(mover: Mover): boolean {
  const { hull, motion, footing, settings } = mover;
  const solids = mover.nearby.along(hull, motion);
  if (footing.isNew || footing.isBusy || settings.dropThrough) return false;
  if (solids.length === 0 && footing.floorId === 0) {
    hull.x += motion.x;
    hull.y += motion.y;
    return true;
  }
  if (!hull.isAxisAligned || motion.y > 0) return false;

  const feet = hull.y + hull.bottom;
  const left = hull.x + hull.left;
  const right = hull.x + hull.right;
  const endMiddle = (left + right) / 2 + motion.x;
  let hasLastFloor = false;
  let first: Collider | undefined;
  let last: Collider | undefined;
  for (let index = 0; index < solids.length; index++) {
    const solid = solids[index];
    const other = solid._hull;
    if (!other.isAxisAligned || Math.abs(other.y + other.top - feet) > GRAZE / 2 || footing.hasMoved(solid))
      return false;
    const from = other.x + other.left;
    const to = other.x + other.right;
    hasLastFloor ||= solid._colliderId === footing.floorId;
    if (!first && right - from > GRAZE && to - left > GRAZE) first = solid;
    if (!last && from <= endMiddle && endMiddle <= to) last = solid;
  }
  if (!hasLastFloor || !first || !last) return false;

  hull.x += motion.x;
  mover.normalX = 0;
  mover.normalY = 1;
  mover.floor = last;
  if (motion.y < -GRAZE) mover.addHit(first);
  return true;
}
