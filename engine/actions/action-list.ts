import type { Easing } from '../math/easing.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { TRANSFORM_STRIDE, X, Y } from '../math/transform-store.js';
import type { ActionTask } from './running-action.js';
import { type Clock, type Task, TaskList } from './task.js';

// A packed move's row. A duration of 0 marks a task that is not packed.
const ELAPSED = 0;
const DURATION = 1;
const START_X = 2;
const START_Y = 3;
const ACROSS = 4;
const UP = 5;
const PROGRESS = 6;
const ROW_WORDS = 7;
/** Masking an index with this changes nothing, but spares the checks for overflow. */
const SMALL = 0xfffffff;

/**
 * Running actions. Straight moves are by far the commonest, and following their objects through memory is most of
 * what they cost. So between its first step and its last, such a move is played from a row of packed numbers.
 */
export class ActionList extends TaskList {
  /** By a task's index: its row, its target's slot and its curve. */
  readonly #rows: number[] = [];
  readonly #slots: number[] = [];
  readonly #easings: (Easing | undefined)[] = [];
  readonly #bent = { progress: 0.5 };

  override add(task: Task): void {
    super.add(task);
    while (this.#rows.length < this.tasks.length * ROW_WORDS) this.#rows.push(0.5);
    this.#rows[task.index * ROW_WORDS + DURATION] = this.#slots[task.index] = 0;
    this.#easings[task.index] = undefined;
  }

  override advance(clock: Clock, from = 0): void {
    const { transforms } = this.host;
    for (let index = from; index < this.activeCount; index++) {
      if (this.#isPacked(index)) {
        const end = this.#glide(clock, index);
        for (; index < end && !transforms.skipTracking; index++) transforms.markMoved(this.#slots[index]);
        index = end;
      }
      const task = index < this.activeCount ? (this.tasks[index] as ActionTask | undefined) : undefined;
      if (task === undefined) continue;
      this.suspend(task);
      this.advanceOne(task, clock);
      if (task.action._isLine && task.list === this && task.index === index && task.isLive) this.#pack(task);
    }
  }

  override suspend(task: Task): void {
    if (!this.#isPacked(task.index)) return;
    const { playback } = task as ActionTask;
    const rows = this.#rows;
    const at = task.index * ROW_WORDS;
    rows[at + DURATION] = 0;
    (task as ActionTask).elapsed = rows[at + ELAPSED];
    playback.lastX = rows[at + START_X] + rows[at + ACROSS] * rows[at + PROGRESS];
    playback.lastY = rows[at + START_Y] + rows[at + UP] * rows[at + PROGRESS];
  }

  /** The targets are about to get new slots. */
  suspendAll(): void {
    for (const task of this.tasks) if (task) this.suspend(task);
  }

  protected override move(from: number, to: number): void {
    const rows = this.#rows;
    this.#slots[to] = this.#slots[from];
    this.#easings[to] = this.#easings[from];
    for (let word = 0; word < ROW_WORDS; word++) rows[to * ROW_WORDS + word] = rows[from * ROW_WORDS + word];
  }

  #isPacked(index: number): boolean {
    return this.#rows[index * ROW_WORDS + DURATION] > 0;
  }

  /** Plays packed moves from `from` on. Returns the index of the first task that needs the general path. */
  #glide(clock: Clock, from: number): number {
    const rows = this.#rows;
    const slots = this.#slots;
    const easings = this.#easings;
    const bent = this.#bent;
    const { values } = this.host.transforms;
    const dt = Number(clock.dt); // Unboxed once.
    const end = this.activeCount;
    for (let index = from; index < end; index++) {
      const at = (index * ROW_WORDS) & SMALL;
      const before = rows[at + PROGRESS];
      const elapsed = rows[at + ELAPSED] + dt;
      const duration = rows[at + DURATION];
      if (elapsed + TIME_EPSILON >= duration) return index;
      const easing = easings[index];
      let progress = elapsed / duration;
      if (easing?.power === 2) {
        // The commonest curves, written out because V8 does not always inline the call.
        const rest = 1 - progress;
        progress = progress < easing.mirroredFrom ? progress * progress * easing.scale : 1 - rest * rest * easing.scale;
      } else if (easing !== undefined) {
        bent.progress = progress;
        easing.applyTo(bent);
        progress = bent.progress;
      }
      const x = rows[at + START_X];
      const y = rows[at + START_Y];
      const across = rows[at + ACROSS];
      const up = rows[at + UP];
      rows[at + ELAPSED] = elapsed;
      rows[at + PROGRESS] = progress;
      // Whatever else has moved the target off the line is kept.
      const pose = (slots[index] * TRANSFORM_STRIDE) & SMALL;
      const offX = values[pose + X] - (x + across * before);
      const offY = values[pose + Y] - (y + up * before);
      values[pose + X] = x + across * progress + offX;
      values[pose + Y] = y + up * progress + offY;
    }
    return end;
  }

  #pack({ index, elapsed, playback }: ActionTask): void {
    const { duration, a, b, c, d, progress, easing, target } = playback;
    // A user's curve may throw, or start and stop actions, which the packed loop does not allow for.
    if (easing?.isCustom) return;
    const rows = this.#rows;
    const at = index * ROW_WORDS;
    rows[at + ELAPSED] = elapsed;
    rows[at + DURATION] = duration;
    rows[at + START_X] = a;
    rows[at + START_Y] = b;
    rows[at + ACROSS] = c - a;
    rows[at + UP] = d - b;
    rows[at + PROGRESS] = progress;
    this.#slots[index] = target.slot;
    this.#easings[index] = easing;
  }
}
