import { CanvasWindow } from '../browser/canvas-window.js';
import { checkChoice, checkNonNegative } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { checkApp } from '../core/check-app.js';
import { readValue } from '../core/external-inputs.js';
import { checkGroupName, checkPlay, type PlayedSound, type PlayOptions } from './play-options.js';
import type { Playback } from './playback.js';
import { type AudioSessionKind, SESSION_TYPES, setSessionType } from './session.js';
import type { Sound } from './sound.js';
import { SoundGroup } from './sound-group.js';
import { Voice } from './voice.js';
import { VoicePool } from './voice-pool.js';
import { WebAudioBackend } from './web-audio-backend.js';

const MAX_HISTORY = 1000;

const mixers = /* @__PURE__ */ new WeakMap<Application, Mixer>();

/** Returns the app's mixer. The first call creates the mixer, and closing the app releases it. */
export function audioOf(app: Application): Mixer {
  checkApp('audioOf', app);
  const mixer = mixers.get(app) ?? new Mixer(app);
  mixers.set(app, mixer);
  return mixer;
}

/**
 * Plays sounds: through Web Audio on a `CanvasWindow`, and silently on any other window. Get it from `audioOf(app)`.
 */
export class Mixer {
  /** The group that contains all other groups. */
  readonly master: SoundGroup;
  readonly #app: Application;
  readonly #pool: VoicePool;
  readonly #groups = new Map<string, SoundGroup>();
  readonly #history: PlayedSound[] = [];
  #music: Voice | undefined;
  #session: AudioSessionKind = 'auto';
  #restoreSession: (() => void) | undefined;

  /** @internal */
  constructor(app: Application) {
    const { window } = app;
    const backend = window instanceof CanvasWindow && !app.isClosed ? new WebAudioBackend(window._host) : undefined;
    this.#app = app;
    this.#pool = new VoicePool(app, backend);
    this.master = new SoundGroup(this.#pool);
    app._systems.add({ onUpdate: (dt) => this.#pool.advance(dt), onClose: () => this.master.stop() });
  }

  /** The last 1,000 sounds that were started, oldest first. A headless app lists what it would have played. */
  get history(): readonly PlayedSound[] {
    return this.#history;
  }

  /** The voice that `playMusic` started, until that voice ends or is told to stop. */
  get music(): Voice | undefined {
    return this.#music?._isEnding ? undefined : this.#music;
  }

  /** False while the browser blocks sound: before the first gesture, or after an interruption. Always true headless. */
  get isUnlocked(): boolean {
    const read = (): boolean => this.#pool.backend?.contextOwner.isRunning ?? true;
    return readValue(this.#app, 'audio:unlocked', read);
  }

  /**
   * The type of the page's audio session, in browsers that have one. An iPhone's silent switch mutes the default,
   * `auto`, but not `playback`, which also pauses other apps' music. Closing the app restores the page's type.
   */
  get session(): AudioSessionKind {
    return this.#session;
  }

  set session(type: AudioSessionKind) {
    this.#session = checkChoice('audio.session', type, SESSION_TYPES);
    const { window, isClosed } = this.#app;
    this.#restoreSession?.();
    if (window instanceof CanvasWindow && !isClosed) this.#restoreSession = setSessionType(window._host, type);
  }

  /**
   * The node that carries the whole mix, for your own analysers and effects. Undefined until audio is first unlocked.
   */
  get output(): GainNode | undefined {
    const { backend } = this.#pool;
    return backend?.contextOwner.context && backend.nodeOf(this.master._bus, backend.contextOwner.context);
  }

  /** Returns the group with the given name, and creates it on first use. */
  group(name: string): SoundGroup {
    checkGroupName('audio.group: name', name);
    const group = this.#groups.get(name) ?? new SoundGroup(this.#pool, this.master);
    this.#groups.set(name, group);
    return group;
  }

  /** Starts a sound, mixed with whatever is already playing. */
  play(sound: Sound, options: PlayOptions = {}): Voice {
    checkPlay('audio.play', sound, options);
    return this.#start(sound, options, options.group ?? 'effects', options.loop ?? false);
  }

  /** Loops a sound in place of the previous music. If the sound is already the music, it keeps playing. */
  playMusic(sound: Sound, options: PlayOptions = {}): Voice {
    checkPlay('audio.playMusic', sound, options);
    if (this.music?.sound === sound) return this.music;
    this.stopMusic(options.fade);
    this.#music = this.#start(sound, options, options.group ?? 'music', options.loop ?? true);
    return this.#music;
  }

  /** Stops the music, if there is any, after fading out for `fade` seconds. */
  stopMusic(fade = 0): void {
    checkNonNegative('audio.stopMusic: fade', fade);
    this.#music?.stop(fade);
  }

  /** Starts audio now instead of at the first gesture. Use it where autoplay is allowed, such as in a kiosk. */
  unlock(): void {
    this.#pool.backend?.contextOwner.resume();
  }

  #start(sound: Sound, options: PlayOptions, group: string, loop: boolean): Voice {
    const { volume = 1, gain = 1, pan = 0, rate = 1, fade = 0, onEnded } = options;
    const bus = this.group(group)._bus;
    const level = { volume: fade > 0 ? 0 : volume, target: volume, fadeLeft: fade };
    const playback: Playback = {
      sound,
      bus,
      loop,
      onEnded,
      state: 'playing',
      paused: false,
      gain,
      pan,
      rate,
      position: 0,
      ...level,
    };
    if (this.#app.isClosed) playback.state = 'stopped';
    else {
      const muted = bus.muted || this.master.muted;
      if (this.#history.length === MAX_HISTORY) this.#history.shift();
      this.#history.push({
        name: sound.name,
        time: this.#app.time,
        group,
        volume: volume * gain,
        pan,
        rate,
        loop,
        muted,
      });
      this.#pool.add(playback, this.group('music')._bus);
    }
    return new Voice(playback, this.#pool);
  }
}
