import { checkNonNegative } from '../checks/checks.js';
import type { Bus } from './playback.js';
import type { VoicePool } from './voice-pool.js';

/**
 * Voices that are turned down, muted, paused and stopped together. The settings also apply to voices that start later.
 */
export class SoundGroup {
  /** @internal */
  readonly _bus: Bus;
  readonly #pool: VoicePool;

  /** @internal */
  constructor(pool: VoicePool, parent?: SoundGroup) {
    this._bus = { parent: parent?._bus, volume: 1, muted: false, paused: false };
    this.#pool = pool;
  }

  /** Multiplies the volume of each voice in the group. The default is 1. */
  get volume(): number {
    return this._bus.volume;
  }

  set volume(volume: number) {
    this._bus.volume = checkNonNegative('group.volume', volume);
    this.#pool.backend?.syncBus(this._bus);
  }

  /** Whether the group is muted. Muted voices keep playing silently, and `volume` keeps its value. */
  get muted(): boolean {
    return this._bus.muted;
  }

  set muted(muted: boolean) {
    this._bus.muted = muted;
    this.#pool.backend?.syncBus(this._bus);
  }

  /** Whether the group is paused. Paused voices keep their positions. */
  get paused(): boolean {
    return this._bus.paused;
  }

  set paused(paused: boolean) {
    this._bus.paused = paused;
    for (const playback of this.#pool.voicesOf(this._bus)) this.#pool.notifyChanged(playback);
  }

  /** The number of voices in the group that have not ended. */
  get voiceCount(): number {
    return this.#pool.voicesOf(this._bus).length;
  }

  /** Stops every voice in the group, after fading out for `fade` seconds. */
  stop(fade = 0): void {
    checkNonNegative('group.stop: fade', fade);
    for (const playback of this.#pool.voicesOf(this._bus)) this.#pool.stop(playback, fade);
  }
}
