import { advance, cast } from './cast.js';
import type { Collider } from './collider.js';
import { NO_IDS, smallStepOf } from './footing.js';
import type { Mover } from './mover.js';
import { RESTING_GAP } from './nearby-solids.js';
import { GRAZE, isInside } from './overlap.js';

const UP = { x: 0, y: 1 };

const isOneWay = ({ solid }: Collider): boolean => solid !== true;
const topOf = ({ _hull: hull }: Collider): number => hull.y + hull.top;

/** Stops the one-way solids that the hull rests on from holding it. */
export function startDrop(mover: Mover): void {
  const under = mover.aim(0, -RESTING_GAP).filter((solid) => isOneWay(solid) && mover.stops(solid));
  if (under.length === 0) return;
  mover.footing.dropping = mover.footing.dropping.concat(under.map((solid) => solid._colliderId));
  mover.isGrounded = false;
}

/** Adds the rest of a row of one-way tiles to a drop, so that the next tile does not catch a hull that moves by (x, y). */
export function continueDrop(mover: Mover, x: number, y: number): void {
  const { footing } = mover;
  const nearby = mover.aim(x, y).filter(isOneWay);
  const isDropped = ({ _colliderId }: Collider): boolean => footing.dropping.includes(_colliderId);
  const tops = nearby.filter(isDropped).map(topOf);
  const row = nearby.filter((solid) => !isDropped(solid) && tops.some((top) => Math.abs(top - topOf(solid)) <= GRAZE));
  footing.dropping = footing.dropping.concat(row.map((solid) => solid._colliderId));
}

/**
 * Lifts the hull onto the one-way solids that it has sunk into from above: by a little, or because they have risen.
 * @param jump How far the hull is about to rise by itself.
 */
export function liftOntoOneWays(mover: Mover, jump: number): void {
  const { hull, footing } = mover;
  if (footing.dropping.length > 0) return;
  for (const solid of mover.overlapping()) {
    if (!isOneWay(solid) || footing.passing.includes(solid._colliderId) || !isInside(hull, solid._hull)) continue;
    const rise = Math.max(0, footing.travelOf(solid, hull.span).y);
    const depth = mover.exitLength(solid, UP);
    const { normalX, normalY } = mover.manifold;
    const limit = jump > 0 ? rise + GRAZE : rise + smallStepOf(hull);
    if (depth > limit || depth <= jump || !mover.isTopSide(-normalY)) continue;
    // Under a ceiling the solid passes through the hull, rather than crush it.
    if (cast(mover, 0, depth - jump)) continue;
    advance(mover, 0, depth - jump);
    mover.normalX = 0 - normalX;
    mover.normalY = 0 - normalY;
    mover.addHit(solid);
  }
}

/** Notes the one-way solids that a move ends inside, so that the next move does not lift the hull onto them. */
export function notePassing(mover: Mover, isInsideAny: boolean): void {
  const inside = isInsideAny ? mover.overlapping().filter(isOneWay) : undefined;
  mover.footing.passing = inside ? inside.map((solid) => solid._colliderId) : NO_IDS;
}
