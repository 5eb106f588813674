import { checkFunction, checkKeys, checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import { Sound } from './sound.js';
import { checkPan } from './voice.js';

/** How to play a sound. */
export interface PlayOptions {
  /** 0 is silent and 1, the default, is as recorded. */
  volume?: number;
  /** From -1, all left, to 1, all right. 0 by default. */
  pan?: number;
  /** Speed and pitch together. 1 by default. */
  rate?: number;
  /** Off by default, but on for `playMusic`. */
  loop?: boolean;
  /** Seconds to fade in. For `playMusic`, the music before fades out meanwhile. */
  fade?: number;
  /** `'effects'` by default, or `'music'` for `playMusic`. A new name makes a new group. */
  group?: string;
  /** Runs at the start of the frame in which it has played to its end. Stopping it does not count. */
  onEnded?: () => void;
}

/** A sound that was started, as `audio.history` keeps it. */
export interface PlayedSound {
  readonly name: string;
  /** `app.time` when it started, in seconds. */
  readonly time: number;
  readonly group: string;
  readonly volume: number;
  readonly pan: number;
  readonly rate: number;
  readonly loop: boolean;
  /** Whether its group or the master was muted. */
  readonly muted: boolean;
}

/** @internal */
export function checkPlay(call: string, sound: Sound, options: PlayOptions): void {
  if (!(sound instanceof Sound))
    throw new TypeError(`${call}: expected a Sound, but got ${describe(sound)}. Load one with soundAsset.`);
  checkKeys(call, options, ['volume', 'pan', 'rate', 'loop', 'fade', 'group', 'onEnded']);
  checkNonNegative(`${call}: volume`, options.volume ?? 1);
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
