import { checkNonNegative, checkPositive, throwInvalidNumber } from '../checks/checks.js';
import { isHeld, isOver, type Playback } from './playback.js';
import type { Sound } from './sound.js';
import type { VoicePool } from './voice-pool.js';

/** One playing of a sound. Once it has ended, changing it does nothing. */
export class Voice {
  readonly #playback: Playback;
  readonly #playlist: VoicePool;

  /** @internal */
  constructor(playback: Playback, playlist: VoicePool) {
    this.#playback = playback;
    this.#playlist = playlist;
  }

  get sound(): Sound {
    return this.#playback.sound;
  }

  /** False while it or its group is paused, and once it has ended. It goes by the app's clock, heard or not. */
  get isPlaying(): boolean {
    return !isOver(this.#playback) && !isHeld(this.#playback);
  }

  /** Whether it has played to its end or been stopped. */
  get isDone(): boolean {
    return isOver(this.#playback);
  }

  /** Seconds into the sound, by the app's clock. */
  get position(): number {
    return this.#playback.position;
  }

  /** 0 is silent and 1 is as recorded. Setting it ends a fade, but not the fade of a `stop`. */
  get volume(): number {
    return this.#playback.volume;
  }

  set volume(volume: number) {
    this.fadeTo(0, checkNonNegative('voice.volume', volume));
  }

  /** From -1, all left, to 1, all right. */
  get pan(): number {
    return this.#playback.pan;
  }

  set pan(pan: number) {
    this.#playback.pan = checkPan('voice.pan', pan);
    this.#playlist.changed(this.#playback);
  }

  /** Speed and pitch together: 2 is twice as fast and an octave up. */
  get rate(): number {
    return this.#playback.rate;
  }

  set rate(rate: number) {
    this.#playback.rate = checkPositive('voice.rate', rate);
    this.#playlist.changed(this.#playback);
  }

  /** A paused voice keeps its place, and its fade waits too. */
  get paused(): boolean {
    return this.#playback.paused;
  }

  set paused(paused: boolean) {
    this.#playback.paused = paused;
    this.#playlist.changed(this.#playback);
  }

  /** Moves the volume in a straight line. */
  fadeTo(seconds: number, volume: number): void {
    checkNonNegative('voice.fadeTo: seconds', seconds);
    checkNonNegative('voice.fadeTo: volume', volume);
    if (this.#playback.state === 'playing') this.#playlist.fade(this.#playback, volume, seconds);
  }

  /** Ends it for good, after fading out for that many seconds. `onEnded` does not run. */
  stop(fade = 0): void {
    this.#playlist.stop(this.#playback, checkNonNegative('voice.stop: fade', fade));
  }

  /** @internal */
  get _isEnding(): boolean {
    return this.#playback.state !== 'playing';
  }
}

/** @internal */
export function checkPan(what: string, pan: number): number {
  return Number.isFinite(pan) && Math.abs(pan) <= 1 ? pan : throwInvalidNumber(what, 'from -1 to 1', pan);
}
