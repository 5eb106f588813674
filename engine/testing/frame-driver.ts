import { loaderOf } from '../assets/loader.js';
import { checkFunction, checkInteger, checkKeys, checkNonNegative, checkPositive } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { checkApp } from '../core/check-app.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { snapshot } from '../diagnostics/common/snapshot.js';
import { nextTask } from '../diagnostics/replay/next-task.js';
import type { Recording } from '../diagnostics/replay/recording.js';
import { EventTrace } from '../diagnostics/trace/event-trace.js';
import type { EngineEvent } from '../events/event.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { queueOf } from '../saves/request-queue.js';
import { DriverLog } from './pixels/driver-log.js';

/** Options for a `Driver`. */
export interface DriverOptions {
  /** Frames each second. 60 by default. */
  frameRate?: number;
}

/** How much of the app a failure's message shows. */
const SHOWN_EVENTS = 4;
const SHOWN_LINES = 30;

/** The part of a `Driver` that passes time and sends events as they are. */
export class FrameDriver<App extends Application> {
  /** The app that the driver plays. */
  readonly app: App;
  /** The latest events, with the layers and listeners that got each. */
  readonly trace: EventTrace;
  /** @internal */
  readonly _log: DriverLog;
  /** The length of a frame, in seconds. */
  readonly #dt: number;
  #errors: unknown[] = [];

  constructor(app: App, options: DriverOptions = {}) {
    if (!(checkApp('Driver', app).window instanceof HeadlessWindow))
      throw new TypeError('Driver: the app is not on a HeadlessWindow. Create it with new HeadlessWindow().');
    checkKeys('Driver', options, ['frameRate']);
    this.#dt = 1 / checkPositive('Driver: frameRate', options.frameRate ?? 60);
    this.app = app;
    this.trace = new EventTrace(app);
    this._log = new DriverLog(app);
    // An app that has called run() would make frames of its own, and keep its errors to itself.
    app._systems.add({
      _filterFrame: () => undefined,
      _observer: {
        reportError: (error) => {
          this.#errors.push(error);
          this._log.noteError(error);
        },
      },
    });
    app.window._cancelFrame();
  }

  /** The run since the driver was made, without checksums. It throws if the app had run a frame by then. */
  get recording(): Recording {
    return this._log.recordingFor('driver.recording');
  }

  /** @internal A subclass from an earlier release may assign a property of its own with this name. */
  set recording(value: Recording) {
    Object.defineProperty(this, 'recording', { value, writable: true, enumerable: true, configurable: true });
  }

  /** Sends events as one batch, and runs no frame. */
  send(...events: EngineEvent[]): void {
    this.#call('send', () => this.app.window.send(...events));
  }

  /** Runs that many frames, or else one. */
  advanceFrames(frames = 1): void {
    for (let left = checkInteger('driver.advanceFrames: frames', frames, 0); left > 0; left--) this.#frame(this.#dt);
  }

  /** Runs frames for exactly that many seconds. The last may be a short one. */
  advance(seconds: number): void {
    const whole = Math.floor((checkNonNegative('driver.advance: seconds', seconds) + TIME_EPSILON) / this.#dt);
    this.advanceFrames(whole);
    if (seconds - whole * this.#dt > TIME_EPSILON) this.#frame(seconds - whole * this.#dt);
  }

  /**
   * Runs frames until `condition` gives something truthy, and returns that. It throws after `seconds` of app time, 60
   * by default.
   */
  until<Result>(condition: () => Result, seconds = 60): NonNullable<Result> {
    for (let left = this.#framesToWait('until', condition, seconds); ; left--) {
      const result = condition();
      if (result) return result;
      this.#waitFrame('until', condition, seconds, left);
    }
  }

  /** Like `until`, but before each frame it lets loads finish and promises go on. */
  async waitFor<Result>(condition: () => Result, seconds = 60): Promise<NonNullable<Result>> {
    for (let left = this.#framesToWait('waitFor', condition, seconds); ; left--) {
      await this.settle();
      const result = condition();
      if (result) return result;
      this.#waitFrame('waitFor', condition, seconds, left);
    }
  }

  /** Lets the app's loads and saves finish and its promises go on, as for an awaited dialog. It runs no frame. */
  async settle(): Promise<void> {
    // The first task lets waiting code start its loads, and the second lets that code use them.
    await nextTask();
    if (!this.app.isClosed) await loaderOf(this.app).idle();
    await queueOf(this.app).idle();
    await nextTask();
  }

  /** @internal */
  _framesIn(seconds: number): number {
    return Math.max(1, Math.ceil((seconds - TIME_EPSILON) / this.#dt));
  }

  #framesToWait(call: string, condition: unknown, seconds: number): number {
    checkFunction(`driver.${call}: the condition`, condition);
    return this._framesIn(checkPositive(`driver.${call}: seconds`, seconds));
  }

  #waitFrame(call: string, condition: () => unknown, seconds: number, framesLeft: number): void {
    if (framesLeft > 0 && !this.app.isClosed) return this.advanceFrames();
    const lines = snapshot(this.app).split('\n');
    if (lines.length > SHOWN_LINES) lines.splice(SHOWN_LINES, Infinity, `(${lines.length - SHOWN_LINES} more lines)`);
    const when = this.app.isClosed ? 'when the app closed' : `after ${seconds} s`;
    const events = this.trace.events.slice(-SHOWN_EVENTS).join('\n') || 'none';
    throw new Error(
      `driver.${call}: ${String(condition)} still did not hold ${when}.\n\n${lines.join('\n')}\n\nThe last events:\n${events}`,
    );
  }

  #frame(dt: number): void {
    this.#call('step', () => this.app.step(dt));
  }

  #call(name: string, call: () => void): void {
    // An action that closes the app may still end, but one that starts afterwards is a mistake.
    if (name === 'send' && this.app.isClosed) throw new Error('driver: the app is closed, so no event can reach it.');
    this.#errors = [];
    this._log.noteCall();
    call();
    if (this.#errors.length > 0) throw this.#errors[0];
  }
}
