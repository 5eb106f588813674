import { audioOf } from '../audio/mixer.js';
import { Sound } from '../audio/sound.js';
import { FormatError } from '../formats/common/format-error.js';
import { readSoundInfo } from '../formats/sound/sound-info.js';
import { firstThatLoads } from './alternatives.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { stemOf } from './urls.js';

/** Samples each second. Most devices run at this, so most sounds are resampled only once. */
const SAMPLE_RATE = 48_000;

/**
 * A WAV, Ogg, MP3, AAC, FLAC or WebM file, decoded whole. Further addresses are other encodings of the same sound: the
 * first that this browser can fetch and decode is used. In Node it has its duration and no samples.
 */
export function soundAsset(address: AssetAddress, ...fallbacks: AssetAddress[]): Asset<Sound> {
  for (const each of [address, ...fallbacks]) checkAddress('soundAsset', each);
  const name = stemOf(address) ?? 'sound';
  return {
    address,
    _cacheKey: fallbacks.length > 0 ? undefined : 'sound',
    async read(source) {
      audioOf(source.app); // So that a gesture during the loading unlocks it.
      const files = [address, ...fallbacks].map((each) => source.resolve(each));
      return firstThatLoads(files, (file) => decode(source, file, name));
    },
    // Decoders differ by a few milliseconds, which would move the frame in which a voice ends.
    _onLoaded(sound, { _externalInputs: _witness }) {
      if (_witness) sound._duration = _witness.readValue(`sound:${name}`, () => sound.duration);
    },
  };
}

async function decode(source: AssetSource, address: string, name: string): Promise<Sound> {
  const bytes = await source.bytes(address);
  if (typeof OfflineAudioContext === 'undefined')
    return new Sound({ duration: readSoundInfo(bytes, address).duration }, name);
  // An offline context needs no gesture. It gets a copy, because decoding takes the buffer away.
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer).catch(() => {
    // The header only explains the failure: it throws if it knows more, such as that the file is an HTML page.
    const { type } = readSoundInfo(bytes, address);
    throw new FormatError(address, `this browser could not decode it as ${type}. Add an MP3 or WAV fallback.`);
  });
  return new Sound(buffer, name);
}
