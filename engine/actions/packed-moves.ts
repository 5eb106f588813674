import type { Easing } from '../math/easing.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { INDEX_MASK, STRIDE, type TrackedArray } from '../math/tracked-array.js';
import { X, Y } from '../math/transform-store.js';
import type { ActionTask } from './running-action.js';
import type { Clock } from './task.js';

// The fields of a packed move's row. A duration of 0 marks a task that is not packed.
const ELAPSED = 0;
const DURATION = 1;
const START_X = 2;
const START_Y = 3;
const DELTA_X = 4;
const DELTA_Y = 5;
const PROGRESS = 6;
const ROW_WORDS = 7;

/** Plays the tasks that are one straight move, the most common action, from a row of numbers for each. */
export class PackedMoves {
  /** Each task's row, its target's slot and its easing curve, by task index. */
  readonly #rows: number[] = [];
  readonly #slots: number[] = [];
  readonly #easings: (Easing | undefined)[] = [];
  readonly #eased = { progress: 0.5 };

  constructor(private readonly positions: TrackedArray) {}

  /** Makes a row for a new task, which is not packed. */
  addTask(index: number): void {
    while (this.#rows.length <= index * ROW_WORDS) this.#rows.push(0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5);
    this.#rows[index * ROW_WORDS + DURATION] = this.#slots[index] = 0;
    this.#easings[index] = undefined;
  }

  moveTask(from: number, to: number): void {
    const rows = this.#rows;
    this.#slots[to] = this.#slots[from];
    this.#easings[to] = this.#easings[from];
    for (let word = 0; word < ROW_WORDS; word++) rows[to * ROW_WORDS + word] = rows[from * ROW_WORDS + word];
  }

  has(index: number): boolean {
    return this.#rows[index * ROW_WORDS + DURATION] > 0;
  }

  pack({ index, elapsed, state }: ActionTask): void {
    const { duration, a, b, c, d, progress, easing, target } = state;
    // A user's curve may throw, or start and stop actions, and the packed loop cannot handle either.
    if (easing?.isCustom) return;
    const rows = this.#rows;
    const at = index * ROW_WORDS;
    rows[at + ELAPSED] = elapsed;
    rows[at + DURATION] = duration;
    rows[at + START_X] = a;
    rows[at + START_Y] = b;
    rows[at + DELTA_X] = c - a;
    rows[at + DELTA_Y] = d - b;
    rows[at + PROGRESS] = progress;
    this.#slots[index] = target.slot;
    this.#easings[index] = easing;
  }

  unpack(task: ActionTask): void {
    if (!this.has(task.index)) return;
    const { state } = task;
    const rows = this.#rows;
    const at = task.index * ROW_WORDS;
    rows[at + DURATION] = 0;
    task.elapsed = rows[at + ELAPSED];
    state.lastX = rows[at + START_X] + rows[at + DELTA_X] * rows[at + PROGRESS];
    state.lastY = rows[at + START_Y] + rows[at + DELTA_Y] * rows[at + PROGRESS];
  }

  /** Advances tasks, starting at `from`. Returns the index of the first that is not packed here, or is about to end. */
  advance(clock: Clock, from: number, end: number): number {
    const { positions } = this;
    const next = this.#move(clock, from, end);
    for (let index = from; index < next && !positions.skipTracking; index++) positions.markDirty(this.#slots[index]);
    return next;
  }

  #move(clock: Clock, from: number, end: number): number {
    const rows = this.#rows;
    const slots = this.#slots;
    const easings = this.#easings;
    const eased = this.#eased;
    const { values } = this.positions;
    const dt = Number(clock.dt); // Unbox once, outside the loop.
    for (let index = from; index < end; index++) {
      const at = (index * ROW_WORDS) & INDEX_MASK;
      const before = rows[at + PROGRESS];
      const elapsed = rows[at + ELAPSED] + dt;
      const duration = rows[at + DURATION];
      if (elapsed + TIME_EPSILON >= duration) return index;
      const easing = easings[index];
      let progress = elapsed / duration;
      if (easing?.power === 2) {
        // The quad curves are the most common, and are written out because V8 does not always inline the call.
        const remaining = 1 - progress;
        progress =
          progress < easing.mirroredFrom
            ? progress * progress * easing.scale
            : 1 - remaining * remaining * easing.scale;
      } else if (easing !== undefined) {
        eased.progress = progress;
        easing.applyTo(eased);
        progress = eased.progress;
      }
      const x = rows[at + START_X];
      const y = rows[at + START_Y];
      const deltaX = rows[at + DELTA_X];
      const deltaY = rows[at + DELTA_Y];
      rows[at + ELAPSED] = elapsed;
      rows[at + PROGRESS] = progress;
      // Keep any offset from the line that other code has given the target.
      const base = (slots[index] * STRIDE) & INDEX_MASK;
      const offsetX = values[base + X] - (x + deltaX * before);
      const offsetY = values[base + Y] - (y + deltaY * before);
      values[base + X] = x + deltaX * progress + offsetX;
      values[base + Y] = y + deltaY * progress + offsetY;
    }
    return end;
  }
}
