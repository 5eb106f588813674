import { audioOf } from '../audio/mixer.js';
import { Sound } from '../audio/sound.js';
import { readValue } from '../core/external-inputs.js';
import { FormatError } from '../formats/common/format-error.js';
import { readSoundInfo } from '../formats/sound/sound-info.js';
import { firstThatLoads } from './alternatives.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { setOrigin } from './asset-origin.js';
import { stemOf } from './urls.js';

/** Samples per second. Most devices run at this rate, so most sounds are resampled only once. */
const SAMPLE_RATE = 48_000;

/** Another encoding of a sound, in the options of its origin. */
export interface SoundFallback {
  readonly url: string;
  /** The URL of the sound's first file. Without it, `url` is relative to that file already. */
  readonly base?: string;
}

/**
 * A WAV, Ogg, MP3, AAC, FLAC or WebM file, decoded in full. `fallbacks` are other encodings of the same sound: the
 * first file that the browser can fetch and decode is used. In Node the sound has its duration but no samples.
 */
export function soundAsset(address: AssetAddress, ...fallbacks: AssetAddress[]): Asset<Sound> {
  return soundAssetOf('soundAsset', [address, ...fallbacks], decode);
}

/** An asset that gives the first of its files that `open` accepts. `call` names the kind, in errors and in the cache. */
export function soundAssetOf(call: string, addresses: readonly AssetAddress[], open: typeof decode): Asset<Sound> {
  for (const each of addresses) checkAddress(call, each);
  const [address] = addresses;
  const name = stemOf(address) ?? 'sound';
  return {
    address,
    _cacheKey: addresses.length > 1 ? undefined : call,
    async read(source) {
      audioOf(source.app); // Create the mixer now, so that a gesture during loading unlocks audio.
      const files = addresses.map((each) => source.resolve(each));
      const sound = await firstThatLoads(files, (file) => open(source, file, name));
      const fallbacks = files.slice(1).map((url): SoundFallback => ({ url, base: files[0] }));
      setOrigin(sound, { type: call.replace('Asset', ''), address: files[0], options: { fallbacks } });
      return sound;
    },
    // A replay uses the recorded duration. Decoders differ by a few milliseconds, which would shift the frame in which
    // a voice ends.
    _onLoaded(sound, app) {
      sound._duration = readValue(app, `sound:${name}`, () => sound.duration);
    },
  };
}

async function decode(source: AssetSource, address: string, name: string): Promise<Sound> {
  const bytes = await source.bytes(address);
  if (typeof OfflineAudioContext === 'undefined')
    return new Sound({ duration: readSoundInfo(bytes, address).duration }, name);
  // An offline context needs no gesture. It gets a copy of the bytes, because decoding detaches the buffer.
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer).catch(() => {
    // The header is read only to explain a failure. It throws a better error if it can, as for an HTML page.
    const { type } = readSoundInfo(bytes, address);
    throw new FormatError(address, `this browser could not decode it as ${type}. Add an MP3 or WAV fallback.`);
  });
  return new Sound(buffer, name);
}
