import type { AppObserver } from './app-observer.js';
import type { Layer } from './layer.js';

export interface Failure {
  readonly error: unknown;
  readonly layer: Layer | undefined;
}

/** Far beyond any honest chain of calls, and reached in about a second by one that feeds itself. */
const MAX_WAITING_CALLS = 1_000_000;

function throwEndlessCalls(): never {
  throw new RangeError('Callbacks keep sending events or changing layers without end. Break the loop.');
}

/** How many queues have been made, and the id of the one whose app ran last. An id keeps no app alive. */
let count = 0;
let latest = 0;

/** Runs the engine's work one piece at a time. Calls made from a callback wait, and errors wait for the end. */
export class DeferredQueue {
  /** Whether a call is running, so that new ones wait. */
  busy = false;
  /** Kept here because every part of the app that it watches has the queue. */
  probe: AppObserver | undefined;
  /** The calls from `next` up to `end` have yet to run. */
  readonly #waiting: ((() => void) | undefined)[] = [];
  #next = 0;
  #end = 0;
  readonly #id = (latest = ++count);
  readonly #report: (failures: Failure[]) => void;
  readonly #failures: Failure[] = [];

  constructor(report: (failures: Failure[]) => void) {
    this.#report = report;
  }

  /** Whether no other app has been made or called since this one was. */
  get isLatest(): boolean {
    return this.#id === latest;
  }

  /** Notes that the code which runs next, such as that after an `await`, is probably this app's. */
  markLatest(): void {
    latest = this.#id;
  }

  run(call: () => void): void {
    this.markLatest();
    if (this.#end === MAX_WAITING_CALLS) throwEndlessCalls();
    this.#waiting[this.#end++] = call;
    if (this.busy) return;
    this.busy = true;
    this.drain();
    this.busy = false;
    if (this.#failures.length > 0) this.#report(this.#failures.splice(0));
  }

  /** Runs what waits, and whatever that adds. */
  drain(): void {
    while (this.#next < this.#end) {
      const call = this.#waiting[this.#next] as () => void;
      this.#waiting[this.#next++] = undefined;
      this.tryCall(call);
    }
    this.#next = this.#end = 0;
  }

  tryCall(call: () => void, layer?: Layer): void {
    try {
      call();
    } catch (error) {
      this.reportError(error, layer);
    }
  }

  /** The same without a closure, for what runs on every event. */
  tryCallWith<Value, Blamed extends Layer | undefined>(
    call: (value: Value, layer: Blamed) => void,
    value: Value,
    layer: Blamed,
  ): void {
    try {
      call(value, layer);
    } catch (error) {
      this.reportError(error, layer);
    }
  }

  reportError(error: unknown, layer: Layer | undefined): void {
    this.#failures.push({ error, layer });
    this.probe?.reportError(error, layer);
  }
}
