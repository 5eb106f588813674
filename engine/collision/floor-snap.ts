import { advance, cast, castDown } from './cast.js';
import type { Collider } from './collider.js';
import { smallStepOf } from './footing.js';
import type { Mover } from './mover.js';
import { RESTING_GAP } from './nearby-solids.js';

/** How often a snap may meet a steep slope and follow it down. */
const MAX_SLOPES = 3;

/** The floor that the hull rests on, if any. The mover gets its normal. */
export function findFloor(mover: Mover): Collider | undefined {
  const solid = castDown(mover, RESTING_GAP);
  return mover.hasHitFloor || (solid && mover.settings.gripFloors && isWedged(mover)) ? solid : undefined;
}

/** Whether something stops the hull from sliding down the steep slope that it rests on. That counts as a level floor. */
function isWedged(mover: Mover): boolean {
  const { normalX, normalY } = mover;
  const way = Math.sign(normalX) * 4 * RESTING_GAP;
  if (normalY <= 0 || !cast(mover, way * normalY, -way * normalX) || mover.normalX * normalX >= 0) return false;
  mover.normalX = 0;
  mover.normalY = 1;
  return true;
}

/**
 * Lowers the hull onto a floor that is near enough, and returns that floor.
 * @param across How far the hull has walked to the right in this move, and `climbed` how far that took it up.
 */
export function snapToFloor(mover: Mover, across: number, climbed: number): Collider | undefined {
  const { hull, settings } = mover;
  const { floorSnap, stepHeight, minFloorNormal } = settings;
  const { x, y } = hull;
  // Past the top of a ramp the hull has gone on climbing, so it may come down by as much.
  const onLevel = Math.max(stepHeight, smallStepOf(hull)) + Math.max(0, climbed);
  const steepest = Math.sqrt(1 - minFloorNormal * minFloorNormal) / minFloorNormal;
  if (floorSnap === 0) return undefined;
  const floor = descend(mover, y - (floorSnap ?? onLevel + Math.abs(across) * steepest) - RESTING_GAP);
  // Only a ramp earns the longer drop. Otherwise a fast walker would be pulled down a cliff.
  if (floor && (y - hull.y <= (floorSnap ?? onLevel) + 2 * RESTING_GAP || hasRampBehind(mover, across))) {
    mover.addHit(floor);
    return floor;
  }
  mover.placeAt(x, y);
  return undefined;
}

/** Whether the hull would meet a floor if it walked back. The mover keeps its normal. */
function hasRampBehind(mover: Mover, across: number): boolean {
  const { normalX, normalY } = mover;
  const isRamp = cast(mover, -across, 0) !== undefined && mover.hasHitFloor;
  mover.normalX = normalX;
  mover.normalY = normalY;
  return isRamp;
}

/** Moves the hull down to a floor, along any steep slope on the way. It gives up at the height `lowest`. */
function descend(mover: Mover, lowest: number): Collider | undefined {
  const { hull } = mover;
  for (let count = 0; count < MAX_SLOPES && hull.y > lowest; count++) {
    const solid = castDown(mover, hull.y - lowest);
    if (!solid) return undefined;
    hull.y -= (hull.y - lowest) * mover.time;
    if (mover.hasHitFloor) return solid;
    if (mover.normalY <= 0) return undefined;
    const drop = hull.y - lowest;
    advance(mover, (drop * mover.normalY) / mover.normalX, -drop);
  }
  return undefined;
}
