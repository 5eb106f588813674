import { warnOnce } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { HeadlessWindow } from '../core/headless-window.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { awaitApp } from '../diagnostics/common/observers.js';
import { type AppFactory, createIdleApp } from '../diagnostics/replay/app-factory.js';
import { Recorder } from '../diagnostics/replay/recorder.js';
import { ReplayInputs } from '../diagnostics/replay/replay-inputs.js';
import type { EngineEvent } from '../events/event.js';
import { describeFailedLoads } from './failed-loads.js';
import { Invariants } from './invariants.js';
import { type Start, StartReplay } from './monkey-start.js';
import type { UnhandledRejections } from './unhandled-rejections.js';

/** How far to follow an error's `cause`, which may form a cycle. */
const MAX_CAUSES = 10;

/** A frame's `dt`, the key of something to deliver, or a batch of events. */
export type Move = number | string | readonly EngineEvent[];

/** Everything that is needed to start the same app again. */
export interface Setup<App extends Application> {
  readonly create: AppFactory<App>;
  readonly check: ((app: App) => unknown) | undefined;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly start: Start | undefined;
  readonly rejections: UnhandledRejections;
}

/** A window that gives an app with no seed of its own the seed of the run. */
class SeededWindow extends HeadlessWindow {
  readonly #seed: number;

  constructor({ width, height, seed }: { width: number; height: number; seed: number }) {
    super({ width, height });
    this.#seed = seed;
  }

  override _createSeed(): number {
    return this.#seed;
  }
}

/** One run of an app from its creation to its close, checked after every move. */
export class FuzzRun<App extends Application> {
  /** The moves that have been played, including the move that failed. */
  readonly moves: Move[] = [];
  readonly inputs: ReplayInputs = new ReplayInputs(false, []);
  readonly recorder: Recorder | undefined;
  failure: { readonly error: unknown; readonly isFromClosing?: boolean } | undefined;
  /** A retry leaves out the late rejections of earlier runs, which its own moves did not cause. */
  isRetry = false;
  readonly #window: HeadlessWindow;
  readonly #start: StartReplay | undefined;
  #app: App | undefined;
  #invariants: Invariants | undefined;

  constructor(
    private readonly setup: Setup<App>,
    isRecorded = false,
  ) {
    this.#window = new SeededWindow(setup);
    this.#start = setup.start && new StartReplay(setup.start, this.#window);
    awaitApp(this.#window, (app) => {
      if (this.#start) this.#start.attach(app, this.inputs);
      else app._systems.add({ _inputSource: this.inputs });
      // Of several errors in one call, the first is thrown. Logging the others on every run would bury it.
      app.engineLog.level = 'off';
      this.#invariants = new Invariants(app);
    });
    this.recorder = isRecorded ? new Recorder(this.#window) : undefined;
  }

  /** Makes the app, plays the moves that `next` gives until they run out or one fails, and closes the app. */
  run(next: (app: App) => Move | undefined): Promise<this> {
    return this.setup.rejections.runAs(this, async () => {
      await this.#play(next);
      await this.#close();
      return this;
    });
  }

  async #play(next: (app: App) => Move | undefined): Promise<void> {
    const app = await this.#createApp();
    try {
      this.#start?.stop();
      for (;;) {
        await this.setup.rejections.settle();
        this.#checkRejections(app.isClosed ? isCancellation : isFromClosedApp);
        this.#check(app);
        const move = app.isClosed ? undefined : next(app);
        if (move === undefined) break;
        if (typeof move !== 'string') this.#perform(app, move);
        // With earlier moves taken out, the app may never have started this load.
        else if (this.inputs.pendingKeys.includes(move)) await this.#deliver(move);
      }
    } catch (error) {
      this.failure = { error };
    }
  }

  /** Makes the app, and plays the recording to start from. An error in either is not the monkey's finding, and is thrown. */
  async #createApp(): Promise<App> {
    try {
      this.#app = createIdleApp('monkey', this.setup.create, this.#window);
      await this.#start?.play(this.#app);
      return this.#app;
    } catch (error) {
      await this.#close();
      this.#start?.abandon();
      throw error;
    }
  }

  /** Closes the app. An error while it closes is a failure too. */
  async #close(): Promise<void> {
    this.#attempt(() => {
      this.#app?.close();
      this.#invariants?.check();
    });
    await this.setup.rejections.settle();
    // Closing cancels the app's loads and ends its dialogs. Code that awaited them is not at fault for being cut short.
    this.#attempt(() => this.#checkRejections((reason) => isCancellation(reason) || isFromClosedApp(reason)));
  }

  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.failure ??= { error, isFromClosing: true };
    }
  }

  #checkRejections(isExpected: (reason: unknown) => boolean): void {
    for (const { reason, owner = this } of this.setup.rejections.take())
      if (!isExpected(reason) && (owner === this || !this.isRetry)) throw reason;
  }

  #perform(app: App, move: Exclude<Move, string>): void {
    this.moves.push(move);
    if (typeof move === 'number') return app.step(move);
    for (const event of move) event.handled = false;
    app.window.send(...move);
  }

  async #deliver(key: string): Promise<void> {
    await this.inputs.waitFor(key);
    if (!this.inputs.has(key)) throw new Error(`"${key}" started to load, and never arrived.`);
    this.moves.push(key);
    this.inputs.deliver(key);
  }

  #check(app: App): void {
    this.#invariants?.check();
    const failedLoads = describeFailedLoads(app);
    if (failedLoads) warnOnce(`monkey: ${failedLoads}`);
    const { check } = this.setup;
    if (!app.isClosed && check?.(app) === false) throw new Error(`The check ${String(check)} returned false.`);
  }
}

/** Whether a rejection is the `AbortError` of a cancelled load, or an error that wraps one. */
function isCancellation(reason: unknown, depth = 0): boolean {
  if (!(reason instanceof Error) || depth > MAX_CAUSES) return false;
  return reason.name === 'AbortError' || isCancellation(reason.cause, depth + 1);
}

/** Whether a rejection came from using an app that has closed, as code that awaited something in an earlier run may do. */
const isFromClosedApp = (reason: unknown): boolean => messageOf(reason).includes('this Application is closed');

/** Plays a list of moves on a new app. */
export async function retry<App extends Application>(
  setup: Setup<App>,
  moves: readonly Move[],
  isRecorded = false,
): Promise<FuzzRun<App>> {
  let index = 0;
  const run = new FuzzRun(setup, isRecorded);
  run.isRetry = true;
  return run.run(() => moves[index++]);
}
