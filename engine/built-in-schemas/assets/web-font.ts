import { webFontAsset } from '../../assets/web-font-asset.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import type { Font } from '../../text/font.js';

export const fontWeight = property.number(400, { min: 1, max: 1000, description: '400 is regular, and 700 is bold.' });

/** The schema of `webFontAsset`. */
export const webFontAssetSchema: AssetSchema<Font> = defineAssetSchema('webFont', {
  extensions: ['.woff2', '.woff', '.ttf', '.otf'],
  options: {
    family: property.optional(property.text('sans-serif'), { description: "The font's CSS name on the page." }),
    weight: fontWeight,
    italic: property.boolean(false),
  },
  load: webFontAsset,
});
