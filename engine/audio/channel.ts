import { ParamRamp } from './param-ramp.js';
import type { Playback } from './playback.js';
import type { Player } from './player.js';

/** The Web Audio nodes of one voice. They exist from when the voice starts to sound until it ends or is paused. */
export class Channel {
  readonly #playback: Playback;
  readonly #panner: StereoPannerNode;
  readonly #volume: ParamRamp;
  readonly #gain: ParamRamp;
  readonly #pan: ParamRamp;

  constructor(
    output: AudioNode,
    playback: Playback,
    readonly player: Player,
    offset: number,
  ) {
    const { context } = output;
    const [volume, gain] = [context.createGain(), context.createGain()];
    this.#playback = playback;
    this.#panner = context.createStereoPanner();
    player.node.connect(volume).connect(gain).connect(this.#panner).connect(output);
    // Starting part-way through a sound would click, so the volume ramps up from silence.
    this.#volume = new ParamRamp(context, volume.gain, offset > 0 && playback.fadeLeft === 0 ? 0 : playback.volume);
    this.#gain = new ParamRamp(context, gain.gain, playback.gain);
    this.#pan = new ParamRamp(context, this.#panner.pan, playback.pan);
    this.update();
    player.start(offset, () => this.#panner.disconnect());
  }

  update(): void {
    const { target, fadeLeft, gain, pan, rate } = this.#playback;
    this.#volume.rampTo(target, fadeLeft);
    this.#gain.rampTo(gain);
    this.#pan.rampTo(pan);
    this.player.setRate(rate);
  }

  stop(): void {
    this.#volume.rampTo(0);
    this.player.stop();
    // A suspended context would play the rest of the fade when it resumes.
    if (this.#panner.context.state !== 'running') this.#panner.disconnect();
  }
}
