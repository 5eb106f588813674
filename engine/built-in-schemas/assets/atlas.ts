import { ATLAS_FRAMES, type Atlas } from '../../assets/atlas.js';
import { atlasAsset } from '../../assets/atlas-asset.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import { resolution, samplingOptions } from './image-options.js';

/** The schema of `atlasAsset`. */
export const atlasAssetSchema: AssetSchema<Atlas> = defineAssetSchema('atlas', {
  extensions: ['.json', '.plist', '.xml', '.atlas'],
  options: { resolution, ...samplingOptions, premultiplied: property.optional(property.boolean(true)) },
  frames: ATLAS_FRAMES,
  load: atlasAsset,
});
