import { describe, throwInvalidNumber } from '../checks/checks.js';
import type { Color } from '../math/color.js';
import type { Easing } from '../math/easing.js';
import { TRANSFORM_STRIDE, type TransformStore, X, Y } from '../math/transform-store.js';
import type { Task, TaskOwner } from './task.js';

/** What runs actions. The scene fills this type in with `SceneNode`. */
export interface Actor {}

/** The properties that actions change. */
export interface ActionTarget extends TaskOwner {
  x: number;
  y: number;
  rotation: number;
  scaleX: number;
  scaleY: number;
  opacity: number;
  tint: Color;
  visible: boolean;
  readonly node: Actor;
  /** Where its position and rotation lie, while it is in a scene. */
  readonly transforms: TransformStore | undefined;
  readonly slot: number;
}

/** How one kind of action plays. It keeps nothing itself: all that changes lies in the `Playback`. */
export interface Behavior {
  /** Notes the starting values. */
  readonly begin?: (playback: ActionState) => void;
  /** Brings the target to the playback's `time` or `progress`, which a curve can take beyond the ends. */
  readonly seek: (playback: ActionState) => void;
  readonly reverse?: () => Action;
  readonly easing?: Easing;
  /** Whether it is a straight move from the playback's (a, b) to its (c, d). */
  readonly isLine?: boolean;
  /** Seconds for the shortest round of the endless repeats within it. */
  readonly period?: number;
}

/** A change over time. It is only a description and never changes, so one can run on many nodes at once. */
export class Action {
  /** @internal */
  readonly _begin: Behavior['begin'];
  /** @internal */
  readonly _seek: Behavior['seek'];
  /** @internal */
  readonly _reverse: Behavior['reverse'];
  /** @internal */
  readonly _easing: Easing | undefined;
  /** @internal */
  readonly _isLine: boolean;
  /** @internal */
  readonly _period: number;
  readonly #name: string;
  readonly #duration: number;

  /** @internal */
  constructor(
    name: string,
    duration: number,
    { begin, seek, reverse, easing, isLine = false, period = Infinity }: Behavior,
  ) {
    this.#name = name;
    this.#duration = duration;
    this._begin = begin;
    this._seek = seek;
    this._reverse = reverse;
    this._easing = easing;
    this._isLine = isLine;
    this._period = period;
  }

  /** The function that made it, such as `'moveBy'`. */
  get name(): string {
    return this.#name;
  }

  /** Seconds. Infinite for an endless repeat. */
  get duration(): number {
    return this.#duration;
  }
}

/** What the parts of a running action share. */
export interface PlaybackRoot extends Task {
  /** Set by a part that had more to do, but found that a callback had stopped or paused the action. */
  cutShort: boolean;
  /** Set by a part that must tidy up if the action is stopped. */
  onStop: ((target: ActionTarget) => void) | undefined;
  fail(error: unknown): void;
}

/** One action being played. Every kind shares this one shape, which keeps the loop over them fast. */
export class ActionState {
  easing: Easing | undefined = undefined;
  /** Undefined until it has begun. */
  behavior: Behavior['seek'] | undefined = undefined;
  /** Whether this is its last seek. */
  isEnding = false;
  /** Records for its parts, reused from one part or round to the next. */
  parts: ActionState[] | undefined = undefined;
  // These start as fractions, so that V8 lays their boxes out beside the record from the first.
  /** Seconds since it began, and the same as a share of its duration. */
  time = 0.5;
  progress = 0.5;
  duration = 0.5;
  /** For the behaviour's own use. */
  a = 0.5;
  b = 0.5;
  c = 0.5;
  d = 0.5;
  lastX = 0.5;
  lastY = 0.5;
  nextX = 0.5;
  nextY = 0.5;

  constructor(
    readonly target: ActionTarget,
    readonly root: PlaybackRoot,
  ) {}

  begin(action: Action): void {
    this.behavior = action._seek;
    this.easing = action._easing;
    this.duration = action.duration;
    action._begin?.(this);
  }

  /** Brings the target to `time`. An action that takes no time is always at its end. */
  seek(): void {
    this.progress = this.duration > 0 ? this.time / this.duration : 1;
    if (this.easing !== undefined) {
      this.easing.applyTo(this);
      this.time = this.progress * this.duration;
    }
    this.behavior?.(this);
  }

  /** Takes the target to the next point, plus whatever else has moved it off the last. That is how motions add up. */
  travel(): void {
    const { transforms, slot } = this.target;
    if (transforms === undefined) return;
    const x = this.nextX + (transforms.values[slot * TRANSFORM_STRIDE + X] - this.lastX);
    const y = this.nextY + (transforms.values[slot * TRANSFORM_STRIDE + Y] - this.lastY);
    if (!Number.isFinite(x + y)) throwInvalidNumber("An action's position", 'a finite number', x + y);
    transforms.write(slot, X, x);
    transforms.write(slot, Y, y);
    this.lastX = this.nextX;
    this.lastY = this.nextY;
  }

  part(index: number): ActionState {
    this.parts ??= [];
    this.parts[index] ??= new ActionState(this.target, this.root);
    return this.parts[index];
  }
}

export function checkAction(call: string, action: Action): Action {
  if (action instanceof Action) return action;
  const hint = Array.isArray(action)
    ? ' Spread the list with "...".'
    : typeof action === 'function'
      ? ' Wrap a function in call().'
      : '';
  throw new TypeError(`${call}: expected an action, but got ${describe(action)}.${hint}`);
}
