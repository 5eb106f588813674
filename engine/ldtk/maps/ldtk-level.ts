import type { Asset } from '../../assets/asset.js';
import type { LoadedTileMap } from '../../assets/tile-map-asset.js';
import { checkChoice, describe } from '../../checks/checks.js';
import type { LdtkDirection, LdtkLevelData } from '../../formats/ldtk/ldtk-data.js';
import { DIRECTIONS } from '../../formats/ldtk/ldtk-values.js';
import type { TiledProperties } from '../../formats/tiled/tiled-data.js';
import type { Rect } from '../../math/rect.js';
import { LdtkMap } from './ldtk-map.js';
import type { LdtkWorld } from './ldtk-world.js';
import { type LevelContent, LoadedLevel, type ProjectContext } from './level-builder.js';
import { propertiesOf } from './level-data.js';

/** How a project's levels get their layers and textures. */
export interface LevelSource {
  /** A level's content, if it was loaded with the project. */
  preloaded(level: LdtkLevelData): LevelContent | undefined;
  /** An asset that loads a level's content, and gives what `finish` makes of it. */
  assetOf<Value>(level: LdtkLevelData, finish: (content: LevelContent) => Value): Asset<Value>;
}

/** A level's place in its world. */
export interface LevelPlace {
  readonly data: LdtkLevelData;
  readonly bounds: Rect;
  readonly neighbors: LdtkLevelData['neighbors'];
}

/** One level of a project: where it lies, and how to make its map. It never changes. */
export class LdtkLevel {
  /** The level's identifier. */
  readonly name: string;
  /** The id that is unique in the project, and stays the same as the project is edited. */
  readonly iid: string;
  /** The world that holds the level. */
  readonly world: LdtkWorld;
  /** The level's rectangle in the world, in pixels with y up. */
  readonly bounds: Rect;
  /** The level's place in a stack of levels. Greater is higher. */
  readonly depth: number;
  /** The values of the level's custom fields, which are known before the level is loaded. */
  readonly properties: TiledProperties;
  /** Loads the level's file and images. Give the result to `createMap`. */
  readonly asset: Asset<LoadedTileMap>;
  readonly #place: LevelPlace;
  readonly #project: ProjectContext;
  readonly #preloaded: LevelContent | undefined;

  /** @internal */
  constructor(place: LevelPlace, world: LdtkWorld, project: ProjectContext, source: LevelSource) {
    const { data } = place;
    this.name = data.name;
    this.iid = data.iid;
    this.world = world;
    this.bounds = place.bounds;
    this.depth = data.depth;
    this.properties = propertiesOf(data.fields);
    this.asset = source.assetOf(data, (content) => new LoadedLevel(this, project, content));
    this.#place = place;
    this.#project = project;
    this.#preloaded = source.preloaded(data);
  }

  /** @internal A `WorldStreamer` shows such a level without waiting for its asset. */
  get _isPreloaded(): boolean {
    return this.#preloaded !== undefined;
  }

  /** The levels that LDtk lists as touching or overlapping this one. In a linear world they are the previous and the next. */
  get neighbors(): readonly LdtkLevel[] {
    return this.#levelsOf(this.#place.neighbors);
  }

  /** The neighbours that lie in one direction. North is up. */
  neighborsTo(direction: LdtkDirection): LdtkLevel[] {
    checkChoice('level.neighborsTo: the direction', direction, Object.values(DIRECTIONS));
    return this.#levelsOf(this.#place.neighbors.filter((each) => each.direction === direction));
  }

  /**
   * Makes a fresh map of the level. It has the level's name, and lies at its place in the world.
   *
   * @param loaded What `asset` loaded. A level that was loaded with the project needs none.
   */
  createMap(loaded?: LoadedTileMap): LdtkMap {
    if (loaded instanceof LoadedLevel && loaded.level === this) return new LdtkMap(loaded);
    if (loaded !== undefined) {
      const given = loaded instanceof LoadedLevel ? `the level ${describe(loaded.level.name)}` : describe(loaded);
      throw new TypeError(
        `level.createMap: expected what the asset of ${describe(this.name)} loads, but got ${given}.`,
      );
    }
    if (this.#preloaded) return new LdtkMap(new LoadedLevel(this, this.#project, this.#preloaded));
    throw new Error(
      `level.createMap: ${describe(this.name)} is not loaded. Add it to "preload", or load level.asset and pass the result.`,
    );
  }

  #levelsOf(neighbors: LdtkLevelData['neighbors']): LdtkLevel[] {
    return [...new Set(neighbors.flatMap(({ levelIid }) => this.#project.findLevel(levelIid) ?? []))];
  }
}
