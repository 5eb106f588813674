import { audioOf } from '../audio/mixer.js';
import { checkPlay } from '../audio/play-options.js';
import type { Sound } from '../audio/sound.js';
import type { Voice } from '../audio/voice.js';
import { checkKeys, checkNonNegative, checkPositive } from '../checks/checks.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { PlacedEmitter } from './emitter-voices.js';
import { checkRange, type SoundRange } from './placement.js';
import { applyPlacement, LOOP_FADE, soundsOf } from './scene-sounds.js';
import { requestFrameFor, SoundComponent } from './sound-listener.js';

/** Options for a `SoundEmitter`. */
export interface SoundEmitterOptions extends SoundRange {
  /** The volume within `minDistance`: 0 is silent and 1, the default, is as recorded. */
  volume?: number;
  /** The playback rate, which changes speed and pitch together. 1 by default. */
  rate?: number;
  /** The mixer's group. `'effects'` by default. */
  group?: string;
}

/** Loops a sound at its node, as a fire or a river does, while it is enabled, in range and in an attached scene. */
export class SoundEmitter extends SoundComponent {
  /** The sound that loops. */
  readonly sound: Sound;
  /** The name of the mixer's group. */
  readonly group: string;
  #volume = 1;
  #rate = 1;
  #range: SoundRange;
  #voice: Voice | undefined;
  #scene: SceneLayer | undefined;
  readonly #placed: PlacedEmitter = { emitter: this, gain: 0, pan: 0, setAudible: (isSo) => this.#setAudible(isSo) };

  constructor(sound: Sound, options: SoundEmitterOptions = {}) {
    super();
    checkKeys('SoundEmitter', options, ['volume', 'rate', 'group', 'minDistance', 'maxDistance']);
    checkRange('SoundEmitter', options);
    const { volume = 1, rate = 1, group = 'effects', minDistance, maxDistance } = options;
    checkPlay('SoundEmitter', sound, { volume, rate, group });
    this.sound = sound;
    this.group = group;
    this.#volume = volume;
    this.#rate = rate;
    this.#range = { minDistance, maxDistance };
  }

  /** The voice that is playing. Undefined while the emitter is silent. */
  get voice(): Voice | undefined {
    return this.#voice;
  }

  /** The volume within `minDistance`. 1, the default, is as recorded. */
  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.#volume = checkNonNegative('emitter.volume', volume);
    if (this.#voice) this.#voice.volume = volume;
    else requestFrameFor(this); // It may now be among the loudest.
  }

  /** Speed and pitch together. 1 by default. */
  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#rate = checkPositive('emitter.rate', rate);
    if (this.#voice) this.#voice.rate = rate;
  }

  /** Within this many world units the sound has its full volume. Undefined means the default of `SoundRange`. */
  get minDistance(): number | undefined {
    return this.#range.minDistance;
  }

  set minDistance(minDistance: number | undefined) {
    this.#setRange({ minDistance });
  }

  /** From this many world units on the sound is silent. Undefined means the default of `SoundRange`. */
  get maxDistance(): number | undefined {
    return this.#range.maxDistance;
  }

  set maxDistance(maxDistance: number | undefined) {
    this.#setRange({ maxDistance });
  }

  override onEnter(): void {
    this.#scene = this.node.scene as SceneLayer;
    soundsOf(this.#scene).emitters.add(this.#placed);
    requestFrameFor(this);
  }

  override onExit(): void {
    if (this.#scene) soundsOf(this.#scene).removeEmitter(this.#placed);
    this.#scene = undefined;
  }

  #setRange(change: SoundRange): void {
    checkRange('SoundEmitter', change);
    this.#range = { ...this.#range, ...change };
    requestFrameFor(this);
  }

  #setAudible(isAudible: boolean): void {
    const { gain, pan } = this.#placed;
    if (!isAudible || !this.#scene) {
      this.#voice?.stop(LOOP_FADE);
      this.#voice = undefined;
    } else if (this.#voice?.isDone === false) applyPlacement(this.#voice, this.#placed);
    else {
      const options = { volume: this.#volume, rate: this.#rate, group: this.group, loop: true, fade: LOOP_FADE };
      this.#voice = audioOf(this.#scene.app).play(this.sound, { ...options, gain, pan });
    }
  }
}
