// The look-ups that Tiled's worlds and LDtk's share.

import { checkFinite, checkNonNegative } from '../checks/checks.js';
import { boundsOf } from '../math/geometry.js';
import { Rect, type RectLike } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { cornersOf } from './grid.js';

interface Placed {
  readonly bounds: Rect;
}

/** The bounding box of all the maps, or an empty rectangle if there are none. */
export function boundsOfMaps(maps: readonly Placed[]): Rect {
  const corners = maps.flatMap(({ bounds }) => cornersOf(bounds.x, bounds.y, bounds.width, bounds.height));
  return corners.length > 0 ? boundsOf(corners) : new Rect();
}

/** The last map at a point. A map owns its left and bottom edges. */
export function findMapAt<Place extends Placed>(maps: readonly Place[], point: Readonly<Vector2>): Place | undefined {
  const x = checkFinite('world.mapAt: x', point?.x);
  const y = checkFinite('world.mapAt: y', point.y);
  return maps.findLast(({ bounds }) => x >= bounds.x && x < bounds.right && y >= bounds.y && y < bounds.top);
}

/** The maps that overlap or touch a rectangle. */
export function findMapsIn<Place extends Placed>(maps: readonly Place[], area: Readonly<RectLike>): Place[] {
  checkFinite('world.mapsIn: x', area?.x);
  checkFinite('world.mapsIn: y', area.y);
  checkNonNegative('world.mapsIn: width', area.width);
  checkNonNegative('world.mapsIn: height', area.height);
  return maps.filter(({ bounds }) => bounds.intersects(area));
}
