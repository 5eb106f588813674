import { checkInteger, checkKeys } from '../../checks/checks.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import { HeadlessWindow } from '../../core/headless-window.js';
import type { SchemaList } from '../../schema/schema.js';
import { awaitApp, checkUnusedWindow } from '../common/observers.js';
import { type AppFactory, createIdleApp } from './app-factory.js';
import { DifferenceFinder } from './difference-finder.js';
import { EventCodec, type OwnEventClass } from './event-codec.js';
import type { Recorder } from './recorder.js';
import { countFrames, parseRecording, type Recording, VERSION } from './recording.js';
import type { ReplayDifference } from './replay-difference.js';
import { ReplayPlayer } from './replay-player.js';
import { StateHasher } from './state-hash.js';

/** Options for a replay. */
export interface ReplayOptions {
  /** Your own event classes, for events that were sent from outside the app's callbacks. */
  events?: readonly OwnEventClass[];
  /** The schemas that the inspector had, for a recording with edits that are more than an assignment. */
  schemas?: SchemaList;
  /** False skips the checksums, to play old input on a game that has since changed. */
  verify?: boolean;
  /** Gets what the app's callbacks throw, and the replay goes on. Without it, the first error ends the replay. */
  onError?: (error: unknown) => void;
}

/**
 * Plays a recording on any window, in place of live input. Create it before the Application. After `app.run()` it
 * plays at the recorded pace, and then gives the app back to its window; otherwise call `step` or `finish`.
 */
export class Replay {
  /** How many frames the recording has. */
  readonly frameCount: number;
  /** @internal True lets the replay go on where the game's loads have changed. Set it before the app is made. */
  _adaptsToChanges = false;
  /** @internal A recorder on the same window, whose hashes save the replay from making its own. */
  _recorder: Recorder | undefined;
  /** @internal True while the replay is inside a call to the app. */
  _isCalling = false;
  readonly #recording: Recording;
  readonly #options: ReplayOptions;
  readonly #hasher: StateHasher;
  readonly #finder: DifferenceFinder;
  readonly #undo: (() => void)[] = [];
  #player: ReplayPlayer | undefined;
  #frame = 0;
  /** Seconds by which the replay trails the window's clock. */
  #lag = 0;
  #playing: Promise<void> | undefined;

  /** @param recording A recording, or its JSON text. */
  constructor(recording: Recording | string, window: AppWindow | HTMLCanvasElement, options: ReplayOptions = {}) {
    checkKeys('Replay', options, ['events', 'schemas', 'verify', 'onError']);
    const codec = new EventCodec(options.events);
    this.#recording = parseRecording(recording);
    this.#options = options;
    this.#hasher = new StateHasher(this.#recording.version);
    this.#finder = new DifferenceFinder(options.verify === false ? [] : this.#recording.checksums);
    this.frameCount = countFrames(this.#recording);
    // The replay goes first, so that a recorder on the same window finds the recorded seed and size.
    this.#undo.push(awaitApp(checkUnusedWindow('Replay', window), (app) => this.#attach(app, codec), true));
  }

  /** How many frames have been played. */
  get frame(): number {
    return this.#frame;
  }

  /** Whether the replay is over. */
  get isFinished(): boolean {
    return this.#player?.isFinished ?? false;
  }

  /** The first difference from the recording so far, if any. */
  get difference(): ReplayDifference | undefined {
    return this.#finder.difference;
  }

  /** Plays the next frame, with the events before it. A difference does not make it throw. */
  step(): Promise<void> {
    let start: number | undefined;
    return this.#play(() => this.#frame > (start ??= this.#frame));
  }

  /**
   * Plays to the end of a later frame at full speed, with no drawing and no sound. By default it plays the whole recording.
   * A difference does not make it throw or stop.
   */
  async seek(frame?: number): Promise<void> {
    if (frame !== undefined && (checkInteger('replay.seek: frame', frame, 0) < this.#frame || frame > this.frameCount))
      throw new RangeError(
        `replay.seek: frame must be from ${this.#frame} to ${this.frameCount}, but got ${frame}. To go back, replay on a new app.`,
      );
    await this._seekUntil(() => frame !== undefined && this.#frame >= frame);
  }

  /** Plays the rest at full speed. It rejects with a `ReplayDifference` if the app does not do what was recorded. */
  async finish(): Promise<void> {
    await this.#play(() => this.#finder.isFinal);
    if (this.#finder.difference) throw this.#finder.difference;
  }

  /** Gives the app back to its window, from wherever the replay has got to, and cancels the presses that are down. */
  stop(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#player?.resumeLiveInput();
  }

  /** @internal Whether the next step is a frame. */
  get _isBeforeFrame(): boolean {
    return this.#player?.isBeforeFrame ?? false;
  }

  /** @internal Seeks until `shouldStop`, which is asked after each step, returns true. */
  async _seekUntil(shouldStop: () => boolean): Promise<void> {
    await this.#play(shouldStop, true);
    this.#lag = 0;
  }

  /** @internal Ends the replay, and leaves the app exactly as it is. */
  _abandon(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#player?.stop();
  }

  #attach(app: Application, codec: EventCodec): void {
    this.#player = new ReplayPlayer(app, this.#recording, codec, this.#options.schemas);
    if (this._adaptsToChanges) this.#player.adaptToChanges();
    const onClose = (): void => {
      // Only a close that comes from outside the replay, such as leaving the page, may cut it short.
      if (this._isCalling) this.#finder.closed(this.#frame);
      // The replay ends after every other system has closed, so that what those save is not written.
      app._systems.add({ onClose: () => this._abandon() });
    };
    const removeSystem = app._systems.add({
      _observer: { beginFrame: (dt) => void (this.#lag -= dt), endFrame: () => this.#check(app) },
      // The replay makes the steps itself, with the recorded `dt`.
      _filterFrame: (dt) => {
        this.#keepPace(app, dt);
        return undefined;
      },
      onClose,
    });
    this.#undo.push(removeSystem);
  }

  #keepPace(app: Application, dt: number): void {
    app.requestFrame();
    if (this.#playing) return;
    this.#lag = Math.max(this.#lag, -1) + dt;
    if (this.#lag < 0) return;
    const end = (error: unknown): void => {
      if (error) app.onError(error, undefined);
      this.stop();
    };
    this.#play(() => this.#lag < 0).then(() => this.isFinished && end(this.#finder.difference), end);
  }

  /** A call waits for the previous one, so that two never play at once. */
  async #play(shouldStop: () => boolean, isSeeking = false): Promise<void> {
    const player = this.#player;
    if (!player) throw new Error('Replay: its window has had no Application yet. Create one on it first.');
    while (this.#playing) await this.#playing.catch(() => undefined);
    if (shouldStop()) return;
    // A sound stays off after a seek, until a frame is played in the usual way.
    player.isSeeking = isSeeking;
    this.#playing = player.play(shouldStop, this.#runInApp).finally(() => (this.#playing = undefined));
    await this.#playing;
  }

  readonly #runInApp = (call: () => void): void => {
    this._isCalling = true;
    try {
      call();
    } catch (error) {
      if (!this.#options.onError) throw error;
      this.#options.onError(error);
    } finally {
      this._isCalling = false;
    }
  };

  #check(app: Application): void {
    const recorder = this.#recording.version === VERSION ? this._recorder : undefined;
    this.#finder.check(++this.#frame, () => (recorder ? recorder._latestItems : this.#hasher.itemsOf(app)));
  }
}

/** Plays a whole recording with no browser, and resolves to the app as the recording leaves it. See `Replay.finish`. */
export async function replay<App extends Application>(
  recording: Recording | string,
  create: AppFactory<App>,
  options?: ReplayOptions,
): Promise<App> {
  const parsed = parseRecording(recording);
  const window = new HeadlessWindow({ width: parsed.width, height: parsed.height });
  const playback = new Replay(parsed, window, options);
  try {
    const app = createIdleApp('replay', create, window);
    await playback.finish();
    return app;
  } finally {
    playback._abandon();
  }
}
