import { checkFinite, describe } from '../checks/checks.js';
import { Collider } from './collider.js';
import { CollisionWorld } from './collision-world.js';
import { endMove } from './end-move.js';
import { NO_IDS } from './footing.js';
import type { Hull } from './hull.js';
import { Mover } from './mover.js';
import { tryPlainMove } from './plain-move.js';
import { DIAGONAL_NORMAL, type SlideOptions } from './slide-options.js';
import type { Slide } from './slide-result.js';
import { tryUnobstructedMove } from './unobstructed-move.js';
import { followSolids, walk } from './walk.js';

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
  if (!(collider instanceof Collider))
    throw new TypeError(`moveAndSlide: expected a collider, as addCollider returns, but got ${describe(collider)}.`);
  if (collider._binding && !collider._binding.moveBy)
    throw new TypeError("moveAndSlide: the collider's binding has no moveBy method, so it cannot be moved.");
  const world = collider._world;
  if (!(world instanceof CollisionWorld))
    throw new Error('moveAndSlide: the collider is in no world. Add it to one, or add its node to a scene.');
  checkFinite('moveAndSlide: x', x);
  checkFinite('moveAndSlide: y', y);

  const quick = mover.settings.dropThrough ? undefined : tryUnobstructedMove(world, collider, x, y);
  if (quick) return quick;

  spareMover = undefined;
  mover.begin(world, collider);
  const { hull, motion, footing } = mover;
  motion.x = x;
  motion.y = y;
  if (tryPlainMove(mover)) footing.passing = NO_IDS;
  else {
    followSolids(mover, x, y);
    walk(mover, x, y);
  }
  const { floor } = mover;
  const result = resultOf(mover, collider._hull);
  endMove(world, collider, hull, floor, result.hits);
  spareMover = mover;
  return result;
}

function resultOf(mover: Mover, start: Hull): Slide {
  const { hull, floor: standsOn, isCrushed: crushed } = mover;
  const hits = mover.end();
  let floor: Slide['floor'];
  let onCeiling = false;
  let onWall = false;
  for (let index = 0; index < hits.length; index++) {
    const { y } = hits[index].normal;
    if (y >= mover.settings.minFloorNormal) floor = index < mover.hitsLeftBehind ? floor : hits[index];
    else if (y <= -DIAGONAL_NORMAL) onCeiling = true;
    else onWall = true;
  }
  if (standsOn && (standsOn !== floor?.collider || mover.normalX !== floor.normal.x))
    floor = { collider: standsOn, normal: { x: mover.normalX, y: mover.normalY } };
  const moved = { x: hull.x - start.x, y: hull.y - start.y };
  return { moved, hits, onFloor: floor !== undefined, onCeiling, onWall, floor, crushed };
}
