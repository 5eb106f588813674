import type { SourceHost } from '../browser/source-host.js';
import { AudioContextOwner } from './audio-context-owner.js';
import { Channel } from './channel.js';
import { ParamRamp } from './param-ramp.js';
import { type Bus, isPaused, type Playback } from './playback.js';

/**
 * A sound that waited at most this long for the context to start, as the first click's does, plays from its beginning.
 */
const GRACE_MS = 300;

/** Mirrors the voices and groups in Web Audio. No state flows back from the backend to the game. */
export class WebAudioBackend {
  readonly contextOwner: AudioContextOwner;
  readonly #channels = new Map<Playback, Channel>();
  readonly #buses = new Map<Bus, { readonly node: GainNode; readonly gain: ParamRamp }>();
  /** The voices that wait for the context to run, each with the time at which it began to wait. */
  readonly #waiting = new Map<Playback, number>();
  /** The position of each paused voice, in seconds. */
  readonly #pausedPositions = new WeakMap<Playback, number>();

  constructor(host: SourceHost) {
    this.contextOwner = new AudioContextOwner(host, () => this.#startWaiting());
  }

  /** Checks for a user gesture that sends the page no event, such as a gamepad press. */
  poll(): void {
    if (this.#waiting.size > 0 && !this.contextOwner.context) this.contextOwner.resumeIfAllowed();
  }

  syncVoice(playback: Playback): void {
    const channel = this.#channels.get(playback);
    if (playback.state === 'finished') {
      // The context's clock may be a little behind the app's, so the sound is left to play to its end.
      if (!this.contextOwner.isRunning) channel?.stop();
      else channel?.player.finish?.();
      this.#channels.delete(playback);
      for (const [waiting, since] of this.#waiting) {
        if (waiting.state === 'finished' && performance.now() - since > GRACE_MS) this.#waiting.delete(waiting);
      }
    } else if (playback.state === 'stopped' || isPaused(playback)) {
      if (channel) this.#pausedPositions.set(playback, channel.player.position);
      channel?.stop();
      this.#channels.delete(playback);
      this.#waiting.delete(playback);
    } else if (channel) channel.update();
    else if (this.contextOwner.isRunning)
      this.#start(playback, this.#pausedPositions.get(playback) ?? playback.position);
    else if (!this.#waiting.has(playback)) {
      this.#waiting.set(playback, performance.now());
      this.contextOwner.resumeIfAllowed();
    }
  }

  /** Stops all sound, and forgets every voice. */
  stopAll(): void {
    for (const channel of this.#channels.values()) channel.stop();
    this.#channels.clear();
    this.#waiting.clear();
  }

  /** Plays a voice that `stopAll` stopped or that began since, from its position on the app's clock. */
  restartVoice(playback: Playback): void {
    this.#pausedPositions.set(playback, playback.position);
    this.syncVoice(playback);
  }

  syncBus(bus: Bus): void {
    this.#buses.get(bus)?.gain.rampTo(gainOf(bus));
  }

  /** Returns the node through which all of a group's sound passes. */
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
      const isFresh = playback.loop || performance.now() - since <= GRACE_MS;
      if (isFresh) this.#start(playback, this.#pausedPositions.get(playback) ?? 0);
      else if (playback.state !== 'finished') this.#start(playback, playback.position);
    }
    this.#waiting.clear();
  }

  #start(playback: Playback, offset: number): void {
    const context = this.contextOwner.context as AudioContext;
    const player = playback.sound._createPlayer(context, playback);
    this.#waiting.delete(playback);
    if (!player) return;
    const channel = new Channel(this.nodeOf(playback.bus, context), playback, player, offset);
    if (playback.state !== 'finished') this.#channels.set(playback, channel);
  }
}

function gainOf({ muted, volume }: Bus): number {
  return muted ? 0 : volume;
}
