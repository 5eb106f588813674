import { asepriteAsset } from '../../assets/aseprite-asset.js';
import { LEVEL_FRAMES, ldtkAsset } from '../../ldtk/ldtk-asset.js';
import type { LdtkProject } from '../../ldtk/maps/ldtk-project.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';
import { samplingOptions } from './image-options.js';

/** The schema of `ldtkAsset`. A project's levels are its frames. */
export const ldtkAssetSchema: AssetSchema<LdtkProject> = defineAssetSchema('ldtk', {
  extensions: ['.ldtk'],
  options: {
    ...samplingOptions,
    preload: property.optional(property.list(property.text('')), {
      description: 'The levels to load with the project. Unset, all of them load.',
    }),
  },
  frames: LEVEL_FRAMES,
  load: (address, options) => ldtkAsset(address, { ...options, aseprite: asepriteAsset }),
});
