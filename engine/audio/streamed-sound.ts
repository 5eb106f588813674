import { Cleanup } from '../browser/cleanup.js';
import { clamp } from '../math/scalar.js';
import { GESTURES } from './audio-context-owner.js';
import { openMedia } from './media-element.js';
import type { Playback } from './playback.js';
import type { Player } from './player.js';
import { Sound } from './sound.js';

/** Browsers refuse or mute a media element at rates outside these. */
const [MIN_RATE, MAX_RATE] = [0.25, 4];
/** Milliseconds that the channel's ramp to silence may need to reach the speakers. */
const STOP_DELAY = 100;
/** Milliseconds that a stream which has fallen behind may go on after its voice has ended. */
const FINISH_DELAY = 1000;

/** Where a stream's data is, and what to call if it fails while playing. */
export interface StreamSource {
  readonly file: string | Blob;
  onFailed(reason: string): void;
}

/** A sound that the browser decodes a little at a time, as it plays. */
export class StreamedSound extends Sound {
  readonly #source: StreamSource;

  constructor(source: StreamSource, duration: number, name: string) {
    super({ duration }, name);
    this.#source = source;
  }

  override _createPlayer(context: AudioContext, playback: Playback): Player {
    return new StreamPlayer(context, this.#source, playback.loop);
  }
}

class StreamPlayer implements Player {
  readonly node: MediaElementAudioSourceNode;
  readonly #element: HTMLAudioElement;
  readonly #cleanup = new Cleanup();

  constructor(
    private readonly context: AudioContext,
    source: StreamSource,
    loop: boolean,
  ) {
    const media = openMedia(source.file);
    const element = Object.assign(media.element, { loop, preload: 'auto', preservesPitch: false });
    this.#element = element;
    this.node = context.createMediaElementSource(element);
    this.#cleanup.add(() => media.close());
    this.#cleanup.listenTo(element, 'ended', () => this.#cleanup.run());
    this.#cleanup.listenTo(element, 'error', () => {
      source.onFailed(element.error?.message || 'the download or the decoding failed');
      this.#cleanup.run();
    });
  }

  get position(): number {
    return this.#element.currentTime;
  }

  setRate(rate: number): void {
    this.#element.defaultPlaybackRate = this.#element.playbackRate = clamp(rate, MIN_RATE, MAX_RATE);
  }

  start(offset: number, onEnded: () => void): void {
    if (offset > 0) this.#element.currentTime = offset;
    this.#cleanup.add(onEnded);
    this.#cleanup.listenTo(this.context, 'statechange', this.#followContext);
    // Safari wants a gesture for each element, and a system's media keys can pause one. The next gesture mends both.
    for (const type of GESTURES)
      this.#cleanup.listenTo(globalThis, type, this.#followContext, { capture: true, passive: true });
    this.#followContext();
  }

  stop(): void {
    this.#closeAfter(STOP_DELAY);
  }

  finish(): void {
    this.#closeAfter(FINISH_DELAY);
  }

  #closeAfter(milliseconds: number): void {
    setTimeout(() => this.#cleanup.run(), milliseconds);
  }

  /** An element has a clock of its own, so it would play on unheard while the context is suspended. */
  readonly #followContext = (): void => {
    if (this.context.state !== 'running') this.#element.pause();
    else if (this.#element.paused) this.#element.play().catch(() => undefined);
  };
}
