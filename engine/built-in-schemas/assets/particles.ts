import { type LoadedParticles, particlesAsset } from '../../assets/particles-asset.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { samplingOptions } from './image-options.js';

/** The schema of `particlesAsset`. */
export const particlesAssetSchema: AssetSchema<LoadedParticles> = defineAssetSchema('particles', {
  extensions: ['.plist'],
  options: samplingOptions,
  load: particlesAsset,
});
