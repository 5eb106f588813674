import { describe, throwInvalidNumber } from '../checks/checks.js';
import type { Color } from '../math/color.js';
import type { Easing } from '../math/easing.js';
import { TRANSFORM_STRIDE, type TransformStore, X, Y } from '../math/transform-store.js';
import type { Task, TaskOwner } from './task.js';

/** The node that runs an action. The scene module extends this interface to be `SceneNode`. */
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
  /** The store that holds the target's position and rotation, while the target is in a scene. */
  readonly transforms: TransformStore | undefined;
  readonly slot: number;
}

/**
 * The implementation of one kind of action. A behaviour is stateless: everything that changes is in the `ActionState`.
 */
export interface Behavior {
  /** Records the starting values. */
  readonly begin?: (state: ActionState) => void;
  /** Updates the target for the state's `time` or `progress`. An easing curve can take both out of range. */
  readonly seek: (state: ActionState) => void;
  readonly reverse?: () => Action;
  readonly easing?: Easing;
  /** Whether the action is a straight move from the state's (a, b) to its (c, d). */
  readonly isLine?: boolean;
  /** The shortest period of any endless repeat within the action, in seconds. */
  readonly period?: number;
}

/** A change over time. An action is an immutable description, so the same action can run on many nodes at once. */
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

  /** The name of the function that made the action, such as `'moveBy'`. */
  get name(): string {
    return this.#name;
  }

  /** The duration in seconds. It is `Infinity` for an endless repeat. */
  get duration(): number {
    return this.#duration;
  }
}

/** The state that all parts of a running action share. */
export interface ActionRoot extends Task {
  /** Set by a part that still had work to do when a callback stopped or paused the action. */
  interrupted: boolean;
  /** Set by a part that must clean up if the action is stopped. */
  onStop: ((target: ActionTarget) => void) | undefined;
  fail(error: unknown): void;
}

/** The state of one action while it plays. All kinds of action share this class, which keeps the update loop fast. */
export class ActionState {
  easing: Easing | undefined = undefined;
  /** The action's seek function. It is undefined until the action has begun. */
  behavior: Behavior['seek'] | undefined = undefined;
  /** Whether the current seek is the action's last. */
  isEnding = false;
  /** The states of the child actions, reused from one child or repetition to the next. */
  parts: ActionState[] | undefined = undefined;
  // The numbers start as fractions, so that V8 allocates their boxes next to this object from the start.
  /** `time` is the seconds since the action began, and `progress` is that time as a fraction of `duration`. */
  time = 0.5;
  progress = 0.5;
  duration = 0.5;
  /** Scratch values, whose meaning depends on the behaviour. */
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
    readonly root: ActionRoot,
  ) {}

  begin(action: Action): void {
    this.behavior = action._seek;
    this.easing = action._easing;
    this.duration = action.duration;
    action._begin?.(this);
  }

  /** Updates the target for `time`. An action with no duration is always at its end. */
  seek(): void {
    this.progress = this.duration > 0 ? this.time / this.duration : 1;
    if (this.easing !== undefined) {
      this.easing.applyTo(this);
      this.time = this.progress * this.duration;
    }
    this.behavior?.(this);
  }

  /**
   * Moves the target to (`nextX`, `nextY`), plus any offset that other code has added since the last step. Keeping the
   * offset is what makes simultaneous motions add up.
   */
  applyMotion(): void {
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
