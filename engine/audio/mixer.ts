import { CanvasWindow } from '../browser/canvas-window.js';
import { checkChoice, checkNonNegative, describe } from '../checks/checks.js';
import { Application } from '../core/application.js';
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

/** The app's sound. The first call plugs it in, and closing the app lets go of it. */
export function audioOf(app: Application): Mixer {
  if (!(app instanceof Application))
    throw new TypeError(`audioOf: expected an Application, but got ${describe(app)}. In a layer, pass this.app.`);
  const mixer = mixers.get(app) ?? new Mixer(app);
  mixers.set(app, mixer);
  return mixer;
}

/** Plays sounds: through Web Audio on a `CanvasWindow`, and unheard on any other. Get it from `audioOf(app)`. */
export class Mixer {
  /** The group that holds all the others. */
  readonly master: SoundGroup;
  readonly #app: Application;
  readonly #playlist: VoicePool;
  readonly #groups = new Map<string, SoundGroup>();
  readonly #history: PlayedSound[] = [];
  #music: Voice | undefined;
  #session: AudioSessionKind = 'auto';
  #restoreSession: (() => void) | undefined;

  /** @internal */
  constructor(app: Application) {
    const { window } = app;
    const speaker = window instanceof CanvasWindow && !app.isClosed ? new WebAudioBackend(window._host) : undefined;
    this.#app = app;
    this.#playlist = new VoicePool(app, speaker);
    this.master = new SoundGroup(this.#playlist);
    app._companions.push({ frame: (dt) => this.#playlist.advance(dt), close: () => this.master.stop() });
  }

  /** The last 1,000 sounds that were started, oldest first. Headless, this is what would have played. */
  get history(): readonly PlayedSound[] {
    return this.#history;
  }

  /** The voice that `playMusic` started, until it ends or is told to stop. */
  get music(): Voice | undefined {
    return this.#music?._isEnding ? undefined : this.#music;
  }

  /** False while the browser withholds sound: before the first gesture, or after an interruption. True headless. */
  get isUnlocked(): boolean {
    const look = (): boolean => this.#playlist.speaker?.device.isRunning ?? true;
    return this.#app._externalInputs ? this.#app._externalInputs.readValue('audio:unlocked', look) : look();
  }

  /**
   * The type of the page's audio session, in browsers that have one. An iPhone's silent switch mutes the default,
   * `auto`, but not `playback`, which also pauses other apps' music. Closing the app puts the page's type back.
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

  /** The node that carries the whole mix, for analysers and effects of your own. Undefined until it is first unlocked. */
  get output(): GainNode | undefined {
    const { speaker } = this.#playlist;
    return speaker?.device.context && speaker.nodeOf(this.master._bus, speaker.device.context);
  }

  /** The group of that name, made on first use. */
  group(name: string): SoundGroup {
    checkGroupName('audio.group: name', name);
    const group = this.#groups.get(name) ?? new SoundGroup(this.#playlist, this.master);
    this.#groups.set(name, group);
    return group;
  }

  /** Starts a sound, over whatever is playing already. */
  play(sound: Sound, options: PlayOptions = {}): Voice {
    checkPlay('audio.play', sound, options);
    return this.#start(sound, options, options.group ?? 'effects', options.loop ?? false);
  }

  /** Loops a sound in place of the music before. If that sound is the music already, it just goes on. */
  playMusic(sound: Sound, options: PlayOptions = {}): Voice {
    checkPlay('audio.playMusic', sound, options);
    if (this.music?.sound === sound) return this.music;
    this.stopMusic(options.fade);
    this.#music = this.#start(sound, options, options.group ?? 'music', options.loop ?? true);
    return this.#music;
  }

  /** Stops the music, if there is any, after fading out for that many seconds. */
  stopMusic(fade = 0): void {
    checkNonNegative('audio.stopMusic: fade', fade);
    this.#music?.stop(fade);
  }

  /** Asks for the device now rather than at the first gesture, for where autoplay is allowed, such as a kiosk. */
  unlock(): void {
    this.#playlist.speaker?.device.wake();
  }

  #start(sound: Sound, options: PlayOptions, group: string, loop: boolean): Voice {
    const { volume = 1, pan = 0, rate = 1, fade = 0, onEnded } = options;
    const bus = this.group(group)._bus;
    const level = { volume: fade > 0 ? 0 : volume, target: volume, fadeLeft: fade };
    const playback: Playback = {
      sound,
      bus,
      loop,
      onEnded,
      state: 'playing',
      paused: false,
      pan,
      rate,
      position: 0,
      ...level,
    };
    if (this.#app.isClosed) playback.state = 'stopped';
    else {
      const muted = bus.muted || this.master.muted;
      if (this.#history.length === MAX_HISTORY) this.#history.shift();
      this.#history.push({ name: sound.name, time: this.#app.time, group, volume, pan, rate, loop, muted });
      this.#playlist.add(playback, this.group('music')._bus);
    }
    return new Voice(playback, this.#playlist);
  }
}
