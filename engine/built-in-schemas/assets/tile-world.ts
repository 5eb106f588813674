import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import type { TileWorld } from '../../tilemap/tile-world.js';
import { tileWorldAsset } from '../../tilemap/tile-world-asset.js';
import { samplingOptions } from './image-options.js';

/** The schema of `tileWorldAsset`. */
export const tileWorldAssetSchema: AssetSchema<TileWorld> = defineAssetSchema('tileWorld', {
  extensions: ['.world'],
  options: {
    ...samplingOptions,
    fileNames: property.optional(property.list(property.text('')), {
      description: 'The files beside the world, for its patterns to match.',
    }),
  },
  load: tileWorldAsset,
});
