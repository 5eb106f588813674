import type { TiledMapData } from '../formats/tiled/tiled-data.js';
import type { Grid } from './grid.js';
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
}
