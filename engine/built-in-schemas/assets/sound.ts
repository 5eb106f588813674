import { type SoundFallback, soundAsset } from '../../assets/sound-asset.js';
import type { Sound } from '../../audio/sound.js';
import { resolveUrl } from '../../formats/common/paths.js';
import { relativeAddress } from '../../scene-files/addresses.js';
import { type AssetSchema, type AssetSchemaOptions, defineAssetSchema } from '../../schema/asset-schema.js';
import { property } from '../../schema/property.js';

/** A fallback is stored relative to the sound's first file, so that it stays right wherever the scene file lies. */
const fallback = property.converted(property.text(''), {
  fromStored: (url): SoundFallback => ({ url }),
  toStored: ({ url, base }) => (base ? relativeAddress(base, url) : url),
});

const options = { fallbacks: property.list(fallback, { description: 'Other encodings, relative to the first file.' }) };

/** The settings of the asset schema of a sound that `assetOf` loads. */
export const soundSettingsOf = (assetOf: typeof soundAsset): AssetSchemaOptions<Sound, typeof options> => ({
  extensions: ['.mp3', '.ogg', '.wav', '.m4a', '.aac', '.flac', '.opus', '.webm'],
  options,
  load: (address, { fallbacks }) => assetOf(address, ...fallbacks.map(({ url }) => resolveUrl(address, url))),
});

/** The schema of `soundAsset`, for a property that holds a sound. */
export const soundAssetSchema: AssetSchema<Sound> = defineAssetSchema('sound', soundSettingsOf(soundAsset));
