import { bitmapFontAsset } from '../../assets/bitmap-font-asset.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import type { BitmapFont } from '../../text/bitmap-font.js';
import { samplingOptions } from './image-options.js';

/** The schema of `bitmapFontAsset`. */
export const bitmapFontAssetSchema: AssetSchema<BitmapFont> = defineAssetSchema('bitmapFont', {
  extensions: ['.fnt', '.xml', '.json'],
  options: samplingOptions,
  load: bitmapFontAsset,
});
