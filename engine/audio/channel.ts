import { DECLICK, ParamRamp } from './param-ramp.js';
import { type Playback, wrapPosition } from './playback.js';

/** The Web Audio nodes of one voice, from when it sounds until it ends or is paused. */
export class Channel {
  readonly #context: BaseAudioContext;
  readonly #playback: Playback;
  readonly #source: AudioBufferSourceNode;
  readonly #panner: StereoPannerNode;
  readonly #volume: ParamRamp;
  readonly #pan: ParamRamp;
  /** The place in the sound, and the context's time, when the rate was last set. */
  #offset = 0;
  #since = 0;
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
    // Joining part-way through would click, so it rises from silence.
    this.#volume = new ParamRamp(context, gain.gain, offset > 0 && playback.fadeLeft === 0 ? 0 : playback.volume);
    this.#pan = new ParamRamp(context, this.#panner.pan, playback.pan);
    this.#offset = offset;
    this.#since = context.currentTime;
    this.update();
    this.#source.start(0, offset);
  }

  /** Seconds into the sound, by the device's clock. */
  get position(): number {
    return wrapPosition(this.#playback, this.#offset + (this.#context.currentTime - this.#since) * this.#rate);
  }

  update(): void {
    const { target, fadeLeft, pan, rate } = this.#playback;
    this.#volume.to(target, fadeLeft);
    this.#pan.to(pan);
    if (rate === this.#rate) return;
    this.#offset = this.position;
    this.#since = this.#context.currentTime;
    this.#source.playbackRate.value = this.#rate = rate;
  }

  stop(): void {
    this.#volume.to(0);
    this.#source.stop(this.#context.currentTime + DECLICK);
    // A context that stands still would play the last moment of it on waking.
    if (this.#context.state !== 'running') this.#panner.disconnect();
  }
}
