import type { TransformStore } from '../math/transform-store.js';
import type { Action } from './action.js';
import type { ActionState } from './action-state.js';
import type { ActionTask } from './running-action.js';
import type { Clock } from './task.js';
import { type TrackPacker, WAIT } from './track.js';
import { MAX_STARTS, NO_TRACK, TrackTable } from './track-table.js';

// A task's times, in seconds since it began. It is packed until its limit, which is 0 for a task that is not packed.
const ELAPSED = 0;
const LIMIT = 1;
const TIMES = 2;

/** A task is unpacked this many seconds before a part ends, which is far more than rounding or `TIME_EPSILON`. */
const MARGIN = 1e-6;
/** Values from this size on could overflow, and only the general path reports that. */
const MAX_VALUE = 1e150;

/** Plays a task from the tracks of its present parts, until one of those parts is about to end. */
export class PackedTracks implements TrackPacker {
  readonly #table: TrackTable;
  /** Each task's times and its first track, by task index. */
  readonly #times: number[] = [];
  readonly #firstTracks: number[] = [];
  // The task that is being packed: its last track, its limit, and the starts of the parts that the packer is within.
  #index = 0;
  #lastTrack = NO_TRACK;
  #limit = 0.5;
  readonly #starts = new Float64Array(MAX_STARTS);
  #depth = 0;

  constructor(transforms: TransformStore) {
    this.#table = new TrackTable(transforms);
  }

  /** Makes a row for a new task, which is not packed. */
  addTask(index: number): void {
    while (this.#times.length <= index * TIMES) this.#times.push(0.5, 0.5);
    this.#times[index * TIMES + LIMIT] = 0;
    this.#firstTracks[index] = NO_TRACK;
  }

  moveTask(from: number, to: number): void {
    for (let word = 0; word < TIMES; word++) this.#times[to * TIMES + word] = this.#times[from * TIMES + word];
    this.#firstTracks[to] = this.#firstTracks[from];
  }

  has(index: number): boolean {
    return this.#times[index * TIMES + LIMIT] !== 0;
  }

  pack(task: ActionTask): void {
    const { index, elapsed } = task;
    if (elapsed < task.packFrom) return;
    this.#index = index;
    this.#lastTrack = NO_TRACK;
    this.#limit = Infinity;
    if (this.add(task.state, task.action, 0) && elapsed < this.#limit) {
      this.#times[index * TIMES + ELAPSED] = elapsed;
      this.#times[index * TIMES + LIMIT] = this.#limit;
    } else {
      task.packFrom = this.#limit;
      this.#release(index);
    }
  }

  add(state: ActionState, action: Action, start: number): boolean {
    const starts = this.#starts;
    const end = starts[0] + starts[1] + starts[2] + start + action.duration - MARGIN;
    if (end < this.#limit) this.#limit = end;
    if (start === 0) return this.#addTracks(state, action);
    if (this.#depth === MAX_STARTS) return false;
    starts[this.#depth++] = start;
    const isPacked = this.#addTracks(state, action);
    starts[--this.#depth] = 0;
    return isPacked;
  }

  unpack(task: ActionTask): void {
    const at = task.index * TIMES;
    this.#times[at + LIMIT] = 0;
    task.elapsed = this.#times[at + ELAPSED];
    this.#release(task.index);
  }

  /** Advances tasks, starting at `from`. Returns the index of the first that is not packed here, or reaches its limit. */
  advance(clock: Clock, from: number, end: number): number {
    const times = this.#times;
    const firstTracks = this.#firstTracks;
    const table = this.#table;
    const dt = Number(clock.dt); // Unbox once, outside the loop.
    for (let index = from; index < end; index++) {
      const elapsed = times[index * TIMES + ELAPSED] + dt;
      if (elapsed >= times[index * TIMES + LIMIT]) return index;
      table.elapsed = times[index * TIMES + ELAPSED] = elapsed;
      if (firstTracks[index] !== NO_TRACK) table.play(firstTracks[index]);
    }
    return end;
  }

  #addTracks(state: ActionState, action: Action): boolean {
    const kind = action._track;
    if (kind === undefined) return action._packParts?.(state, this) ?? false;
    // A user's curve may throw, or start and stop actions, and the packed loop cannot handle either.
    if (state.easing?.isCustom) return false;
    if (kind === WAIT) return true;
    if (!(Math.abs(state.a) + Math.abs(state.b) + Math.abs(state.c) + Math.abs(state.d) < MAX_VALUE)) return false;
    const track = this.#table.add(this.#lastTrack, kind, state, this.#starts);
    if (this.#lastTrack === NO_TRACK) this.#firstTracks[this.#index] = track;
    this.#lastTrack = track;
    return true;
  }

  #release(index: number): void {
    this.#table.release(this.#firstTracks[index]);
    this.#firstTracks[index] = NO_TRACK;
  }
}
