import type { Collider } from './collider.js';
import type { CollisionWorld } from './collision-world.js';
import { type Footing, NO_IDS } from './footing.js';
import { countMove } from './last-move.js';
import { canStop, SEARCH_MARGIN } from './nearby-solids.js';
import { GRAZE } from './overlap.js';
import type { Slide } from './slide-result.js';
import { SweptBox } from './swept-box.js';

const area = { left: 0.5, bottom: 0.5, right: 0.5, top: 0.5, footX: 0.5 };
const end = { x: 0.5, y: 0.5 };
const searched = /* @__PURE__ */ new SweptBox();

/**
 * Makes a move that the world's sources find clear, through the air or along a level floor. It reads none of their
 * colliders but that floor, which makes a crowd on a tile map cheap. Otherwise it changes nothing and returns undefined.
 */
export function tryUnobstructedMove(
  world: CollisionWorld,
  collider: Collider,
  x: number,
  y: number,
): Slide | undefined {
  const footing = collider._footing;
  const hull = collider._placedHull;
  if (!footing?.isPlain(hull)) return undefined;
  const isWalking = footing.floorId !== 0;
  if (isWalking && (y > 0 || !hull.isAxisAligned)) return undefined;
  const rise = isWalking ? 0 : y;
  area.left = hull.x + hull.left + (x < 0 ? x : 0);
  area.right = hull.x + hull.right + (x > 0 ? x : 0);
  area.bottom = hull.y + hull.bottom + (rise < 0 ? rise : 0);
  area.top = hull.y + hull.top + (rise > 0 ? rise : 0);
  area.footX = hull.x + (hull.left + hull.right) / 2 + x;
  const floor = world._floorUnder(area);
  if (isWalking ? !floor || !canStop(floor, collider) : floor !== null) return undefined;
  if (floor) {
    area.footX -= x;
    const lastFloor = floor._colliderId === footing.floorId ? floor : world._floorUnder(area);
    if (!lastFloor || !isStillUnder(footing, lastFloor)) return undefined;
    if (floor !== lastFloor) void floor._placedHull;
  }
  if (world._index.hasSolids && isSolidNear(world, collider, x, rise)) return undefined;

  end.x = hull.x + x;
  end.y = hull.y + rise;
  const moved = { x: end.x - hull.x, y: end.y - hull.y };
  const hit = floor ? { collider: floor, normal: { x: 0, y: 1 } } : undefined;
  const hits = hit && y < -GRAZE ? [hit] : [];
  world._moveCount = countMove();
  footing.passing = NO_IDS;
  footing.end(end, hit?.collider, world._moveCount);
  world._bumps.add(collider, hits, end);
  collider._moveTo(end);
  return { moved, hits, onFloor: isWalking, onCeiling: false, onWall: false, floor: hit, crushed: false };
}

/** Whether a collider is the floor that the last move ended on, and has not moved since. */
function isStillUnder(footing: Footing, floor: Collider): boolean {
  void floor._placedHull;
  return floor._colliderId === footing.floorId && !footing.hasMoved(floor);
}

/** Whether a solid that comes from no source is in or beside the way. */
function isSolidNear(world: CollisionWorld, collider: Collider, x: number, y: number): boolean {
  const found: Collider[] = [];
  const box = searched.set(collider._hull, { x, y }, SEARCH_MARGIN);
  world._index.collectSolids(box, (other) => canStop(other, collider) && other._placedHull.overlapsBox(box), found);
  return found.length > 0;
}
