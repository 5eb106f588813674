import { clamp, lerp } from '../math/scalar.js';

/** The shortest ramp in seconds. Even an instant change takes this long, because a step in a waveform makes a click. */
export const MIN_RAMP_SECONDS = 0.008;

/** Ramps an `AudioParam` linearly. The class tracks the value itself, because not every browser reports it mid-ramp. */
export class ParamRamp {
  #from = 0;
  #to = 0;
  #start = 0;
  #end = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly param: AudioParam,
    value: number,
  ) {
    param.value = this.#from = this.#to = value;
  }

  rampTo(target: number, seconds = 0): void {
    const now = this.context.currentTime;
    const isIdle = now >= this.#end;
    if (isIdle && target === this.#to) return;
    this.#from = isIdle
      ? this.#to
      : lerp(this.#from, this.#to, clamp((now - this.#start) / (this.#end - this.#start), 0, 1));
    this.#to = target;
    this.#start = now;
    this.#end = now + Math.max(seconds, MIN_RAMP_SECONDS);
    // Cancelling drops a ramp in progress entirely, so the value that the ramp has reached must be set again.
    this.param.cancelScheduledValues(now);
    this.param.setValueAtTime(this.#from, now);
    this.param.linearRampToValueAtTime(target, this.#end);
  }
}
