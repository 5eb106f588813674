import { checkFunction, checkInteger, checkKeys, checkNonNegative, throwInvalidNumber } from '../checks/checks.js';
import { MIN_PERIOD, TIME_EPSILON } from '../math/scalar.js';
import { type Clock, Task, type TaskHost, type TaskList, type TaskOwner } from './task.js';

/** When a timer fires. With no options, that is on every frame. */
export interface TimerOptions {
  /** Seconds between calls. A long frame gives as many calls as it spans. 0 means every frame. */
  interval?: number;
  /** Seconds before the first call. One interval by default. */
  delay?: number;
  /** How many calls in all. No limit by default. */
  times?: number;
}

/** A scheduled callback. */
export interface Timer {
  /** While paused, its time stands still. */
  paused: boolean;
  /** Whether it has made its last call or was stopped. */
  readonly isDone: boolean;
  /** Harmless when it is done. */
  stop(): void;
}

/** `elapsed` is the seconds that the call stands for: the frame's `dt`, the interval, or the first delay. */
export type TimerCallback = (elapsed: number) => void;

export class TimerTask extends Task {
  readonly #callback: TimerCallback;
  readonly #interval: number;
  readonly #delay: number;
  readonly #times: number;
  #elapsed = 0;
  #calls = 0;

  constructor(owner: TaskOwner, callback: TimerCallback, options: number | TimerOptions = {}) {
    super(owner);
    const given = typeof options === 'number' ? { interval: options } : options;
    checkKeys('schedule', given, ['interval', 'delay', 'times']);
    const { interval = 0, delay = interval, times = Infinity } = given;
    this.#callback = checkFunction('schedule: the callback', callback);
    this.#interval = checkNonNegative('schedule: interval', interval);
    if (interval > 0 && interval < MIN_PERIOD)
      throwInvalidNumber('schedule: interval', `0 or at least ${MIN_PERIOD}`, interval);
    this.#delay = checkNonNegative('schedule: delay', delay);
    this.#times = times === Infinity ? times : checkInteger('schedule: times', times, 1);
  }

  createHandle(): Timer {
    return new TimerHandle(this);
  }

  advance({ dt }: Clock): void {
    this.#elapsed += dt;
    // Due times are multiplied out, not added up, so that they never drift.
    while (this.isLive && this.#elapsed + TIME_EPSILON >= this.#delay + this.#calls * this.#interval) {
      const host = this.list?.host;
      const elapsed = (this.#calls === 0 && this.#delay) || this.#interval || dt;
      if (++this.#calls === this.#times) this._destroy();
      try {
        this.#callback(elapsed);
      } catch (error) {
        host?.reportError(error);
      }
      if (this.#interval === 0) return;
    }
  }

  protected listIn(host: TaskHost): TaskList {
    return host.timers;
  }
}

class TimerHandle implements Timer {
  readonly #task: Task;

  constructor(task: Task) {
    this.#task = task;
  }

  get paused(): boolean {
    return this.#task.paused;
  }

  set paused(paused: boolean) {
    this.#task.setPaused(paused);
  }

  get isDone(): boolean {
    return this.#task.isOver;
  }

  stop(): void {
    this.#task._destroy();
  }
}
