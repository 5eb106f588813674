import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkKeys,
  checkNonNegative,
  throwInvalidNumber,
} from '../checks/checks.js';
import { MIN_PERIOD, TIME_EPSILON } from '../math/scalar.js';
import { type Clock, Task, type TaskHost, type TaskList, type TaskOwner } from './task.js';

/** Options that say when a timer fires. With no options, a timer fires on every frame. */
export interface TimerOptions {
  /** Seconds between calls, or 0 for every frame. A long frame gives one call for each interval that it spans. */
  interval?: number;
  /** Seconds before the first call. The default is one interval. */
  delay?: number;
  /** The total number of calls. There is no limit by default. */
  times?: number;
  /** Whether the timer counts the app's own time, whatever the scene's `timeScale`. False by default. */
  unscaled?: boolean;
}

/** A scheduled callback. */
export interface Timer {
  /** Whether the timer is paused. A paused timer's time does not advance. */
  paused: boolean;
  /** Whether the timer has made its last call or was stopped. */
  readonly isDone: boolean;
  /** Stops the timer. Stopping a timer that is done has no effect. */
  stop(): void;
}

/**
 * A timer's callback. `elapsed` is the seconds that the call covers: the frame's `dt`, the interval, or the first
 * delay.
 */
export type TimerCallback = (elapsed: number) => void;

export class TimerTask extends Task {
  readonly #callback: TimerCallback;
  readonly #interval: number;
  readonly #delay: number;
  readonly #times: number;
  readonly #isUnscaled: boolean;
  #elapsed = 0;
  #calls = 0;

  constructor(owner: TaskOwner, callback: TimerCallback, options: number | TimerOptions = {}) {
    super(owner);
    const given = typeof options === 'number' ? { interval: options } : options;
    checkKeys('schedule', given, ['interval', 'delay', 'times', 'unscaled']);
    const { interval = 0, delay = interval, times = Infinity, unscaled = false } = given;
    this.#callback = checkFunction('schedule: the callback', callback);
    this.#interval = checkNonNegative('schedule: interval', interval);
    if (interval > 0 && interval < MIN_PERIOD)
      throwInvalidNumber('schedule: interval', `0 or at least ${MIN_PERIOD}`, interval);
    this.#delay = checkNonNegative('schedule: delay', delay);
    this.#times = times === Infinity ? times : checkInteger('schedule: times', times, 1);
    this.#isUnscaled = checkBoolean('schedule: unscaled', unscaled);
  }

  createHandle(): Timer {
    return new TimerHandle(this);
  }

  advance(clock: Clock): void {
    const dt = this.#isUnscaled ? clock.unscaledDt : clock.dt;
    this.#elapsed += dt;
    // Due times are computed by multiplication, because a running sum would drift.
    while (this.isLive && this.#elapsed + TIME_EPSILON >= this.#delay + this.#calls * this.#interval) {
      const host = this.list?.host;
      const elapsed = (this.#calls === 0 && this.#delay) || this.#interval || dt;
      if (++this.#calls === this.#times) this._destroy();
      try {
        this.#callback(elapsed);
      } catch (error) {
        host?.reportError(error);
      }
      if (this.#interval === 0) break;
    }
    if (this.#isUnscaled) this.requestNextFrame();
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
