import type { Application } from '../core/application.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { type Bus, isHeld, isOver, type Playback, wrapPosition } from './playback.js';
import type { WebAudioBackend } from './web-audio-backend.js';

/** Past this many, a new voice takes the place of the oldest effect. */
const MAX_VOICES = 64;

/** The live voices of one app. It moves them along the app's clock, and tells the speaker of each change. */
export class VoicePool {
  /** Oldest first. */
  readonly live: Playback[] = [];

  constructor(
    private readonly app: Application,
    readonly speaker: WebAudioBackend | undefined,
  ) {}

  add(playback: Playback, spared: Bus): void {
    if (this.live.length >= MAX_VOICES)
      this.stop(this.live.find(({ loop, bus }) => !loop && bus !== spared) ?? this.live[0], 0);
    this.live.push(playback);
    this.changed(playback);
  }

  changed(playback: Playback): void {
    if (isOver(playback)) return;
    this.speaker?.follow(playback);
    this.app.requestFrame();
  }

  fade(playback: Playback, target: number, seconds: number): void {
    playback.target = target;
    playback.fadeLeft = seconds;
    if (seconds === 0) playback.volume = target;
    this.changed(playback);
  }

  stop(playback: Playback, fade: number): void {
    if (isOver(playback)) return;
    if (fade === 0 || isHeld(playback)) return this.#end(playback, 'stopped');
    if (playback.state === 'stopping' && playback.fadeLeft <= fade) return;
    playback.state = 'stopping';
    this.fade(playback, 0, fade);
  }

  under(bus: Bus): Playback[] {
    return this.live.filter((playback) => playback.bus === bus || playback.bus.parent === bus);
  }

  advance(dt: number): void {
    this.speaker?.poll();
    for (let index = 0; index < this.live.length; index++) {
      const playback = this.live[index];
      if (isHeld(playback)) continue;
      const isFaded = playback.fadeLeft <= dt + TIME_EPSILON;
      playback.volume = isFaded
        ? playback.target
        : playback.volume + ((playback.target - playback.volume) * dt) / playback.fadeLeft;
      playback.fadeLeft = isFaded ? 0 : playback.fadeLeft - dt;
      playback.position = wrapPosition(playback, playback.position + dt * playback.rate);

      const isPlayedOut = !playback.loop && playback.position >= playback.sound.duration - TIME_EPSILON;
      if (playback.state === 'stopping' && (isFaded || isPlayedOut)) this.#end(playback, 'stopped');
      else if (isPlayedOut) this.#end(playback, 'finished');
      else if (!playback.loop || !isFaded) this.app.requestFrame();
      if (isOver(playback)) index--;
    }
  }

  #end(playback: Playback, state: 'stopped' | 'finished'): void {
    playback.state = state;
    this.live.splice(this.live.indexOf(playback), 1);
    this.speaker?.follow(playback);
    // It waits in the app's queue, so the list never changes under `advance`.
    if (state === 'finished' && playback.onEnded) this.app._run(playback.onEnded);
  }
}
