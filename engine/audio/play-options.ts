import {
  checkFunction,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
  throwInvalidNumber,
} from '../checks/checks.js';
import { Sound } from './sound.js';

/** Options for playing a sound. */
export interface PlayOptions {
  /** The volume: 0 is silent and 1, the default, is as recorded. */
  volume?: number;
  /** A second factor of the volume, which fades leave alone. The default is 1. */
  gain?: number;
  /** The stereo position, from -1 (left) to 1 (right). The default is 0. */
  pan?: number;
  /** The playback rate, which changes speed and pitch together. The default is 1. */
  rate?: number;
  /** Whether the sound loops. The default is false for `play` and true for `playMusic`. */
  loop?: boolean;
  /** Seconds to fade in. With `playMusic`, the previous music fades out over the same time. */
  fade?: number;
  /** The group's name: `'effects'` by default, or `'music'` for `playMusic`. A new name creates a group. */
  group?: string;
  /** Runs at the start of the frame in which the sound reaches its end. It does not run for a stopped sound. */
  onEnded?: () => void;
}

/** An entry of `audio.history`: a sound that was started. */
export interface PlayedSound {
  /** The sound's name. */
  readonly name: string;
  /** The value of `app.time` when the sound started, in seconds. */
  readonly time: number;
  /** The name of the sound's group. */
  readonly group: string;
  /** The volume times the gain. */
  readonly volume: number;
  /** The stereo position, from -1 (left) to 1 (right). */
  readonly pan: number;
  /** The playback rate, where 1 is as recorded. */
  readonly rate: number;
  /** Whether the sound was started as a loop. */
  readonly loop: boolean;
  /** Whether the sound's group or the master group was muted. */
  readonly muted: boolean;
}

/** @internal */
export function checkPlay(call: string, sound: Sound, options: PlayOptions): void {
  if (!(sound instanceof Sound))
    throw new TypeError(`${call}: expected a Sound, but got ${describe(sound)}. Load one with soundAsset.`);
  checkKeys(call, options, ['volume', 'gain', 'pan', 'rate', 'loop', 'fade', 'group', 'onEnded']);
  checkNonNegative(`${call}: volume`, options.volume ?? 1);
  checkNonNegative(`${call}: gain`, options.gain ?? 1);
  checkPan(`${call}: pan`, options.pan ?? 0);
  checkPositive(`${call}: rate`, options.rate ?? 1);
  checkNonNegative(`${call}: fade`, options.fade ?? 0);
  checkGroupName(`${call}: group`, options.group ?? '');
  if (options.onEnded !== undefined) checkFunction(`${call}: onEnded`, options.onEnded);
}

/** @internal */
export function checkGroupName(what: string, name: string): void {
  if (typeof name !== 'string')
    throw new TypeError(`${what} must be a name such as "music", but got ${describe(name)}.`);
}

/** @internal */
export function checkPan(what: string, pan: number): number {
  return Number.isFinite(pan) && Math.abs(pan) <= 1 ? pan : throwInvalidNumber(what, 'from -1 to 1', pan);
}
