import type { TiledProperties } from '../formats/tiled/tiled-data.js';
import type { TiledWorldData } from '../formats/tiled/tiled-world.js';
import type { Rect, RectLike } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { findNamed } from './lookup.js';
import { WorldMap, type WorldPlace } from './world-map.js';
import { boundsOfMaps, findMapAt, findMapsIn } from './world-queries.js';

/** Maps that lie side by side, as `tileWorldAsset` loads them. Its space is Tiled's, in pixels, but with y up. */
export class TileWorld {
  /** The maps that the file lists, and then those that its patterns match. */
  readonly maps: readonly WorldMap[];
  /** The bounding box of all the maps, for `camera.bounds`. */
  readonly bounds: Rect;
  /** The custom properties from Tiled, by name. */
  readonly properties: TiledProperties;
  /** Whether Tiled shows only the neighbours of the map that is being edited. The engine does not act on it. */
  readonly onlyShowAdjacentMaps: boolean;

  /** @internal */
  constructor(data: TiledWorldData, places: readonly WorldPlace[]) {
    const findNear = (area: Rect): WorldMap[] => this.mapsIn(area);
    this.maps = places.map((place) => new WorldMap(place, findNear));
    this.bounds = boundsOfMaps(places);
    this.properties = data.properties;
    this.onlyShowAdjacentMaps = data.onlyShowAdjacentMaps;
  }

  /** The first map with that name. It throws if there is none. */
  map(name: string): WorldMap {
    return findNamed('world.map', this.maps, name);
  }

  /** The map at a point, if any. A map owns its left and bottom edges, and of maps that overlap the last one wins. */
  mapAt(point: Readonly<Vector2>): WorldMap | undefined {
    return findMapAt(this.maps, point);
  }

  /** The maps that overlap or touch a rectangle, in the order of `maps`. */
  mapsIn(area: Readonly<RectLike>): WorldMap[] {
    return findMapsIn(this.maps, area);
  }
}
