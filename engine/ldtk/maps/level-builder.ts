import type { LoadedTileMap } from '../../assets/tile-map-asset.js';
import type { LdtkData, LdtkTilesetData } from '../../formats/ldtk/ldtk-data.js';
import type { TiledLayerData, TiledMapData } from '../../formats/tiled/tiled-data.js';
import type { Texture } from '../../gl/texture.js';
import type { BuilderSource, MapBuilder, MapContext } from '../../tilemap/map-context.js';
import { MapLayer } from '../../tilemap/map-layer.js';
import { ObjectLayer } from '../../tilemap/object-layer.js';
import { showBackground } from './background.js';
import { LdtkEntity } from './ldtk-entity.js';
import type { LdtkLevel } from './ldtk-level.js';
import { LdtkTileLayer } from './ldtk-tile-layer.js';
import { describeLevel, type EntityObjectData, type FullLevel } from './level-data.js';
import { LevelTiles } from './level-tiles.js';
import { type LevelTileset, tilesetsOf } from './level-tilesets.js';

/** What a loader has read for one level. */
export interface LevelContent {
  readonly data: FullLevel;
  /** The textures, by the URL of their image. */
  readonly textures: ReadonlyMap<string, Texture>;
  /** The key in `textures` of each tileset that is loaded. */
  readonly sheets: ReadonlyMap<LdtkTilesetData, string>;
}

/** What a level needs of its project. */
export interface ProjectContext {
  readonly data: LdtkData;
  findLevel(iid: string): LdtkLevel | undefined;
}

/** A level's content, in the form that a `TileMap` is made from. Any number of maps may share it. */
export class LoadedLevel implements LoadedTileMap, BuilderSource {
  readonly data: TiledMapData;
  readonly textures: ReadonlyMap<string, Texture>;
  readonly source: FullLevel;
  readonly tilesets: readonly LevelTileset[];

  constructor(
    readonly level: LdtkLevel,
    readonly project: ProjectContext,
    { data, textures, sheets }: LevelContent,
  ) {
    this.source = data;
    this.textures = textures;
    this.tilesets = tilesetsOf(project.data.tilesets, data.layers, (tileset) => sheets.get(tileset));
    this.data = describeLevel(data, project.data.gridSize, this.tilesets);
  }

  _createBuilder(): LevelBuilder {
    return new LevelBuilder(this);
  }
}

/** Makes the tiles, layers and entities of one map. */
export class LevelBuilder implements MapBuilder {
  readonly tiles: LevelTiles;
  readonly level: LdtkLevel;
  /** The map's entities, by iid. */
  readonly entities = new Map<string, LdtkEntity>();
  readonly #loaded: LoadedLevel;

  constructor(loaded: LoadedLevel) {
    this.tiles = new LevelTiles(loaded.data, loaded.textures, loaded.tilesets);
    this.level = loaded.level;
    this.#loaded = loaded;
  }

  findLevel(iid: string): LdtkLevel | undefined {
    return this.#loaded.project.findLevel(iid);
  }

  createLayer(map: MapContext, layer: TiledLayerData): MapLayer {
    const { source } = this.#loaded;
    if (layer.kind === 'tile') return new LdtkTileLayer(map, layer, source.layers[layer.id - 1], this.tiles);
    if (layer.kind !== 'object') return showBackground(new MapLayer(map, layer, undefined), source);
    const createObject: MapContext['createObject'] = (owner, data) => {
      const entity = new LdtkEntity(owner, data as EntityObjectData, this);
      if (entity.iid) this.entities.set(entity.iid, entity);
      return entity;
    };
    return new ObjectLayer({ ...map, createObject }, layer, undefined);
  }
}
