import { streamedSoundAsset } from '../../assets/streamed-sound-asset.js';
import type { Sound } from '../../audio/sound.js';
import { type AssetSchema, defineAssetSchema } from '../../schema/asset-schema.js';
import { soundAssetSchema, soundSettingsOf } from './sound.js';

/** With this among the `schemas`, any property that takes a sound also takes a streamed one. */
export const streamedSoundAssetSchema: AssetSchema<Sound> = defineAssetSchema('streamedSound', {
  extends: soundAssetSchema,
  ...soundSettingsOf(streamedSoundAsset),
});
