import { checkFinite } from '../../checks/checks.js';
import type { LdtkDirection, LdtkLevelData, LdtkWorldData } from '../../formats/ldtk/ldtk-data.js';
import { Rect, type RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { findNamed } from '../../tilemap/lookup.js';
import { boundsOfMaps, findMapAt, findMapsIn } from '../../tilemap/world-queries.js';
import { LdtkLevel, type LevelPlace, type LevelSource } from './ldtk-level.js';
import type { ProjectContext } from './level-builder.js';

/** Levels that lie side by side. Its space is LDtk's, in pixels, but with y up. */
export class LdtkWorld {
  /** The world's identifier. It is empty in a project with no list of worlds. */
  readonly name: string;
  readonly layout: LdtkWorldData['layout'];
  /** The levels, in file order. */
  readonly maps: readonly LdtkLevel[];
  /** The bounding box of all the levels, for `camera.bounds`. */
  readonly bounds: Rect;
  /** @internal */
  readonly _ldtkProject: object;

  /** @internal */
  constructor(data: LdtkWorldData, owner: object, project: ProjectContext, source: LevelSource) {
    this._ldtkProject = owner;
    this.name = data.name;
    this.layout = data.layout;
    this.maps = placesOf(data).map((place) => new LdtkLevel(place, this, project, source));
    this.bounds = boundsOfMaps(this.maps);
  }

  /** The level with that name. It throws if there is none. */
  map(name: string): LdtkLevel {
    return findNamed('world.map', this.maps, name);
  }

  /**
   * The level at a point, if any. A level owns its left and bottom edges, and of levels that overlap the last one wins.
   *
   * @param depth Looks only at the levels of this depth.
   */
  mapAt(point: Readonly<Vector2>, depth?: number): LdtkLevel | undefined {
    return findMapAt(this.#atDepth('world.mapAt', depth), point);
  }

  /** The levels that overlap or touch a rectangle, in the order of `maps`. `depth` is as for `mapAt`. */
  mapsIn(area: Readonly<RectLike>, depth?: number): LdtkLevel[] {
    return findMapsIn(this.#atDepth('world.mapsIn', depth), area);
  }

  #atDepth(call: string, depth: number | undefined): readonly LdtkLevel[] {
    if (depth === undefined) return this.maps;
    checkFinite(`${call}: depth`, depth);
    return this.maps.filter((level) => level.depth === depth);
  }
}

/** A linear world has no positions or neighbours in its file. Its levels follow each other with no gap. */
function placesOf({ layout, levels }: LdtkWorldData): LevelPlace[] {
  const boundsAt = (left: number, top: number, { width, height }: LdtkLevelData): Rect =>
    new Rect(left, 0 - top - height, width, height);
  if (layout === 'Free' || layout === 'GridVania')
    return levels.map((data) => ({ data, bounds: boundsAt(data.x, data.y, data), neighbors: data.neighbors }));

  const isRow = layout === 'LinearHorizontal';
  const neighborAt = (index: number, direction: LdtkDirection): LdtkLevelData['neighbors'] =>
    levels[index] ? [{ direction, levelIid: levels[index].iid }] : [];
  let along = 0;
  return levels.map((data, index) => {
    const bounds = isRow ? boundsAt(along, 0, data) : boundsAt(0, along, data);
    along += isRow ? data.width : data.height;
    const neighbors = [
      ...neighborAt(index - 1, isRow ? 'west' : 'north'),
      ...neighborAt(index + 1, isRow ? 'east' : 'south'),
    ];
    return { data, bounds, neighbors };
  });
}
