import type { Application } from '../core/application.js';
import { drawWithoutStepping } from '../core/pause-app.js';
import { messageOf } from '../diagnostics/common/describe.js';
import type { Recording } from '../diagnostics/replay/recording.js';
import type { Replay } from '../diagnostics/replay/replay.js';

/** How long a hidden page, which gets no frames, waits for the game to call `run()`. */
const HIDDEN_WAIT_MS = 500;

/** Drives the replay of a stored run. Until it ends, the app's own frames only draw, or play the recording at its pace. */
export class CatchUp {
  state: 'seeking' | 'paused' | 'playing' | 'failed' = 'seeking';
  /** What stopped the replay, as a sentence. */
  failure: string | undefined;
  /** The frame that the last seek was for. Undefined stands for the end. */
  goal: number | undefined;
  readonly #removeSystem: () => void;
  readonly #firstFrame: Promise<void>;
  #onFirstFrame: (() => void) | undefined;
  #stopsOnError = false;
  /** The message of the error that stopped the replay. */
  #thrown: string | undefined;
  #isRunning = false;
  #isEnded = false;

  /** @param onChange Called after each change of `state`, and with true when the recording has been played to its end. */
  constructor(
    private readonly app: Application,
    readonly replay: Replay,
    readonly recording: Recording,
    private readonly passedErrors: Set<string>,
    private readonly onChange: (hasReachedEnd: boolean) => void,
  ) {
    this.#firstFrame = new Promise((resolve) => {
      this.#onFirstFrame = resolve;
      if (document.hidden) setTimeout(resolve, HIDDEN_WAIT_MS);
    });
    this.#removeSystem = app._systems.add({
      _filterFrame: (dt) => this.#filterFrame(dt),
      _observer: { beginFrame: () => this.#checkStepper() },
    });
  }

  /** Seeks forward to a frame and pauses there, or with no frame to the end. A seek that is under way takes the new goal. */
  seek(frame: number | undefined, stopsOnError = false): void {
    this.goal = frame;
    this.#stopsOnError = stopsOnError;
    this.failure = undefined;
    this.#setState('seeking');
    if (!this.#isRunning) void this.#run();
  }

  /** Seeks on after a failure. The same error does not stop later replays either. */
  goOn(): void {
    if (this.#thrown !== undefined) this.passedErrors.add(this.#thrown);
    this.seek(this.goal);
  }

  /** Plays on at the recorded pace. */
  play(): void {
    this.failure = undefined;
    this.goal = undefined;
    this.#stopsOnError = false;
    this.#setState('playing');
  }

  /** Takes what the game threw in a frame, which is counted from 1. The page reports an uncaught error a little late. */
  threw(error: unknown, frame: number, isExact: boolean): void {
    if (this.state !== 'seeking' || !this.#stopsOnError || this.passedErrors.has(messageOf(error))) return;
    this.#thrown = messageOf(error);
    const when =
      this.app.frameCount === 0 ? 'as it started, before frame 1' : `${isExact ? 'at' : 'by'} frame ${frame}`;
    this.fail(`The game threw ${when} of ${this.replay.frameCount}: ${messageOf(error)}`);
  }

  fail(failure: string): void {
    this.failure ??= failure;
    this.#setState('failed');
  }

  /** Lets the app step again. The caller ends the replay. */
  end(): void {
    this.#isEnded = true;
    this.#removeSystem();
  }

  async #run(): Promise<void> {
    const { replay } = this;
    const isStopped = (): boolean => this.state !== 'seeking' || this.#isEnded;
    this.#isRunning = true;
    try {
      // A page may await a load before it sets up and runs the game, so what came before the first frame comes first.
      if (replay.frame === 0) await replay._seekUntil(() => isStopped() || replay._isBeforeFrame);
      if (!isStopped() && !replay.isFinished) await this.#firstFrame;
      await replay._seekUntil(() => isStopped() || replay.frame >= (this.goal ?? Number.POSITIVE_INFINITY));
    } catch (error) {
      this.fail(messageOf(error));
    }
    this.#isRunning = false;
    if (isStopped()) return;
    if (this.goal === undefined) this.onChange(true);
    else this.#setState('paused');
  }

  #setState(state: CatchUp['state']): void {
    if (this.#isEnded) return;
    this.state = state;
    this.app.requestFrame();
    this.onChange(false);
  }

  #filterFrame(dt: number): number | undefined {
    const { app, state } = this;
    this.#onFirstFrame?.();
    if (state === 'playing' && !this.replay.isFinished) return dt;
    else if (state === 'playing') this.onChange(true);
    else if (state !== 'seeking') drawWithoutStepping(app);
    return undefined;
  }

  /** A loop of the game's own cannot be held back, and its frames would mix with the recorded ones. */
  #checkStepper(): void {
    if (this.state === 'seeking' && !this.replay._isCalling)
      this.fail('The game calls app.step() by itself. A replay after a reload needs app.run().');
  }
}
