import { distanceFieldFontAsset } from '../../assets/distance-field-font-asset.js';
import { DISTANCE_FIELD_TYPES } from '../../formats/font/font-data.js';
import { MAX_RANGE } from '../../renderer/field-paint.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import type { DistanceFieldFont } from '../../text/distance-field-font.js';
import { positive } from '../values/numbers.js';

/** The schema of `distanceFieldFontAsset`. */
export const distanceFieldFontAssetSchema: AssetSchema<DistanceFieldFont> = defineAssetSchema('distanceFieldFont', {
  extensions: ['.fnt', '.xml', '.json'],
  options: {
    range: property.optional(positive(4, { max: MAX_RANGE }), { description: "Unset, it is the file's own." }),
    type: property.optional(property.choice(DISTANCE_FIELD_TYPES)),
  },
  load: distanceFieldFontAsset,
});
