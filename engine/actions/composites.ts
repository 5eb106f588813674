import { checkInteger, checkPositive } from '../checks/checks.js';
import { type Curve, type CurveName, easingOf } from '../math/easing.js';
import { MIN_PERIOD, TIME_EPSILON } from '../math/scalar.js';
import { Action, type Behavior } from './action.js';
import type { ActionState } from './action-state.js';
import { checkPart } from './check-action.js';
import { delay } from './instants.js';

/** Plays actions one after another. Time left over from one action carries into the next. */
export function sequence(...actions: Action[]): Action {
  return sequenceOf(actions);
}

/** Like `sequence`, but takes an array, because spreading a long list into arguments overflows the stack. */
export function sequenceOf(actions: readonly Action[]): Action {
  const starts = [0];
  for (const action of actions) {
    const start = starts[starts.length - 1];
    if (start === Infinity)
      throw new RangeError('sequence: an endless action must come last, since nothing after it could run.');
    starts.push(start + checkPart('sequence', action).duration);
  }
  const seek = (state: ActionState): void => {
    while (
      state.a < actions.length &&
      playPart(state, actions[state.a], starts[state.a], state.a === actions.length - 1)
    );
  };
  return new Action('sequence', starts[actions.length], {
    begin: rewind,
    seek,
    packParts: (state, packer) => hasBegunPart(state) && packer.add(state.part(0), actions[state.a], starts[state.a]),
    reverse: () => reverseSequence(actions),
    period: periodOf(actions),
  });
}

/** Plays an action `times` times in all. Each repetition starts afresh. */
export function repeat(action: Action, times: number): Action {
  checkFinishes('repeat', action);
  if (times === Infinity) return repeatForever(action);
  return repeatAction('repeat', action, checkInteger('repeat: times', times, 0), () => repeat(reverse(action), times));
}

/** Repeats an action until it is stopped. No time is lost between repetitions. */
export function repeatForever(action: Action): Action {
  if (checkFinishes('repeatForever', action).duration < MIN_PERIOD) {
    throw new RangeError(
      `repeatForever: this ${action.name} takes no time, so a frame would never end. Add a delay, or use schedule.`,
    );
  }
  return repeatAction('repeatForever', action, Infinity, () => repeatForever(reverse(action)));
}

function repeatAction(name: string, action: Action, times: number, reversed: () => Action): Action {
  const { duration } = action;
  const seek = (state: ActionState): void => {
    while (state.a < times && playPart(state, action, state.a * duration, state.a === times - 1));
  };
  return new Action(name, duration * times, {
    begin: rewind,
    seek,
    packParts: (state, packer) => hasBegunPart(state) && packer.add(state.part(0), action, state.a * duration),
    reverse: reversed,
    period: times === Infinity ? duration : Infinity,
  });
}

/** A sequence or repeat keeps the index of its current part in `a`, and whether that part has begun in `b`. */
function rewind(state: ActionState): void {
  state.a = state.b = 0;
}

const hasBegunPart = (state: ActionState): boolean => state.b === 1;

/** Plays the current part, which starts at the time `start`. Returns true if the part is over and the next is due. */
function playPart(state: ActionState, action: Action, start: number, isLast: boolean): boolean {
  if (isInterrupted(state)) return false;
  const part = state.part(0);
  if (state.b === 0) part.begin(action);
  state.b = 1;
  part.time = state.time - start;
  if (!seekPart(state, part, action, isLast)) return false;
  state.a++;
  state.b = 0;
  return true;
}

/** Plays actions in parallel. The result lasts as long as the longest action. */
export function spawn(...actions: Action[]): Action {
  return spawnOf(actions);
}

function spawnOf(actions: readonly Action[]): Action {
  const duration = actions.reduce((longest, action) => Math.max(longest, checkPart('spawn', action).duration), 0);
  return new Action('spawn', duration, {
    period: periodOf(actions),
    begin(state) {
      for (let index = 0; index < actions.length; index++) state.part(index).begin(actions[index]);
    },
    seek(state) {
      for (let index = 0; index < actions.length; index++) {
        const part = state.part(index);
        // Skip a branch that has finished.
        if (part.behavior === undefined) continue;
        if (isInterrupted(state)) return;
        part.time = state.time;
        if (seekPart(state, part, actions[index], actions[index].duration === duration)) part.behavior = undefined;
      }
    },
    packParts: (state, packer) =>
      actions.every((action, index) => !state.part(index).behavior || packer.add(state.part(index), action, 0)),
    reverse: () =>
      spawnOf(
        actions.map((action) =>
          reverseSequence([action, delay(duration === Infinity ? 0 : duration - action.duration)]),
        ),
      ),
  });
}

/**
 * Seeks a part, and returns whether the part is over. A part that ends with its parent stays open until the parent
 * ends, because an easing curve may overshoot.
 */
function seekPart(parent: ActionState, part: ActionState, { duration }: Action, endsWithParent: boolean): boolean {
  part.isEnding = parent.isEnding || duration === 0 || (part.time + TIME_EPSILON >= duration && !endsWithParent);
  if (part.isEnding) part.time = duration;
  part.seek();
  return part.isEnding && !parent.root.interrupted;
}

/** Whether a callback has stopped or paused the action. If so, the action is marked as interrupted. */
function isInterrupted({ root }: ActionState): boolean {
  root.interrupted ||= !root.isLive;
  return root.interrupted;
}

/**
 * Applies an easing curve to an action. The curve is a built-in name or a function of your own. `param` is a built-in
 * curve's parameter, as `CurveName` lists.
 */
export function ease(action: Action, curve: CurveName | Curve, param?: number): Action {
  const easing = easingOf(curve, param);
  const { duration } = checkFinishes('ease', action);
  const inner = action._easing ? retimed(action) : { begin: action._begin, seek: action._seek, track: action._track };
  return new Action('ease', duration, {
    ...inner,
    easing,
    reverse: () => ease(reverse(action), (t) => 1 - easing.at(1 - t)),
  });
}

/** Plays an action `factor` times as fast. */
export function speed(action: Action, factor: number): Action {
  const duration = checkPart('speed', action).duration / checkPositive('speed: the factor', factor);
  const period = action._period / factor;
  if (period < MIN_PERIOD) {
    throw new RangeError(
      `speed: a factor of ${factor} leaves an endless repeat's rounds no time, so a frame would never end. Use a smaller one.`,
    );
  }
  return new Action('speed', duration, {
    ...retimed(action, factor),
    period,
    reverse: () => speed(reverse(action), factor),
  });
}

/** Returns a behaviour that plays `action` as its only part, with time multiplied by `factor`. */
function retimed(action: Action, factor = 1): Behavior {
  return {
    begin: (state) => state.part(0).begin(action),
    seek(state) {
      const part = state.part(0);
      part.time = state.time * factor;
      seekPart(state, part, action, true);
    },
  };
}

/**
 * Returns the action that undoes `action`. An action that goes to a fixed value has no reverse, because its starting
 * value is unknown.
 */
export function reverse(action: Action): Action {
  const reversed = checkPart('reverse', action)._reverse?.();
  if (reversed) return reversed;
  throw new Error(
    `reverse: this ${action.name} has no reverse. Use a relative action such as moveBy, or write the way back yourself.`,
  );
}

function periodOf(actions: readonly Action[]): number {
  return actions.reduce((shortest, action) => Math.min(shortest, action._period), Infinity);
}

function reverseSequence(actions: readonly Action[]): Action {
  return sequenceOf(actions.toReversed().map(reverse));
}

function checkFinishes(call: string, action: Action): Action {
  if (checkPart(call, action).duration < Infinity) return action;
  throw new RangeError(`${call}: this ${action.name} never ends. Put ${call} inside the endless repeat instead.`);
}
