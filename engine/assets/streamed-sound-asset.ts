import { openMedia } from '../audio/media-element.js';
import { Sound } from '../audio/sound.js';
import { StreamedSound } from '../audio/streamed-sound.js';
import { isHidden } from '../browser/focus.js';
import { FormatError } from '../formats/common/format-error.js';
import { readSoundInfo } from '../formats/sound/sound-info.js';
import type { Asset, AssetAddress, AssetSource } from './asset.js';
import { timeoutError, withVersion } from './fetch-file.js';
import { type IdleTimer, IdleTimers } from './idle-timers.js';
import { soundAssetOf } from './sound-asset.js';

/**
 * An asset for long music, which the browser downloads and decodes as it plays. It takes the same files and fallbacks
 * as `soundAsset`. A stream starts a little late and may loop with a short gap, so it does not suit effects.
 */
export function streamedSoundAsset(address: AssetAddress, ...fallbacks: AssetAddress[]): Asset<Sound> {
  return soundAssetOf('streamedSoundAsset', [address, ...fallbacks], openStream);
}

async function openStream(source: AssetSource, address: string, name: string): Promise<Sound> {
  if (typeof Audio === 'undefined' || typeof AudioContext === 'undefined')
    return new Sound({ duration: readSoundInfo(await source.bytes(address), address).duration }, name);
  const onFailed = (reason: string): void => source.app.engineLog.warn(`${address}: the stream stopped: ${reason}.`);
  const soundOf = async (file: string | Blob): Promise<Sound | undefined> => {
    const duration = await readDuration(source, address, file);
    return duration === undefined ? undefined : new StreamedSound({ file, onFailed }, duration, name);
  };
  const direct = await soundOf(withVersion(address, source._version));
  if (direct) return direct;

  // A stream can loop and resume only if the server answers range requests. An element does not say why it failed, either.
  const bytes = await source.bytes(address);
  const { type } = readSoundInfo(bytes, address);
  const mimeType = `audio/${type === 'MP3' ? 'mpeg' : type.toLowerCase()}`;
  const downloaded = await soundOf(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }));
  if (downloaded) return downloaded;
  throw new FormatError(
    address,
    `this browser could not stream it as ${type}. Add an MP3 fallback, or use soundAsset.`,
  );
}

/** Resolves with the duration in seconds, or with undefined if the browser cannot play the file or seek in it. */
async function readDuration(source: AssetSource, address: string, file: string | Blob): Promise<number | undefined> {
  const media = openMedia(file);
  const { element } = media;
  const { timeout = Infinity, _timers: timers = new IdleTimers() } = source;
  let timer: IdleTimer | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = timers.start(new URL(address).host, timeout, () => {
        // A browser may put off all media until a page that opened in the background is first shown.
        if (isHidden(document)) timer?.reset();
        else reject(timeoutError(address, timeout));
      });
      Object.assign(element, { onprogress: () => timer?.reset(), onloadedmetadata: resolve, onerror: resolve });
      source.onUnload(() => reject(new DOMException('The load was cancelled.', 'AbortError')));
    });
    const { duration, seekable } = element;
    return duration < Infinity && seekable.length > 0 && seekable.end(0) > 0 ? duration : undefined;
  } finally {
    element.onprogress = null;
    timer?.stop();
    media.close();
  }
}
