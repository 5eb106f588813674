import { magnitude } from '../math/vector.js';
import type { Collider } from './collider.js';
import { Hull } from './hull.js';
import type { Mover } from './mover.js';
import { RESTING_GAP } from './nearby-solids.js';
import { GRAZE, Manifold } from './overlap.js';
import { sweep } from './sweep.js';

/** Of two surfaces that are about as level, the one under the collider's middle is its floor. */
const UNDER_MIDDLE_BONUS = 1e-3;

const atHit = /* @__PURE__ */ new Hull();
const unused = /* @__PURE__ */ new Manifold();

/** Moves the hull by (x, y), or as far as the first solid in the way, which it returns. */
export function advance(mover: Mover, x: number, y: number): Collider | undefined {
  const solid = cast(mover, x, y);
  mover.hull.x += x * mover.time;
  mover.hull.y += y * mover.time;
  return solid;
}

/** Returns the first solid in the way of a motion, and sets the mover's time and normal. With none, the time is 1. */
export function cast(mover: Mover, x: number, y: number): Collider | undefined {
  const solids = mover.aim(x, y);
  const { manifold } = mover;
  let first: Collider | undefined;
  let hasOtherNormal = false;
  mover.time = 1;
  for (let index = 0; index < solids.length; index++) {
    if (!mover.stops(solids[index])) continue;
    if (first) hasOtherNormal ||= manifold.normalX !== -mover.normalX || manifold.normalY !== -mover.normalY;
    if (first && manifold.time >= mover.time) continue;
    first = solids[index];
    mover.keepHit();
  }
  return first && hasOtherNormal ? chooseAtSeam(mover, solids, first) : first;
}

/**
 * Where two tiles of one surface meet, the next tile's corner is hit at the same moment as this tile's face. Sliding
 * along the face clears the corner, but not the other way round, so the face is the hit.
 */
function chooseAtSeam(mover: Mover, solids: readonly Collider[], first: Collider): Collider {
  const { motion, manifold } = mover;
  const latest = mover.time + GRAZE / magnitude(motion.x, motion.y);
  const soonest = solids.filter((solid) => mover.stops(solid) && manifold.time <= latest);
  const clearsOthers = (solid: Collider): boolean => {
    mover.stops(solid);
    const into = motion.x * manifold.normalX + motion.y * manifold.normalY;
    const rest = { x: motion.x - manifold.normalX * into, y: motion.y - manifold.normalY * into };
    atHit.copy(mover.hull);
    atHit.x += motion.x * manifold.time;
    atHit.y += motion.y * manifold.time;
    return soonest.every((other) => other === solid || !sweep(atHit, rest, other._hull, GRAZE, unused));
  };
  if (soonest.length < 2 || clearsOthers(first)) return first;
  const face = soonest.find(clearsOthers);
  if (face) mover.keepHit();
  return face ?? first;
}

/** As `cast`, straight down. Of the surfaces that the hull would land on together, it picks the most level. */
export function castDown(mover: Mover, distance: number): Collider | undefined {
  const solids = mover.aim(0, -distance);
  const { hull, manifold } = mover;
  const middle = hull.x + (hull.left + hull.right) / 2;
  let best: Collider | undefined;
  let bestScore = 0;
  let earliest = 1;
  for (let index = 0; index < solids.length; index++) {
    if (!mover.stops(solids[index])) continue;
    const { x, left, right } = solids[index]._hull;
    const score = (x + left <= middle && middle <= x + right ? UNDER_MIDDLE_BONUS : 0) - manifold.normalY;
    const lead = (earliest - manifold.time) * distance;
    earliest = Math.min(earliest, manifold.time);
    if (best && (lead < -RESTING_GAP || (lead <= RESTING_GAP && score <= bestScore))) continue;
    best = solids[index];
    bestScore = score;
    mover.keepHit();
  }
  mover.time = earliest;
  return best;
}
