import { asepriteAsset } from '../../assets/aseprite-asset.js';
import { ATLAS_FRAMES, type Atlas } from '../../assets/atlas.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import { atlasAssetSchema } from './atlas.js';
import { resolution, samplingOptions } from './image-options.js';

const names = property.list(property.text(''));

/**
 * The schema of `asepriteAsset`. List it to let any property that takes an atlas or its frames take an Aseprite file
 * too.
 */
export const asepriteAssetSchema: AssetSchema<Atlas> = defineAssetSchema('aseprite', {
  extends: atlasAssetSchema,
  extensions: ['.aseprite', '.ase'],
  options: {
    resolution,
    ...samplingOptions,
    layers: property.optional(names, { description: 'The layers to draw. Unset, they are the visible ones.' }),
    ignoreLayers: property.optional(names),
  },
  frames: ATLAS_FRAMES,
  load: asepriteAsset,
});
