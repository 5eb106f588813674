import { MIN_RAMP_SECONDS } from './param-ramp.js';
import { type Playback, wrapPosition } from './playback.js';

/** What produces one voice's samples, from when the voice starts to sound until it ends or is paused. */
export interface Player {
  readonly node: AudioNode;
  /** The position in the sound in seconds, by what is heard. */
  readonly position: number;
  setRate(rate: number): void;
  /** Starts at `offset` seconds into the sound. `onEnded` runs when the player has fallen silent for good. */
  start(offset: number, onEnded: () => void): void;
  /** Stops after the shortest ramp. */
  stop(): void;
  /** The voice has ended by the app's clock, so nothing will call the player again. */
  finish?(): void;
}

/** Plays samples that were decoded whole. */
export class BufferPlayer implements Player {
  readonly node: AudioBufferSourceNode;
  /** The position in the sound, and the context's time, when the rate was last set. Both are in seconds. */
  #offset = 0;
  #offsetTime = 0;
  #rate = 1;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly playback: Playback,
    buffer: AudioBuffer,
  ) {
    this.node = Object.assign(context.createBufferSource(), { buffer, loop: playback.loop });
  }

  get position(): number {
    return wrapPosition(this.playback, this.#offset + (this.context.currentTime - this.#offsetTime) * this.#rate);
  }

  setRate(rate: number): void {
    if (rate === this.#rate) return;
    this.#offset = this.position;
    this.#offsetTime = this.context.currentTime;
    this.node.playbackRate.value = this.#rate = rate;
  }

  start(offset: number, onEnded: () => void): void {
    this.#offset = offset;
    this.#offsetTime = this.context.currentTime;
    this.node.onended = onEnded;
    this.node.start(0, offset);
  }

  stop(): void {
    this.node.stop(this.context.currentTime + MIN_RAMP_SECONDS);
  }
}
