import { throwInvalidNumber } from '../checks/checks.js';
import type { Easing } from '../math/easing.js';
import { STRIDE } from '../math/tracked-array.js';
import { X, Y } from '../math/transform-store.js';
import type { Action, ActionTarget, Behavior } from './action.js';
import type { Task } from './task.js';

/** The state that all parts of a running action share. */
export interface ActionRoot extends Task {
  /** Set by a part that still had work to do when a callback stopped or paused the action. */
  interrupted: boolean;
  /** The parts that must clean up if the action is stopped. A part deletes its entry when it ends. */
  cleanups: Map<ActionState, (part: ActionState) => void> | undefined;
  fail(error: unknown): void;
}

/** The state of one action while it plays. All kinds of action share this class, which keeps the update loop fast. */
export class ActionState {
  easing: Easing | undefined = undefined;
  /** The action's seek function. It is undefined until the action has begun. */
  behavior: Behavior['seek'] | undefined = undefined;
  /** Whether the current seek is the action's last. */
  isEnding = false;
  /** The states of the child actions, reused from one child or repetition to the next. Only a spawn has several. */
  private firstPart: ActionState | undefined = undefined;
  private laterParts: ActionState[] | undefined = undefined;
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
    const { positions } = transforms;
    const x = this.nextX + (positions.values[slot * STRIDE + X] - this.lastX);
    const y = this.nextY + (positions.values[slot * STRIDE + Y] - this.lastY);
    if (!Number.isFinite(x + y)) throwInvalidNumber("An action's position", 'a finite number', x + y);
    positions.write(slot, X, x);
    positions.write(slot, Y, y);
    this.lastX = this.nextX;
    this.lastY = this.nextY;
  }

  part(index: number): ActionState {
    if (index === 0) return (this.firstPart ??= new ActionState(this.target, this.root));
    return ((this.laterParts ??= [])[index - 1] ??= new ActionState(this.target, this.root));
  }
}
