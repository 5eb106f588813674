import type { TiledLayerData, TiledMapData, TiledObjectData } from '../formats/tiled/tiled-data.js';
import type { Grid } from './grid.js';
import type { MapLayer } from './map-layer.js';
import type { MapObject } from './map-object.js';
import type { ObjectLayer } from './object-layer.js';
import type { TileCatalog } from './tile-catalog.js';

/** What the layers and objects of one map share. */
export interface MapContext {
  readonly data: TiledMapData;
  readonly grid: Grid;
  readonly tiles: TileCatalog;
  /** Seconds into the tiles' animations. */
  time: number;
  /** The value of `time` before its latest change. */
  previousTime: number;
  /** Makes a layer's objects, where they are of a subclass. */
  readonly createObject?: (layer: ObjectLayer, data: TiledObjectData) => MapObject;
}

/** Makes the tiles and layers of one map that comes from another editor than Tiled. */
export interface MapBuilder {
  readonly tiles: TileCatalog;
  createLayer(map: MapContext, layer: TiledLayerData): MapLayer;
}

/** What such an editor's loader adds to a loaded map. */
export interface BuilderSource {
  /** @internal */
  _createBuilder?(): MapBuilder;
}
