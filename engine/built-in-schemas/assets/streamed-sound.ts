import { streamedSoundAsset } from '../../assets/streamed-sound-asset.js';
import type { Sound } from '../../audio/sound.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { soundAssetSchema, soundSettingsOf } from './sound.js';

/** The schema of `streamedSoundAsset`. List it to let any property that takes a sound take a streamed one too. */
export const streamedSoundAssetSchema: AssetSchema<Sound> = defineAssetSchema('streamedSound', {
  extends: soundAssetSchema,
  ...soundSettingsOf(streamedSoundAsset),
});
