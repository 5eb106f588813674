import { type LoadedTileMap, tileMapAsset } from '../../assets/tile-map-asset.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { samplingOptions } from './image-options.js';

/** The schema of `tileMapAsset`. */
export const tileMapAssetSchema: AssetSchema<LoadedTileMap> = defineAssetSchema('tileMap', {
  extensions: ['.tmx', '.tmj', '.json'],
  options: samplingOptions,
  load: tileMapAsset,
});
