import { clamp, lerp } from '../math/scalar.js';

/** Seconds. Even an instant change takes this long, because a step in a waveform is heard as a click. */
export const DECLICK = 0.008;

/** Moves an `AudioParam` in straight lines. It keeps its own account, as not every browser reports a moving value. */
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

  to(target: number, seconds = 0): void {
    const now = this.context.currentTime;
    const isStill = now >= this.#end;
    if (isStill && target === this.#to) return;
    this.#from = isStill
      ? this.#to
      : lerp(this.#from, this.#to, clamp((now - this.#start) / (this.#end - this.#start), 0, 1));
    this.#to = target;
    this.#start = now;
    this.#end = now + Math.max(seconds, DECLICK);
    // Cancelling drops the whole of a ramp under way, so the value that it has reached is set again.
    this.param.cancelScheduledValues(now);
    this.param.setValueAtTime(this.#from, now);
    this.param.linearRampToValueAtTime(target, this.#end);
  }
}
