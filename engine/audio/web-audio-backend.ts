import type { SourceHost } from '../browser/source-host.js';
import { AudioContextOwner } from './audio-context-owner.js';
import { Channel } from './channel.js';
import { ParamRamp } from './param-ramp.js';
import { type Bus, isHeld, type Playback } from './playback.js';

/** Milliseconds. A sound that waited no longer than this for the device, as the first click's does, plays in full. */
const GRACE = 300;

/** Makes Web Audio follow the voices and groups. Nothing flows back from here to the game. */
export class WebAudioBackend {
  readonly device: AudioContextOwner;
  readonly #channels = new Map<Playback, Channel>();
  readonly #buses = new Map<Bus, { readonly node: GainNode; readonly gain: ParamRamp }>();
  /** The voices that found the device asleep, and when. */
  readonly #waiting = new Map<Playback, number>();
  /** Where each paused voice had got to. */
  readonly #bookmarks = new WeakMap<Playback, number>();

  constructor(host: SourceHost) {
    this.device = new AudioContextOwner(host, () => this.#startWaiting());
  }

  /** Catches a gesture that sends the page no event, such as a gamepad's. */
  poll(): void {
    if (this.#waiting.size > 0 && !this.device.context) this.device.wakeIfAllowed();
  }

  follow(playback: Playback): void {
    const channel = this.#channels.get(playback);
    if (playback.state === 'finished') {
      // The device's clock may be a little behind the app's, so the sound is left to ring out.
      if (!this.device.isRunning) channel?.stop();
      this.#channels.delete(playback);
      for (const [each, since] of this.#waiting) {
        if (each.state === 'finished' && performance.now() - since > GRACE) this.#waiting.delete(each);
      }
    } else if (playback.state === 'stopped' || isHeld(playback)) {
      if (channel) this.#bookmarks.set(playback, channel.position);
      channel?.stop();
      this.#channels.delete(playback);
      this.#waiting.delete(playback);
    } else if (channel) channel.update();
    else if (this.device.isRunning) this.#start(playback, this.#bookmarks.get(playback) ?? playback.position);
    else if (!this.#waiting.has(playback)) {
      this.#waiting.set(playback, performance.now());
      this.device.wakeIfAllowed();
    }
  }

  followBus(bus: Bus): void {
    this.#buses.get(bus)?.gain.to(gainOf(bus));
  }

  /** The node that all of a group's sound passes through. */
  nodeOf(bus: Bus, context: AudioContext): GainNode {
    const known = this.#buses.get(bus);
    if (known) return known.node;
    const node = context.createGain();
    node.connect(bus.parent ? this.nodeOf(bus.parent, context) : context.destination);
    this.#buses.set(bus, { node, gain: new ParamRamp(context, node.gain, gainOf(bus)) });
    return node;
  }

  #startWaiting(): void {
    for (const [playback, since] of this.#waiting) {
      const isFresh = playback.loop || performance.now() - since <= GRACE;
      if (isFresh) this.#start(playback, this.#bookmarks.get(playback) ?? 0);
      else if (playback.state !== 'finished') this.#start(playback, playback.position);
    }
    this.#waiting.clear();
  }

  #start(playback: Playback, offset: number): void {
    const context = this.device.context as AudioContext;
    const buffer = playback.sound._bufferFor(context);
    this.#waiting.delete(playback);
    if (!buffer) return;
    const channel = new Channel(this.nodeOf(playback.bus, context), playback, buffer, offset);
    if (playback.state !== 'finished') this.#channels.set(playback, channel);
  }
}

function gainOf({ muted, volume }: Bus): number {
  return muted ? 0 : volume;
}
