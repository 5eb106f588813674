import { checkFinite, checkNonNegative } from '../checks/checks.js';
import type { TiledProperties } from '../formats/tiled/tiled-data.js';
import type { TiledWorldData } from '../formats/tiled/tiled-world.js';
import { boundsOf } from '../math/geometry.js';
import { Rect, type RectLike } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { cornersOf } from './grid.js';
import { findNamed } from './lookup.js';
import { WorldMap, type WorldPlace } from './world-map.js';

/** Maps that lie side by side, as `tileWorldAsset` loads them. Its space is Tiled's, in pixels, but with y up. */
export class TileWorld {
  /** The maps that the file lists, and then those that its patterns match. */
  readonly maps: readonly WorldMap[];
  /** The bounding box of all the maps, for `camera.bounds`. */
  readonly bounds: Rect;
  readonly properties: TiledProperties;
  /** Whether Tiled shows only the neighbours of the map that is being edited. The engine does not act on it. */
  readonly onlyShowAdjacentMaps: boolean;

  /** @internal */
  constructor(data: TiledWorldData, places: readonly WorldPlace[]) {
    const findNear = (area: Rect): WorldMap[] => this.mapsIn(area);
    this.maps = places.map((place) => new WorldMap(place, findNear));
    const corners = places.flatMap(({ bounds }) => cornersOf(bounds.x, bounds.y, bounds.width, bounds.height));
    this.bounds = corners.length > 0 ? boundsOf(corners) : new Rect();
    this.properties = data.properties;
    this.onlyShowAdjacentMaps = data.onlyShowAdjacentMaps;
  }

  /** The first map with that name. It throws if there is none. */
  map(name: string): WorldMap {
    return findNamed('world.map', this.maps, name);
  }

  /** The map at a point, if any. A map owns its left and bottom edges, and of maps that overlap the last one wins. */
  mapAt(point: Readonly<Vector2>): WorldMap | undefined {
    const x = checkFinite('world.mapAt: x', point?.x);
    const y = checkFinite('world.mapAt: y', point.y);
    return this.maps.findLast(({ bounds }) => x >= bounds.x && x < bounds.right && y >= bounds.y && y < bounds.top);
  }

  /** The maps that overlap or touch a rectangle, in the order of `maps`. */
  mapsIn(area: Readonly<RectLike>): WorldMap[] {
    checkFinite('world.mapsIn: x', area?.x);
    checkFinite('world.mapsIn: y', area.y);
    checkNonNegative('world.mapsIn: width', area.width);
    checkNonNegative('world.mapsIn: height', area.height);
    return this.maps.filter(({ bounds }) => bounds.intersects(area));
  }
}
