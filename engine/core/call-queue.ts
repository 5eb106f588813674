import type { Layer } from './layer.js';

export interface Failure {
  readonly error: unknown;
  readonly layer: Layer | undefined;
}

/** Far beyond any honest chain of calls, and reached in about a second by one that feeds itself. */
const MOST_WAITING_CALLS = 1_000_000;

/** Runs the engine's work one piece at a time. Calls made from a callback wait, and errors wait for the end. */
export class CallQueue {
  /** Whether a call is running, so that new ones wait. */
  busy = false;
  readonly #waiting: (() => void)[] = [];
  readonly #report: (failures: Failure[]) => void;
  #failures: Failure[] = [];

  constructor(report: (failures: Failure[]) => void) {
    this.#report = report;
  }

  run(call: () => void): void {
    if (this.busy) {
      if (this.#waiting.length >= MOST_WAITING_CALLS) {
        throw new RangeError('Callbacks keep sending events or changing layers without end. Break the loop.');
      }
      this.#waiting.push(call);
      return;
    }
    this.busy = true;
    this.guard(call);
    this.drain();
    this.busy = false;
    if (this.#failures.length === 0) return;
    const failures = this.#failures;
    this.#failures = [];
    this.#report(failures);
  }

  /** Runs what waits, and whatever that adds. */
  drain(): void {
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    for (const call of waiting) this.guard(call);
    waiting.length = 0;
  }

  guard(call: () => void, layer?: Layer): void {
    try {
      call();
    } catch (error) {
      this.fail(error, layer);
    }
  }

  fail(error: unknown, layer: Layer | undefined): void {
    this.#failures.push({ error, layer });
  }
}
