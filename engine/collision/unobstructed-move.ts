import type { Collider } from './collider.js';
import type { CollisionWorld } from './collision-world.js';
import { endMove } from './end-move.js';
import { NO_IDS } from './footing.js';
import { canStop, SEARCH_MARGIN } from './nearby-solids.js';
import { GRAZE } from './overlap.js';
import type { Slide } from './slide-result.js';
import { SweptBox } from './swept-box.js';

const area = { left: 0.5, bottom: 0.5, right: 0.5, top: 0.5, startX: 0.5, endX: 0.5 };
const end = { x: 0.5, y: 0.5 };
const searched = /* @__PURE__ */ new SweptBox();

/**
 * Makes a move that the world's sources find clear, through the air or along a level floor. It reads none of their
 * hulls, which makes a crowd on a tile map cheap. Otherwise it changes nothing and returns undefined.
 */
export function tryUnobstructedMove(
  world: CollisionWorld,
  collider: Collider,
  x: number,
  y: number,
): Slide | undefined {
  const footing = collider._footing;
  const hull = collider._placedHull;
  if (!footing?.isAt(hull) || footing.isBusy) return undefined;
  const isWalking = footing.floorId !== 0;
  if (isWalking && (y > 0 || !hull.isAxisAligned || !footing.isFloorSourced)) return undefined;
  const rise = isWalking ? 0 : y;
  area.left = hull.x + hull.left + (x < 0 ? x : 0);
  area.right = hull.x + hull.right + (x > 0 ? x : 0);
  area.bottom = hull.y + hull.bottom + (rise < 0 ? rise : 0);
  area.top = hull.y + hull.top + (rise > 0 ? rise : 0);
  area.startX = hull.x + hull.left + GRAZE;
  area.endX = hull.x + (hull.left + hull.right) / 2 + x;
  const floors = world._floorsUnder(area);
  if (floors?.length !== (isWalking ? 2 : 0)) return undefined;
  const met = isWalking ? floors[0] : undefined;
  const floor = isWalking ? floors[1] : undefined;
  if (met && floor && !(canStop(met, collider) && canStop(floor, collider))) return undefined;
  if (world._index.hasSolids && isSolidNear(world, collider, x, rise)) return undefined;

  end.x = hull.x + x;
  end.y = hull.y + rise;
  const moved = { x: end.x - hull.x, y: end.y - hull.y };
  const support = floor && { collider: floor, normal: { x: 0, y: 1 } };
  const hit = met === floor ? support : met && { collider: met, normal: { x: 0, y: 1 } };
  const hits = hit && y < -GRAZE ? [hit] : [];
  footing.passing = NO_IDS;
  endMove(world, collider, end, floor, hits);
  return { moved, hits, onFloor: isWalking, onCeiling: false, onWall: false, floor: support, crushed: false };
}

/** Whether a solid that comes from no source is in or beside the way. */
function isSolidNear(world: CollisionWorld, collider: Collider, x: number, y: number): boolean {
  const found: Collider[] = [];
  const box = searched.set(collider._hull, { x, y }, SEARCH_MARGIN);
  world._index.collectSolids(box, (other) => canStop(other, collider) && other._placedHull.overlapsBox(box), found);
  return found.length > 0;
}
