import { MIN_RAMP_SECONDS, ParamRamp } from './param-ramp.js';
import { type Playback, wrapPosition } from './playback.js';

/** The Web Audio nodes of one voice. They exist from when the voice starts to sound until it ends or is paused. */
export class Channel {
  readonly #context: BaseAudioContext;
  readonly #playback: Playback;
  readonly #source: AudioBufferSourceNode;
  readonly #panner: StereoPannerNode;
  readonly #volume: ParamRamp;
  readonly #pan: ParamRamp;
  /** The position in the sound, and the context's time, when the rate was last set. Both are in seconds. */
  #offset = 0;
  #offsetTime = 0;
  #rate = 1;

  constructor(output: AudioNode, playback: Playback, buffer: AudioBuffer, offset: number) {
    const { context } = output;
    const gain = context.createGain();
    this.#context = context;
    this.#playback = playback;
    this.#panner = context.createStereoPanner();
    this.#source = Object.assign(context.createBufferSource(), { buffer, loop: playback.loop });
    this.#source.onended = () => this.#panner.disconnect();
    this.#source.connect(gain).connect(this.#panner).connect(output);
    // Starting part-way through a sound would click, so the volume ramps up from silence.
    this.#volume = new ParamRamp(context, gain.gain, offset > 0 && playback.fadeLeft === 0 ? 0 : playback.volume);
    this.#pan = new ParamRamp(context, this.#panner.pan, playback.pan);
    this.#offset = offset;
    this.#offsetTime = context.currentTime;
    this.update();
    this.#source.start(0, offset);
  }

  /** The position in the sound in seconds, by the audio context's clock. */
  get position(): number {
    return wrapPosition(this.#playback, this.#offset + (this.#context.currentTime - this.#offsetTime) * this.#rate);
  }

  update(): void {
    const { target, fadeLeft, pan, rate } = this.#playback;
    this.#volume.rampTo(target, fadeLeft);
    this.#pan.rampTo(pan);
    if (rate === this.#rate) return;
    this.#offset = this.position;
    this.#offsetTime = this.#context.currentTime;
    this.#source.playbackRate.value = this.#rate = rate;
  }

  stop(): void {
    this.#volume.rampTo(0);
    this.#source.stop(this.#context.currentTime + MIN_RAMP_SECONDS);
    // A suspended context would play the rest of the fade when it resumes.
    if (this.#context.state !== 'running') this.#panner.disconnect();
  }
}
