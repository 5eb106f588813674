import { builtInSchemas } from '../built-in-schemas/all.js';
import type { Application } from '../core/application.js';
import { pressStepOf } from '../core/press-phase.js';
import { isReplaying } from '../core/replay-state.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { awaitApp } from '../diagnostics/common/observers.js';
import { cutRecording } from '../diagnostics/replay/cut-recording.js';
import type { OwnEventClass } from '../diagnostics/replay/event-codec.js';
import { parseRecording } from '../diagnostics/replay/recording.js';
import { Replay } from '../diagnostics/replay/replay.js';
import type { EngineEvent } from '../events/event.js';
import { Subscribers } from '../events/subscribers.js';
import { WindowCloseEvent } from '../events/window-events.js';
import type { SchemaList } from '../schema/schema.js';
import { announceFonts } from '../text/platform-metrics.js';
import { BoundedRecorder } from './bounded-recorder.js';
import { CatchUp } from './catch-up.js';
import { type Mark, MarkList } from './marks.js';
import { watchPageErrors } from './page-errors.js';
import { RunKeeper } from './run-keeper.js';
import type { StoredRun } from './stored-run.js';
import { findUnusedEntries, type UnusedEntries, withUnusedEntries } from './unused-entries.js';

/** What `keepPlace` and `enableInspector` have asked for on one canvas. */
export interface SessionOptions {
  readonly keepsPlace?: boolean;
  readonly events?: readonly OwnEventClass[];
  readonly schemas?: SchemaList;
}

/** How the last replay went. */
export interface ReplayResult {
  readonly frame: number;
  readonly frameCount: number;
  /** The first frame that differed, and what is known of the difference. */
  readonly differsAt: number | undefined;
  readonly difference: string | undefined;
}

/** The run of one app, across reloads of its page. Going back means replaying from the start, and so a reload. */
export class Session {
  /** Emits after each change of `state` or `problem`. */
  readonly changes = new Subscribers<void>();
  readonly keeper: RunKeeper;
  /** Undefined where nobody has asked for a recording. */
  readonly recorder: BoundedRecorder | undefined;
  /** What the inspector showed before the reload, and a function that tells what it shows now. */
  toolState: unknown;
  readToolState: (() => unknown) | undefined;
  /** Defined until input is live. */
  catchUp: CatchUp | undefined;
  result: ReplayResult | undefined;
  /** Why the run was not kept, or is no longer being recorded. */
  problem: string | undefined;
  readonly #marks: MarkList;
  readonly #ending = new AbortController();
  /** The messages of the errors that the user has told a replay to go past. */
  readonly #passedErrors: Set<string>;
  #stored: StoredRun | undefined;
  #unused: UnusedEntries = new Map();
  /** When the app closed, in the page's milliseconds. A close before the page began to unload has ended the run. */
  #closedAt = Number.POSITIVE_INFINITY;

  /** Call it from the app's constructor, before the hooks of the app's canvas run. */
  constructor(
    readonly app: Application,
    canvas: HTMLCanvasElement,
    readonly options: SessionOptions,
  ) {
    this.keeper = new RunKeeper(app, canvas, this.signal);
    this.#marks = new MarkList(app);
    const { events, keepsPlace = false } = options;
    const stored = this.keeper.take(keepsPlace);
    const schemas = builtInSchemas.concat(options.schemas ?? []);
    const replay = stored?.recording && new Replay(stored.recording, canvas, { events, schemas, onError: reportError });
    if (stored ?? keepsPlace) this.recorder = new BoundedRecorder(canvas, () => this.#onFull());
    if (replay) {
      replay._adaptsToChanges = stored.mayHaveChanged ?? false;
      replay._recorder = this.recorder?.recorder;
    }
    this.#stored = stored;
    this.#passedErrors = new Set(stored?.passedErrors);
    this.toolState = stored?.toolState;
    this.problem = stored?.problem && `${stored.problem}, so the game has started afresh.`;
    if (this.recorder) awaitApp(canvas, () => this.#attach(replay));
    else app._systems.add({ onClose: () => this.#ending.abort() });
  }

  get state(): CatchUp['state'] | 'live' {
    return this.catchUp?.state ?? 'live';
  }

  /** Aborts when the app has closed and there is no run to keep. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** How many frames the run has, including those that lie ahead after going back. */
  get frameCount(): number {
    return this.catchUp?.replay.frameCount ?? this.app.frameCount;
  }

  get marks(): readonly Mark[] {
    const now = this.app.frameCount;
    const ahead = this.#stored?.marks?.filter(({ frame }) => frame > now) ?? [];
    return [...this.#marks.all.filter(({ frame }) => frame <= now), ...ahead];
  }

  /** Goes to the end of a frame, and pauses there. */
  seek(frame: number): void {
    if (this.catchUp && frame >= this.app.frameCount && !this.app.isClosed) this.catchUp.seek(frame);
    else if (frame < this.app.frameCount) this.restart({ ...this.#currentRun(), frame });
  }

  /** Makes input live at the present frame. The frames that lay ahead are gone. */
  takeOver(): void {
    const { catchUp } = this;
    if (!catchUp || this.app.isClosed) return;
    const { frame, frameCount, difference } = catchUp.replay;
    this.result = { frame, frameCount, differsAt: difference?.frame, difference: difference?.message };
    if (difference && this.options.keepsPlace) this.app.log.info(difference.message);
    const played = catchUp.replay.isFinished ? catchUp.recording : cutRecording(catchUp.recording, frame);
    this.#unused = findUnusedEntries(played, this.recorder?.recorder._entries ?? []);
    this.catchUp = this.#stored = undefined;
    this.keeper.release();
    catchUp.end();
    catchUp.replay.stop();
    // The replay used recorded text measurements, which may be another browser's, or those of a font that has been edited.
    announceFonts();
    this.app.requestFrame();
    this.changes.emit();
  }

  /** Reloads the page, and plays a recording. It throws, and leaves the app as it is, if the text is not a recording. */
  play(text: string): void {
    this.restart({ recording: parseRecording(text), playsAtPace: true });
  }

  /** Reloads the page with a run to play, or to start recording. It throws if the browser has no room for the run. */
  restart(run: StoredRun): void {
    this.keeper.reloadWith({ ...run, toolState: this.readToolState?.() ?? this.toolState });
  }

  #attach(replay: Replay | undefined): void {
    const { app, signal } = this;
    app._systems.add({ _observer: this.recorder });
    app._systems.add({ _observer: this.#marks });
    app._systems.add({
      _observer: {
        reportError: (error) => this.#onError(error, this.#marks.frame, true),
        dispatch: (event) => this.#onEvent(event),
      },
      onClose: () => this.#onClose(),
    });
    watchPageErrors((error) => {
      this.#marks.reportError(error);
      this.#onError(error, Math.max(app.frameCount, 1), false);
    }, signal);
    const onUnload = ({ timeStamp }: Event): void => {
      if (this.catchUp || this.#closedAt >= timeStamp) this.keeper.storeOnUnload(() => this.#runToResume());
    };
    if (this.options.keepsPlace) window.addEventListener('pagehide', onUnload, { signal });
    const { recording, frame, playsAtPace, stopsOnError } = this.#stored ?? {};
    if (!replay || !recording) return;
    this.catchUp = new CatchUp(app, replay, recording, this.#passedErrors, (isAtEnd) =>
      isAtEnd ? this.takeOver() : this.changes.emit(),
    );
    if (playsAtPace) this.catchUp.play();
    else this.catchUp.seek(frame, stopsOnError);
  }

  #onEvent(event: EngineEvent): void {
    // The inspector leaves with the other layers, before the run is stored.
    if (event instanceof WindowCloseEvent) this.toolState = this.readToolState?.() ?? this.toolState;
    else if (!isReplaying(this.app) && pressStepOf(event)?.phase === 'begin') this.keeper.notePress();
  }

  /** A replay draws nothing, so a fault in drawing shows only in the first live frame. */
  #onError(error: unknown, frame: number, isExact: boolean): void {
    if (this.catchUp) return this.catchUp.threw(error, frame, isExact);
    if (this.problem || frame - 1 !== this.result?.frame) return;
    this.problem = `The game threw at frame ${frame}, the first that was drawn: ${messageOf(error)}`;
    this.changes.emit();
  }

  #currentRun(): StoredRun {
    const { catchUp, marks, recorder } = this;
    const recording = catchUp?.recording ?? (recorder && withUnusedEntries(recorder.recording, this.#unused));
    const mayHaveChanged = this.#stored?.mayHaveChanged ?? this.#unused.size > 0;
    return { recording, marks, mayHaveChanged, passedErrors: [...this.#passedErrors] };
  }

  /** A run that has been paused in its past comes back paused at that frame. */
  #runToResume(): StoredRun {
    const frame = this.state === 'playing' ? this.app.frameCount : this.catchUp?.goal;
    const toolState = this.readToolState?.() ?? this.toolState;
    return { ...this.#currentRun(), frame, toolState, mayHaveChanged: true, stopsOnError: true };
  }

  #onFull(): void {
    this.problem = `The recording is full. A reload will return to frame ${this.app.frameCount}.`;
    this.changes.emit();
  }

  /** The window closes the app as the page unloads. That close has no next task, and so does not end the run. */
  #onClose(): void {
    this.#closedAt = performance.now();
    if (this.app.frameCount > 0) this.keeper.markPlayed();
    setTimeout(() => {
      const { catchUp, app } = this;
      // An app that closes in a replay has changed, so its run is kept.
      if (catchUp && app.frameCount > 0)
        return catchUp.fail(`The game closed at frame ${app.frameCount} of ${this.frameCount}.`);
      catchUp?.end();
      this.#ending.abort();
    });
  }
}
