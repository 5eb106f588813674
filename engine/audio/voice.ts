import { checkNonNegative, checkPositive } from '../checks/checks.js';
import { checkPan } from './play-options.js';
import { isOver, isPaused, type Playback } from './playback.js';
import type { Sound } from './sound.js';
import type { VoicePool } from './voice-pool.js';

/** One playback of a sound. Changing a voice that has ended has no effect. */
export class Voice {
  readonly #playback: Playback;
  readonly #pool: VoicePool;

  /** @internal */
  constructor(playback: Playback, pool: VoicePool) {
    this.#playback = playback;
    this.#pool = pool;
  }

  /** The sound that the voice plays. */
  get sound(): Sound {
    return this.#playback.sound;
  }

  /**
   * False while the voice or its group is paused, and after the voice ends. It follows the app's clock, audible or not.
   */
  get isPlaying(): boolean {
    return !isOver(this.#playback) && !isPaused(this.#playback);
  }

  /** Whether the voice has played to its end or was stopped. */
  get isDone(): boolean {
    return isOver(this.#playback);
  }

  /** The position in the sound in seconds, by the app's clock. */
  get position(): number {
    return this.#playback.position;
  }

  /** The volume: 0 is silent and 1 is as recorded. Setting it cancels a fade, except the fade of a `stop`. */
  get volume(): number {
    return this.#playback.volume;
  }

  set volume(volume: number) {
    this.fadeTo(0, checkNonNegative('voice.volume', volume));
  }

  /** A second factor of the volume, which fades leave alone. A positional sound gets it from its distance. */
  get gain(): number {
    return this.#playback.gain;
  }

  set gain(gain: number) {
    this.#playback.gain = checkNonNegative('voice.gain', gain);
    this.#pool.notifyChanged(this.#playback);
  }

  /** The stereo position, from -1 (left) to 1 (right). */
  get pan(): number {
    return this.#playback.pan;
  }

  set pan(pan: number) {
    this.#playback.pan = checkPan('voice.pan', pan);
    this.#pool.notifyChanged(this.#playback);
  }

  /** The playback rate, which changes speed and pitch together: 2 is twice as fast and an octave up. */
  get rate(): number {
    return this.#playback.rate;
  }

  set rate(rate: number) {
    this.#playback.rate = checkPositive('voice.rate', rate);
    this.#pool.notifyChanged(this.#playback);
  }

  /** Whether the voice is paused. A paused voice keeps its position, and its fade pauses too. */
  get paused(): boolean {
    return this.#playback.paused;
  }

  set paused(paused: boolean) {
    this.#playback.paused = paused;
    this.#pool.notifyChanged(this.#playback);
  }

  /** Changes the volume linearly over `seconds`. A volume of 0 is silent, and 1 is as recorded. */
  fadeTo(seconds: number, volume: number): void {
    checkNonNegative('voice.fadeTo: seconds', seconds);
    checkNonNegative('voice.fadeTo: volume', volume);
    if (this.#playback.state === 'playing') this.#pool.fade(this.#playback, volume, seconds);
  }

  /** Ends the voice permanently, after fading out for `fade` seconds. `onEnded` does not run. */
  stop(fade = 0): void {
    this.#pool.stop(this.#playback, checkNonNegative('voice.stop: fade', fade));
  }

  /** @internal */
  get _isEnding(): boolean {
    return this.#playback.state !== 'playing';
  }
}
