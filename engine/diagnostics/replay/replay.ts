import { checkKeys } from '../../checks/checks.js';
import type { AppWindow } from '../../core/app-window.js';
import type { Application } from '../../core/application.js';
import { HeadlessWindow } from '../../core/headless-window.js';
import { awaitApp, checkUnusedWindow } from '../common/observers.js';
import { type AppFactory, createIdleApp } from './app-factory.js';
import { checksumOf, findDifference, isDetailed } from './checksum.js';
import { EventCodec, type OwnEventClass } from './event-codec.js';
import { countFrames, parseRecording, type Recording } from './recording.js';
import { ReplayDifference } from './replay-difference.js';
import { ReplayPlayer } from './replay-player.js';
import { StateHasher } from './state-hash.js';

/** Options for a replay. */
export interface ReplayOptions {
  /** Your own event classes, for events that were sent from outside the app's callbacks. */
  events?: readonly OwnEventClass[];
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
  readonly #recording: Recording;
  readonly #options: ReplayOptions;
  readonly #hasher: StateHasher;
  readonly #undo: (() => void)[] = [];
  #player: ReplayPlayer | undefined;
  #frame = 0;
  #difference: ReplayDifference | undefined;
  /** Whether a difference has been found, and playing on could tell no more about it. */
  #isDifferenceFinal = false;
  /** Seconds by which the replay trails the window's clock. */
  #lag = 0;
  #playing: Promise<void> | undefined;
  #isCalling = false;

  /** @param recording A recording, or its JSON text. */
  constructor(recording: Recording | string, window: AppWindow | HTMLCanvasElement, options: ReplayOptions = {}) {
    checkKeys('Replay', options, ['events', 'verify', 'onError']);
    const codec = new EventCodec(options.events);
    this.#recording = parseRecording(recording);
    this.#options = options;
    this.#hasher = new StateHasher(this.#recording.version);
    this.frameCount = countFrames(this.#recording);
    // The replay goes first, so that a recorder on the same window finds the recorded seed and size.
    this.#undo.push(awaitApp(checkUnusedWindow('Replay', window), (app) => this.#attach(app, codec), true));
  }

  /** How many frames have been played. */
  get frame(): number {
    return this.#frame;
  }

  get isFinished(): boolean {
    return this.#player?.isFinished ?? false;
  }

  /** The first difference from the recording so far, if any. */
  get difference(): ReplayDifference | undefined {
    return this.#difference;
  }

  /** Plays the next frame, with the events before it. A difference does not make it throw. */
  step(): Promise<void> {
    let start: number | undefined;
    return this.#play(() => this.#frame > (start ??= this.#frame));
  }

  /** Plays the rest at full speed. It rejects with a `ReplayDifference` if the app does not do what was recorded. */
  async finish(): Promise<void> {
    await this.#play(() => this.#isDifferenceFinal);
    if (this.#difference) throw this.#difference;
  }

  /** Gives the app back to its window, from wherever the replay has got to, and cancels the presses that are down. */
  stop(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#player?.resumeLiveInput();
  }

  /** @internal Ends the replay, and leaves the app exactly as it is. */
  _abandon(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#player?.stop();
  }

  #attach(app: Application, codec: EventCodec): void {
    this.#player = new ReplayPlayer(app, this.#recording, codec);
    const onClose = (): void => {
      // Only a close that comes from outside the replay, such as leaving the page, may cut it short.
      const isEarly = this.#isCalling && this.#frame < this.#recording.checksums.length;
      if (isEarly && this.#options.verify !== false)
        this.#difference ??= new ReplayDifference(this.#frame + 1, 'closed');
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
    this.#play(() => this.#lag < 0).then(() => this.isFinished && end(this.#difference), end);
  }

  /** A call waits for the previous one, so that two never play at once. */
  async #play(shouldStop: () => boolean): Promise<void> {
    const player = this.#player;
    if (!player) throw new Error('Replay: its window has had no Application yet. Create one on it first.');
    while (this.#playing) await this.#playing.catch(() => undefined);
    if (shouldStop()) return;
    this.#playing = player.play(shouldStop, this.#runInApp).finally(() => (this.#playing = undefined));
    await this.#playing;
  }

  readonly #runInApp = (call: () => void): void => {
    this.#isCalling = true;
    try {
      call();
    } catch (error) {
      if (!this.#options.onError) throw error;
      this.#options.onError(error);
    } finally {
      this.#isCalling = false;
    }
  };

  #check(app: Application): void {
    const recorded = this.#recording.checksums.at(this.#frame++);
    if (recorded === undefined || this.#options.verify === false || this.#isDifferenceFinal) return;
    const items = this.#hasher.itemsOf(app);
    if (!this.#difference && recorded.startsWith(checksumOf(items, false))) return;
    const item = findDifference(items, recorded);
    if (item || !this.#difference)
      this.#difference = new ReplayDifference(this.#difference?.frame ?? this.#frame, item, this.#frame);
    this.#isDifferenceFinal = item !== undefined || isDetailed(recorded);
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
