import type { Application } from '../core/application.js';
import { isSeeking } from '../core/replay-state.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { type Bus, isOver, isPaused, type Playback, wrapPosition } from './playback.js';
import type { WebAudioBackend } from './web-audio-backend.js';

/** At this limit, a new voice replaces another. */
const MAX_VOICES = 64;

/** The live voices of one app. The pool advances them by the app's clock, and tells the backend of each change. */
export class VoicePool {
  /** The voices that have not ended, oldest first. */
  readonly live: Playback[] = [];
  /** Whether the backend has been told to play nothing, because a replay is seeking. */
  #isSilenced = false;

  constructor(
    private readonly app: Application,
    readonly backend: WebAudioBackend | undefined,
  ) {}

  add(playback: Playback, protectedBus: Bus): void {
    if (this.live.length >= MAX_VOICES) this.stop(this.#leastMissed(protectedBus), 0);
    this.live.push(playback);
    this.notifyChanged(playback);
  }

  notifyChanged(playback: Playback): void {
    if (isOver(playback)) return;
    this.#audibleBackend()?.syncVoice(playback);
    this.app.requestFrame();
  }

  fade(playback: Playback, target: number, seconds: number): void {
    playback.target = target;
    playback.fadeLeft = seconds;
    if (seconds === 0) playback.volume = target;
    this.notifyChanged(playback);
  }

  stop(playback: Playback, fade: number): void {
    if (isOver(playback)) return;
    if (fade === 0 || isPaused(playback)) return this.#end(playback, 'stopped');
    if (playback.state === 'stopping' && playback.fadeLeft <= fade) return;
    playback.state = 'stopping';
    this.fade(playback, 0, fade);
  }

  voicesOf(bus: Bus): Playback[] {
    return this.live.filter((playback) => playback.bus === bus || playback.bus.parent === bus);
  }

  advance(dt: number): void {
    this.#audibleBackend()?.poll();
    for (let index = 0; index < this.live.length; index++) {
      const playback = this.live[index];
      if (isPaused(playback)) continue;
      const isFaded = playback.fadeLeft <= dt + TIME_EPSILON;
      playback.volume = isFaded
        ? playback.target
        : playback.volume + ((playback.target - playback.volume) * dt) / playback.fadeLeft;
      playback.fadeLeft = isFaded ? 0 : playback.fadeLeft - dt;
      playback.position = wrapPosition(playback, playback.position + dt * playback.rate);

      const isAtEnd = !playback.loop && playback.position >= playback.sound.duration - TIME_EPSILON;
      if (playback.state === 'stopping' && (isFaded || isAtEnd)) this.#end(playback, 'stopped');
      else if (isAtEnd) this.#end(playback, 'finished');
      else if (!playback.loop || !isFaded) this.app.requestFrame();
      if (isOver(playback)) index--;
    }
  }

  /** Returns undefined while a replay seeks. Afterwards each voice is heard from where the app's clock has brought it. */
  #audibleBackend(): WebAudioBackend | undefined {
    const isSilent = isSeeking(this.app);
    if (isSilent && !this.#isSilenced) this.backend?.stopAll();
    else if (!isSilent && this.#isSilenced) for (const playback of this.live) this.backend?.restartVoice(playback);
    this.#isSilenced = isSilent;
    return isSilent ? undefined : this.backend;
  }

  /** The voice to replace: an effect, or else a voice that is stopping, or else a loop, and the music last of all. */
  #leastMissed(protectedBus: Bus): Playback {
    const silentOrOldest = (isLoop: boolean): Playback | undefined => {
      const voices = this.live.filter(({ loop, bus }) => loop === isLoop && bus !== protectedBus);
      return voices.find(({ gain }) => gain === 0) ?? voices[0];
    };
    const stopping = this.live.find(({ state }) => state === 'stopping');
    return silentOrOldest(false) ?? stopping ?? silentOrOldest(true) ?? this.live[0];
  }

  #end(playback: Playback, state: 'stopped' | 'finished'): void {
    playback.state = state;
    this.live.splice(this.live.indexOf(playback), 1);
    this.#audibleBackend()?.syncVoice(playback);
    // The callback waits in the app's queue, so `live` never changes in the middle of `advance`.
    if (state === 'finished' && playback.onEnded) this.app._queue.run(playback.onEnded);
  }
}
