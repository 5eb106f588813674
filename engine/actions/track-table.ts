import type { Easing } from '../math/easing.js';
import { INDEX_MASK, STRIDE } from '../math/tracked-array.js';
import { OPACITY, ROTATION, SCALE_X, SCALE_Y, type TransformStore, X, Y } from '../math/transform-store.js';
import type { ActionState } from './action-state.js';
import { FADE, MOVE, SCALE, type TrackKind } from './track.js';

/** Ends a chain of tracks. */
export const NO_TRACK = -1;
/** A track can lie within this many sequences and repeats, counting only those in which it does not come first. */
export const MAX_STARTS = 3;

// A track's numbers: those of its `ActionState`, and then its start within each sequence or repeat, outermost first.
const A = 0;
const B = 1;
const C = 2;
const D = 3;
const LAST_X = 4;
const LAST_Y = 5;
const DURATION = 6;
const STARTS = 7;
const NUMBERS = 10;

// A track's integers.
const KIND = 0;
const SLOT = 1;
const NEXT = 2;
const LINKS = 3;

/** The tracks of a scene's actions. Those of one action form a chain. */
export class TrackTable {
  /** The seconds since the action began, for `play`. They travel here because a bare double would be boxed. */
  elapsed = 0.5;
  readonly #numbers: number[] = [];
  readonly #links: number[] = [];
  readonly #easings: (Easing | undefined)[] = [];
  readonly #states: (ActionState | undefined)[] = [];
  readonly #free: number[] = [];
  readonly #eased = { progress: 0.5 };

  constructor(private readonly transforms: TransformStore) {}

  /** Adds a track after `previous`, which may be `NO_TRACK`, and returns it. */
  add(previous: number, kind: TrackKind, state: ActionState, starts: Float64Array): number {
    const numbers = this.#numbers;
    const links = this.#links;
    const track = this.#free.pop() ?? this.#states.length;
    const at = track * NUMBERS;
    numbers[at + A] = state.a;
    numbers[at + B] = state.b;
    numbers[at + C] = state.c;
    numbers[at + D] = state.d;
    numbers[at + LAST_X] = state.lastX;
    numbers[at + LAST_Y] = state.lastY;
    numbers[at + DURATION] = state.duration;
    for (let depth = 0; depth < MAX_STARTS; depth++) numbers[at + STARTS + depth] = starts[depth];
    links[track * LINKS + KIND] = kind;
    links[track * LINKS + SLOT] = state.target.slot;
    links[track * LINKS + NEXT] = NO_TRACK;
    if (previous !== NO_TRACK) links[previous * LINKS + NEXT] = track;
    this.#easings[track] = state.easing;
    this.#states[track] = state;
    return track;
  }

  /** Frees a chain, and gives each state back what has changed. */
  release(first: number): void {
    for (let track = first; track !== NO_TRACK; track = this.#links[track * LINKS + NEXT]) {
      const state = this.#states[track] as ActionState;
      state.lastX = this.#numbers[track * NUMBERS + LAST_X];
      state.lastY = this.#numbers[track * NUMBERS + LAST_Y];
      this.#states[track] = this.#easings[track] = undefined;
      this.#free.push(track);
    }
  }

  /** Seeks a chain to `elapsed`. The arithmetic is that of the actions' own `seek`, step for step, to give the same bits. */
  play(first: number): void {
    const numbers = this.#numbers;
    const links = this.#links;
    const { positions, scales } = this.transforms;
    for (let track = first, next = 0; track !== NO_TRACK; track = next) {
      const at = (track * NUMBERS) & INDEX_MASK;
      const link = (track * LINKS) & INDEX_MASK;
      const kind = links[link + KIND];
      const slot = links[link + SLOT];
      const base = (slot * STRIDE) & INDEX_MASK;
      next = links[link + NEXT];
      const time = this.elapsed - numbers[at + STARTS] - numbers[at + STARTS + 1] - numbers[at + STARTS + 2];
      let progress = time / numbers[at + DURATION];
      const easing = this.#easings[track];
      if (easing !== undefined) {
        this.#eased.progress = progress;
        easing.applyTo(this.#eased);
        progress = this.#eased.progress;
      }
      const a = numbers[at + A];
      const c = numbers[at + C];
      const x = progress === 1 ? c : a + (c - a) * progress;
      if (kind === FADE) {
        scales.values[base + OPACITY] = x;
        if (!scales.skipTracking) scales.markDirty(slot);
        continue;
      }
      const b = numbers[at + B];
      const d = numbers[at + D];
      const y = progress === 1 ? d : b + (d - b) * progress;
      if (kind === SCALE) {
        scales.values[base + SCALE_X] = x;
        scales.values[base + SCALE_Y] = y;
        if (!scales.skipTracking) scales.markDirty(slot);
        continue;
      }
      const { values } = positions;
      if (kind === MOVE) {
        values[base + X] = x + (values[base + X] - numbers[at + LAST_X]);
        values[base + Y] = y + (values[base + Y] - numbers[at + LAST_Y]);
        numbers[at + LAST_X] = x;
        numbers[at + LAST_Y] = y;
      } else values[base + ROTATION] = progress === 1 ? c : a + b * progress;
      if (!positions.skipTracking) positions.markDirty(slot);
    }
  }
}
