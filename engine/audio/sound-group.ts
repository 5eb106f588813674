import { checkNonNegative } from '../checks/checks.js';
import type { Bus } from './playback.js';
import type { VoicePool } from './voice-pool.js';

/** Voices that are turned down, muted, paused and stopped together. It applies to those that start later too. */
export class SoundGroup {
  /** @internal */
  readonly _bus: Bus;
  readonly #playlist: VoicePool;

  /** @internal */
  constructor(playlist: VoicePool, parent?: SoundGroup) {
    this._bus = { parent: parent?._bus, volume: 1, muted: false, paused: false };
    this.#playlist = playlist;
  }

  /** Multiplies the volume of each voice. 1 by default. */
  get volume(): number {
    return this._bus.volume;
  }

  set volume(volume: number) {
    this._bus.volume = checkNonNegative('group.volume', volume);
    this.#playlist.speaker?.followBus(this._bus);
  }

  /** Muted voices play on unheard, and `volume` keeps its value. */
  get muted(): boolean {
    return this._bus.muted;
  }

  set muted(muted: boolean) {
    this._bus.muted = muted;
    this.#playlist.speaker?.followBus(this._bus);
  }

  /** Paused voices keep their places. */
  get paused(): boolean {
    return this._bus.paused;
  }

  set paused(paused: boolean) {
    this._bus.paused = paused;
    for (const playback of this.#playlist.under(this._bus)) this.#playlist.changed(playback);
  }

  /** How many of its voices have not ended. */
  get voiceCount(): number {
    return this.#playlist.under(this._bus).length;
  }

  /** Stops each of its voices, after fading out for that many seconds. */
  stop(fade = 0): void {
    checkNonNegative('group.stop: fade', fade);
    for (const playback of this.#playlist.under(this._bus)) this.#playlist.stop(playback, fade);
  }
}
