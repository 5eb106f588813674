import type { TextureLike } from '../../gl/texture-region.js';
import type { Property } from '../../schema/property-types.js';
import { atlasAssetSchema } from './atlas.js';
import { textureAssetSchema } from './texture.js';

/** A property that holds a whole image or a frame of an atlas. It has no default. */
export const textureProperty: Property<TextureLike> = {
  kind: 'asset',
  schemas: [textureAssetSchema, atlasAssetSchema],
  takesFrames: true,
};
