import { textureAsset } from '../../assets/texture-asset.js';
import type { Texture } from '../../gl/texture.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { resolution, samplingOptions } from './image-options.js';

/** The schema of `textureAsset`. */
export const textureAssetSchema: AssetSchema<Texture> = defineAssetSchema('texture', {
  extensions: ['.png', '.jpg', '.jpeg', '.webp', '.gif', '.avif', '.bmp', '.svg'],
  options: { resolution, ...samplingOptions },
  load: textureAsset,
});
