import { checkNonNegative, describe, throwInvalidNumber } from '../checks/checks.js';
import type { Playback } from './playback.js';
import { BufferPlayer, type Player } from './player.js';

/** Raw audio samples, such as a program might compute. */
export interface SoundSamples {
  /** One array for mono, or two for left and right. Samples run from -1 to 1. */
  readonly channels: readonly Float32Array[];
  /** Samples per second, from 8,000 to 96,000. */
  readonly sampleRate: number;
}

/** Raw samples, a decoded `AudioBuffer`, or silence with a duration in seconds. */
export type SoundSource = SoundSamples | AudioBuffer | { readonly duration: number };

/** Audio data to play. A sound needs no audio device, and any number of voices and apps can share it. */
export class Sound {
  /**
   * The name shown in `audio.history`. A loaded sound is named after its file, without the folder and the extension.
   */
  readonly name: string;
  /** @internal A replay overwrites the duration with the recorded one. */
  _duration = 0;
  #source: SoundSource;

  constructor(source: SoundSource, name = 'sound') {
    if (typeof source !== 'object' || source === null || !('channels' in source || 'duration' in source)) {
      throw new TypeError(
        `Sound: expected { channels, sampleRate } or an AudioBuffer, but got ${describe(source)}. Load a file with soundAsset.`,
      );
    }
    this.name = name;
    this._duration = 'channels' in source ? durationOf(source) : checkNonNegative('Sound: duration', source.duration);
    this.#source = source;
  }

  /** The duration in seconds, at a rate of 1. */
  get duration(): number {
    return this._duration;
  }

  /** @internal Returns undefined for silence. */
  _createPlayer(context: AudioContext, playback: Playback): Player | undefined {
    if ('channels' in this.#source) {
      const { channels, sampleRate } = this.#source;
      const buffer = context.createBuffer(channels.length, channels[0].length, sampleRate);
      for (const [index, samples] of channels.entries()) buffer.getChannelData(index).set(samples);
      this.#source = buffer;
    }
    return 'getChannelData' in this.#source ? new BufferPlayer(context, playback, this.#source) : undefined;
  }
}

function durationOf({ channels, sampleRate }: SoundSamples): number {
  if (!(sampleRate >= 8000 && sampleRate <= 96000))
    throwInvalidNumber('Sound: sampleRate', 'from 8000 to 96000', sampleRate);
  const length = channels?.[0]?.length;
  if (!length || channels.length > 2 || channels.some((samples) => samples?.length !== length))
    throw new RangeError('Sound: channels must be one or two Float32Arrays of the same length, above 0.');
  return length / sampleRate;
}
