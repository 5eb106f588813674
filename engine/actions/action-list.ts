import type { Easing } from '../math/easing.js';
import { TIME_EPSILON } from '../math/scalar.js';
import type { ActionTarget } from './action.js';
import type { ActionTask } from './running-action.js';
import { type Clock, type Task, TaskList } from './task.js';

/** Elapsed, duration, start x and y, the way across and up, and the latest x and y of the path. */
const ROW_WORDS = 8;

/**
 * Running actions. Straight moves are by far the commonest, and following their objects through memory is most of
 * what they cost. So between its first step and its last, such a move is played from a row of packed numbers.
 */
export class ActionList extends TaskList {
  #rows = new Float64Array(16 * ROW_WORDS);
  /** By a task's index, and defined only while it is packed. */
  readonly #targets: (ActionTarget | undefined)[] = [];
  readonly #easings: (Easing | undefined)[] = [];

  override add(task: Task): void {
    super.add(task);
    this.#targets[task.index] = this.#easings[task.index] = undefined;
    if (this.tasks.length * ROW_WORDS <= this.#rows.length) return;
    const rows = new Float64Array(this.#rows.length * 2);
    rows.set(this.#rows);
    this.#rows = rows;
  }

  override advance(clock: Clock, from = 0): void {
    for (let index = this.#glide(clock, from); index < this.due; index = this.#glide(clock, index + 1)) {
      const task = this.tasks[index] as ActionTask | undefined;
      if (task === undefined) continue;
      this.suspend(task);
      this.advanceOne(task, clock);
      if (task.action._isLine && task.list === this && task.index === index && task.isLive) this.#pack(task);
    }
  }

  override suspend(task: Task): void {
    if (this.#targets[task.index] === undefined) return;
    const { playback } = task as ActionTask;
    const at = task.index * ROW_WORDS;
    this.#targets[task.index] = undefined;
    (task as ActionTask).elapsed = this.#rows[at];
    playback.lastX = this.#rows[at + 6];
    playback.lastY = this.#rows[at + 7];
  }

  protected override move(from: number, to: number): void {
    this.#targets[to] = this.#targets[from];
    this.#easings[to] = this.#easings[from];
    this.#targets[from] = undefined;
    this.#rows.copyWithin(to * ROW_WORDS, from * ROW_WORDS, (from + 1) * ROW_WORDS);
  }

  /** Plays packed moves from `from` on. Returns the index of the first task that needs the general path. */
  #glide({ dt }: Clock, from: number): number {
    const rows = this.#rows;
    const targets = this.#targets;
    const easings = this.#easings;
    let index = from;
    for (const end = this.due; index < end; index++) {
      const target = targets[index];
      const at = index * ROW_WORDS;
      const elapsed = rows[at] + dt;
      const duration = rows[at + 1];
      if (target === undefined || target.halted || elapsed + TIME_EPSILON >= duration) break;
      rows[at] = elapsed;
      const easing = easings[index];
      const progress = easing === undefined ? elapsed / duration : easing.at(elapsed / duration);
      const x = rows[at + 2] + rows[at + 4] * progress;
      const y = rows[at + 3] + rows[at + 5] * progress;
      target.place(x + (target.x - rows[at + 6]), y + (target.y - rows[at + 7]));
      rows[at + 6] = x;
      rows[at + 7] = y;
    }
    return index;
  }

  #pack({ index, elapsed, playback }: ActionTask): void {
    const { duration, a, b, c, d, lastX, lastY, easing, target } = playback;
    // A user's curve may throw, or start and stop actions, which the packed loop does not allow for.
    if (easing?.isCustom) return;
    this.#rows.set([elapsed, duration, a, b, c - a, d - b, lastX, lastY], index * ROW_WORDS);
    this.#targets[index] = target;
    this.#easings[index] = easing;
  }
}
