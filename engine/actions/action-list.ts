import { withRoom } from '../math/arrays.js';
import type { Easing } from '../math/easing.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { POSE_WORDS, X, Y } from './poses.js';
import type { ActionTask } from './running-action.js';
import { type Clock, type Task, TaskList } from './task.js';

/** Elapsed, duration, start x and y, the way across and up, and the latest x and y of the path. */
const ROW_WORDS = 8;
const UNPACKED = -1;

/**
 * Running actions. Straight moves are by far the commonest, and following their objects through memory is most of
 * what they cost. So between its first step and its last, such a move is played from a row of packed numbers.
 */
export class ActionList extends TaskList {
  #rows = new Float64Array(0);
  /** By a task's index: its target's slot while it is packed, and its curve. */
  readonly #slots: number[] = [];
  readonly #easings: (Easing | undefined)[] = [];

  override add(task: Task): void {
    super.add(task);
    this.#slots[task.index] = UNPACKED;
    this.#easings[task.index] = undefined;
    this.#rows = withRoom(this.#rows, this.tasks.length * ROW_WORDS);
  }

  override advance(clock: Clock, from = 0): void {
    for (let index = from; index < this.due; index++) {
      if (this.#slots[index] !== UNPACKED) index = this.#glide(clock, index);
      const task = index < this.due ? (this.tasks[index] as ActionTask | undefined) : undefined;
      if (task === undefined) continue;
      this.suspend(task);
      this.advanceOne(task, clock);
      if (task.action._isLine && task.list === this && task.index === index && task.isLive) this.#pack(task);
    }
  }

  override suspend(task: Task): void {
    if (this.#slots[task.index] === UNPACKED) return;
    const { playback } = task as ActionTask;
    const at = task.index * ROW_WORDS;
    this.#slots[task.index] = UNPACKED;
    (task as ActionTask).elapsed = this.#rows[at];
    playback.lastX = this.#rows[at + 6];
    playback.lastY = this.#rows[at + 7];
  }

  /** The targets are about to get new slots. */
  suspendAll(): void {
    for (const task of this.tasks) if (task) this.suspend(task);
  }

  protected override move(from: number, to: number): void {
    this.#slots[to] = this.#slots[from];
    this.#easings[to] = this.#easings[from];
    this.#slots[from] = UNPACKED;
    this.#rows.copyWithin(to * ROW_WORDS, from * ROW_WORDS, (from + 1) * ROW_WORDS);
  }

  /** Plays packed moves from `from` on. Returns the index of the first task that needs the general path. */
  #glide({ dt }: Clock, from: number): number {
    const rows = this.#rows;
    const slots = this.#slots;
    const easings = this.#easings;
    const { values, marks } = this.host.poses;
    this.host.poses.announce();
    let index = from;
    for (const end = this.due; index < end; index++) {
      const slot = slots[index];
      const at = index * ROW_WORDS;
      const elapsed = rows[at] + dt;
      const duration = rows[at + 1];
      if (slot === UNPACKED || elapsed + TIME_EPSILON >= duration) break;
      rows[at] = elapsed;
      const easing = easings[index];
      const progress = easing === undefined ? elapsed / duration : easing.at(elapsed / duration);
      const x = rows[at + 2] + rows[at + 4] * progress;
      const y = rows[at + 3] + rows[at + 5] * progress;
      const pose = slot * POSE_WORDS;
      values[pose + X] = x + (values[pose + X] - rows[at + 6]);
      values[pose + Y] = y + (values[pose + Y] - rows[at + 7]);
      marks[slot] = 1;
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
    this.#slots[index] = target.slot;
    this.#easings[index] = easing;
  }
}
