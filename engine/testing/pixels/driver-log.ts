import { loaderOf } from '../../assets/loader.js';
import type { Application } from '../../core/application.js';
import type { HeadlessWindow } from '../../core/headless-window.js';
import { messageOf } from '../../diagnostics/common/describe.js';
import { Recorder } from '../../diagnostics/replay/recorder.js';
import type { Recording } from '../../diagnostics/replay/recording.js';
import { noteDrivenApp, shareTextObserver } from './driver-text.js';
import type { DriverRun } from './protocol.js';

/** Keeps what it takes to repeat a driver's run. It makes no checksums, so it costs little. */
export class DriverLog {
  /** How many frames and batches the driver has made. */
  callCount = 0;
  readonly #app: Application;
  readonly #missedFrames: number;
  readonly #recorder: Recorder | undefined;
  readonly #errors = new Set<string>();
  #wasIdle = false;

  constructor(app: Application) {
    this.#app = app;
    this.#missedFrames = app.frameCount;
    if (app.frameCount > 0 || app.isClosed) return;
    this.#recorder = shareTextObserver(app, () => Recorder._startOn(app, { checksums: false }));
    // With no load in progress, the first promise has settled already, and so wins the race.
    void Promise.race([loaderOf(app).idle(), Promise.resolve('loading')]).then((first) => (this.#wasIdle = !first));
  }

  noteCall(): void {
    this.callCount++;
    noteDrivenApp(this.#app);
  }

  noteError(error: unknown): void {
    this.#errors.add(messageOf(error));
  }

  recordingFor(call: string): Recording {
    if (this.#recorder) return this.#recorder.recording;
    throw new Error(
      `${call}: the driver was made after frame ${this.#missedFrames}, so it has not seen the whole run. Make it straight after the app.`,
    );
  }

  describeRun(): DriverRun {
    const window = this.#app.window as HeadlessWindow;
    return {
      windowOptions: { reducedMotion: window._reducedMotion, safeInsets: window._safeInsets },
      pixelRatio: window.pixelRatio,
      wasIdle: this.#wasIdle,
      errors: [...this.#errors],
    };
  }
}
