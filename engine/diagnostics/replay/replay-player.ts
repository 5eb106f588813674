import type { Application } from '../../core/application.js';
import { stepWithoutDrawing } from '../../core/step-without-drawing.js';
import type { EngineEvent } from '../../events/event.js';
import { WindowResizeEvent } from '../../events/window-events.js';
import type { Size } from '../../math/vector.js';
import type { SchemaList } from '../../schema/schema.js';
import { refreshFonts, replayText } from '../../text/platform-metrics.js';
import { messageOf } from '../common/describe.js';
import { afterMicrotasks } from './after-microtasks.js';
import { ArrivalSchedule, FONTS } from './arrival-schedule.js';
import { announceEdit, applyEdit, type RecordedEdit } from './edits.js';
import type { EventCodec, RecordedEvent } from './event-codec.js';
import { LiveState } from './live-state.js';
import { nextTask } from './next-task.js';
import type { Recording } from './recording.js';
import { ReplayInputs } from './replay-inputs.js';
import { type ReplayStep, stepsOf } from './replay-steps.js';

/** These events concern the window that shows a replay, so they pass although they are not in the recording. */
const LIVE_EVENTS = ['WindowClose', 'WindowRedraw', 'ContextLost', 'ContextRestored'];

/** The events that came from a recording, not from a window. */
export const replayedEvents: WeakSet<EngineEvent> = /* @__PURE__ */ new WeakSet();

/** Plays a recording's steps on a new app, and keeps live input from the app. */
export class ReplayPlayer {
  readonly #steps: readonly ReplayStep[];
  readonly #inputs: ReplayInputs;
  readonly #undo: (() => void)[] = [];
  #live: LiveState | undefined;
  #schedule: ArrivalSchedule | undefined;
  /** The size that the app sees, whatever the size of the canvas that shows the replay. */
  readonly #size: Size = { width: -1, height: -1 };
  #next = 0;
  #polls: EngineEvent[][] = [];
  /** True while the real window sends what it has gathered, which the replayed app must not get. */
  #isPolling = false;

  constructor(
    readonly app: Application,
    recording: Recording,
    private readonly codec: EventCodec,
    private readonly schemas: SchemaList | undefined,
  ) {
    this.#live = new LiveState(app.window);
    const { initialReads, steps } = stepsOf(recording.entries);
    this.#steps = steps;
    this.#inputs = new ReplayInputs(true, [...initialReads, ...steps.flatMap(({ reads = [] }) => reads)]);
    this.#inputs.load(initialReads);
    app.random.seed = recording.seed;
    const removeSystem = app._systems.add({
      _inputSource: this.#inputs,
      _viewSize: this.#size,
      _filterBatch: (batch) => this.#accepts(batch) || this.#drop(batch),
      _observer: {
        dispatch: (event) => this.#track(event),
        beginFrame: () => {
          for (const batch of this.#polls.splice(0)) this.#send(batch);
        },
        beginPhase: () => void (this.#isPolling = false),
      },
    });
    this.#undo.push(removeSystem, replayText(this.#inputs));
    this.#shadowOwnSize();
    this.#resize(recording);
  }

  get isFinished(): boolean {
    return this.#next >= this.#steps.length || this.app.isClosed;
  }

  get isBeforeFrame(): boolean {
    return this.#steps.at(this.#next)?.dt !== undefined;
  }

  /** While true, frames are neither drawn nor heard. */
  set isSeeking(isSeeking: boolean) {
    this.#inputs.isSeeking = isSeeking;
  }

  /** Lets the replay go on where the game loads other things than it did, or has lost the target of an edit. */
  adaptToChanges(): void {
    this.#inputs.adaptsToChanges = true;
    this.#schedule = new ArrivalSchedule(this.#steps, this.#inputs);
  }

  /** Plays until `shouldStop`, which is asked after each step, returns true. `runInApp` wraps each call into the app. */
  async play(shouldStop: () => boolean, runInApp: (call: () => void) => void): Promise<void> {
    while (!this.isFinished) {
      const index = this.#next;
      const step = this.#steps[index];
      if (!step.isTogether) await (this.#inputs.isSeeking ? afterMicrotasks() : nextTask());
      const extraKey = this.#schedule?.dueKey(index);
      if (extraKey !== undefined) {
        await this.#schedule?.waitForPending(extraKey);
        runInApp(() => this.#inputs.deliver(extraKey));
        await nextTask();
        if (shouldStop()) return;
        continue;
      }
      if (step.arrival && step.arrival !== FONTS && !this.#isReady(step.arrival)) await this.#waitFor(step.arrival);
      // Meanwhile the app may have sent this very step, or been closed.
      if (index !== this.#next || this.isFinished) continue;
      const events = step.events && this.#decode(step.events);
      this.#polls = step.polls?.map((batch) => this.#decode(batch)) ?? [];
      this.#enterStep(step);
      runInApp(() => this.#perform(step, events));
      // Code that awaited the last step still belongs to the replay, so it gets the task below.
      if (shouldStop() && !this.isFinished) return;
    }
    await nextTask();
  }

  /** Gives the app back to its window. The app learns what has ended or changed meanwhile. */
  resumeLiveInput(): void {
    const { window } = this.app;
    const { width, height } = window;
    this.stop();
    const events = this.#live?.corrections() ?? [];
    this.#live = undefined;
    if (window.width !== width || window.height !== height)
      events.push(new WindowResizeEvent(window.width, window.height));
    window.send(...events);
  }

  /** Stops playing, and sends the app nothing more. */
  stop(): void {
    this.#next = this.#steps.length;
    for (const undo of this.#undo.splice(0)) undo();
    this.#inputs.release();
  }

  #perform({ dt, arrival, edit }: ReplayStep, events: EngineEvent[] | undefined): void {
    if (events) this.#send(events);
    else if (edit) this.#edit(edit);
    else if (arrival === FONTS) {
      this.app._systems.notifyObservers('asyncCompleted', FONTS);
      refreshFonts();
    } else if (arrival !== undefined) {
      if (this.#schedule) this.#schedule.deliver(arrival, this.#next - 1);
      else this.#inputs.deliver(arrival);
    } else {
      this.#isPolling = true;
      if (this.#inputs.isSeeking) stepWithoutDrawing(this.app, dt as number);
      else this.app.step(dt as number);
    }
  }

  #edit(edit: RecordedEdit): void {
    try {
      announceEdit(this.app, edit, () => applyEdit(this.app, edit, { schemas: this.schemas }));
    } catch (error) {
      if (!this.#schedule) this.#fail(messageOf(error).replace(/\.$/, ''));
      this.app.engineLog.warn(`The replay left out an edit after frame ${this.app.frameCount}: ${messageOf(error)}`);
    }
  }

  #enterStep({ size, reads }: ReplayStep): void {
    this.#next++;
    if (size) this.#resize(size);
    this.#inputs.load(reads);
  }

  #send(events: EngineEvent[]): void {
    for (const event of events) replayedEvents.add(event);
    this.app.window.send(...events);
  }

  #track(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.#resize(event);
    this.#live?.dispatched(event);
  }

  #drop(batch: readonly EngineEvent[]): false {
    for (const event of batch) this.#live?.dropped(event);
    return false;
  }

  #resize({ width, height }: Size): void {
    Object.assign(this.#size, { width, height });
  }

  /** A user's window class that defines its own size ignores `_viewSize`, so its getters are shadowed for the replay. */
  #shadowOwnSize(): void {
    const { window } = this.app;
    for (const side of ['width', 'height'] as const) {
      if (window[side] === this.#size[side]) continue;
      Object.defineProperty(window, side, { get: () => this.#size[side], configurable: true });
      this.#undo.push(() => Reflect.deleteProperty(window, side));
    }
  }

  #accepts(batch: readonly EngineEvent[]): boolean {
    const isRecorded = replayedEvents.has(batch[0]);
    const isFromCallback = this.app._queue.busy && !this.#isPolling;
    if (isRecorded || isFromCallback || batch.every(({ type }) => LIVE_EVENTS.includes(type))) return true;
    // What the app itself sends outside a callback was recorded too. Such a batch counts once: now if it is due, or else when its step comes.
    const step = this.#steps.at(this.#next);
    const encoded = JSON.stringify(batch.map((event) => this.codec.encode(event)));
    if (!step || this.#isPolling || encoded !== JSON.stringify(step.events)) return false;
    this.#enterStep(step);
    return true;
  }

  #isReady(key: string): boolean {
    return this.#schedule ? this.#schedule.isReady(key) : this.#inputs.has(key);
  }

  async #waitFor(key: string): Promise<void> {
    if (this.#schedule) return this.#schedule.waitForRecorded(key);
    await this.#inputs.waitFor(key);
    if (this.#inputs.has(key) || this.isFinished) return;
    const others = this.#inputs.pendingKeys.map((each) => `"${each}"`).join(', ') || 'nothing';
    this.#fail(`"${key}" should arrive, but the app waits for ${others}. Replay the same app, with the same assets`);
  }

  #decode(events: readonly RecordedEvent[]): EngineEvent[] {
    try {
      return events.map((event) => this.codec.decode(event));
    } catch (error) {
      return this.#fail(messageOf(error).replace(/\.$/, ''));
    }
  }

  #fail(reason: string): never {
    throw new Error(`The replay cannot go on after frame ${this.app.frameCount}: ${reason}.`);
  }
}
