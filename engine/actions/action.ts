import { describe } from '../math/checks.js';
import type { Color } from '../math/color.js';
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
}

/** How one kind of action plays. It keeps nothing itself: all that changes lies in the `Playback`. */
export interface Behavior {
  /** Notes the starting values. */
  readonly begin?: (playback: Playback) => void;
  /** Brings the target to `playback.time`, which easing can take outside the duration. */
  readonly seek: (playback: Playback) => void;
  readonly reverse?: () => Action;
}

/** A change over time. It is only a description and never changes, so one can run on many nodes at once. */
export class Action {
  /** @internal */
  readonly _begin: Behavior['begin'];
  /** @internal */
  readonly _seek: Behavior['seek'];
  /** @internal */
  readonly _reverse: Behavior['reverse'];
  readonly #name: string;
  readonly #duration: number;

  /** @internal */
  constructor(name: string, duration: number, { begin, seek, reverse }: Behavior) {
    this.#name = name;
    this.#duration = duration;
    this._begin = begin;
    this._seek = seek;
    this._reverse = reverse;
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
export class Playback {
  /** Seconds since it began. */
  time = 0;
  /** Whether this is its last seek. */
  isEnding = false;
  /** For the behaviour's own use. */
  a = 0;
  b = 0;
  c = 0;
  d = 0;
  /** Records for its parts, reused from one part or round to the next. */
  parts: Playback[] | undefined = undefined;
  seek: Behavior['seek'] | undefined = undefined;

  constructor(
    readonly target: ActionTarget,
    readonly root: PlaybackRoot,
  ) {}

  begin(action: Action): void {
    this.seek = action._seek;
    action._begin?.(this);
  }

  part(index: number): Playback {
    this.parts ??= [];
    this.parts[index] ??= new Playback(this.target, this.root);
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
