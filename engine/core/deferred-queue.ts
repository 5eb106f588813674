import type { Layer } from './layer.js';

export interface Failure {
  readonly error: unknown;
  readonly layer: Layer | undefined;
}

/** Far more than a working app queues, while an endless chain of calls reaches it in about a second. */
const MAX_WAITING_CALLS = 1_000_000;

function throwEndlessCalls(): never {
  throw new RangeError('Callbacks keep sending events or changing layers without end. Break the loop.');
}

const invoke = (call: () => void): void => call();

/** How many queues have been made, and the id of the one whose app ran last. An id keeps no app alive. */
let count = 0;
let latest = 0;

/** Runs the engine's work one piece at a time. Calls made from a callback wait, and errors wait for the end. */
export class DeferredQueue {
  /** Whether a call is running, so that new ones wait. */
  busy = false;
  /** The innermost function that the queue is running. */
  innermostCall: unknown;
  /** The calls from `next` up to `end` have yet to run. */
  readonly #waiting: ((() => void) | undefined)[] = [];
  #next = 0;
  #end = 0;
  readonly #id = (latest = ++count);
  readonly #failures: Failure[] = [];

  /**
   * @param onThrow Called as soon as a callback throws.
   * @param report Gets all the failures when the outermost call ends.
   */
  constructor(
    private readonly onThrow: (error: unknown, layer: Layer | undefined) => void,
    private readonly report: (failures: Failure[]) => void,
  ) {}

  /** Whether no other app has been made or called since this one was. */
  get isLatest(): boolean {
    return this.#id === latest;
  }

  /** Notes that the code which runs next, for example after an `await`, probably belongs to this app. */
  markLatest(): void {
    latest = this.#id;
  }

  /** Runs `call` at once, or after the waiting calls if the queue is busy. */
  run(call: () => void): void {
    this.markLatest();
    if (this.#end === MAX_WAITING_CALLS) throwEndlessCalls();
    this.#waiting[this.#end++] = call;
    if (this.busy) return;
    this.busy = true;
    this.drain();
    this.busy = false;
    if (this.#failures.length > 0) this.report(this.#failures.splice(0));
  }

  /** Runs the waiting calls, and any that they add. */
  drain(): void {
    while (this.#next < this.#end) {
      const call = this.#waiting[this.#next] as () => void;
      this.#waiting[this.#next++] = undefined;
      this.tryCall(call);
    }
    this.#next = this.#end = 0;
  }

  /** Runs `call` now. If it throws, the error is kept for the report and blamed on `layer`. */
  tryCall(call: () => void, layer?: Layer): void {
    this.tryCallWith(invoke, call, layer);
  }

  /** Like `tryCall`, but it passes a value, so that code which runs on every event needs no closure. */
  tryCallWith<Value, Blamed extends Layer | undefined>(
    call: (value: Value, layer: Blamed) => void,
    value: Value,
    layer: Blamed,
  ): void {
    const outer = this.innermostCall;
    this.innermostCall = call;
    try {
      call(value, layer);
    } catch (error) {
      this.reportError(error, layer);
    } finally {
      this.innermostCall = outer;
    }
  }

  reportError(error: unknown, layer: Layer | undefined): void {
    this.#failures.push({ error, layer });
    this.onThrow(error, layer);
  }
}
