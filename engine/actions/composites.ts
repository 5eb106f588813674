import { checkInteger, checkPositive } from '../checks/checks.js';
import { type Curve, type CurveName, easingOf } from '../math/easing.js';
import { MIN_PERIOD, TIME_EPSILON } from '../math/scalar.js';
import { Action, type ActionState, type Behavior, checkAction } from './action.js';
import { delay } from './instants.js';

/** Plays actions one after another. Time left over from one goes to the next. */
export function sequence(...actions: Action[]): Action {
  return sequenceOf(actions);
}

/** `sequence` for a list of any length. Spreading a long list into arguments overflows the stack. */
export function sequenceOf(actions: readonly Action[]): Action {
  const starts = [0];
  for (const action of actions) {
    const start = starts[starts.length - 1];
    if (start === Infinity)
      throw new RangeError('sequence: an endless action must come last, since nothing after it could run.');
    starts.push(start + checkAction('sequence', action).duration);
  }
  const seek = (playback: ActionState): void => {
    while (
      playback.a < actions.length &&
      playPart(playback, actions[playback.a], starts[playback.a], playback.a === actions.length - 1)
    );
  };
  return new Action('sequence', starts[actions.length], {
    begin: rewind,
    seek,
    reverse: () => reverseSequence(actions),
    period: periodOf(actions),
  });
}

/** Plays an action that many times in all, each round afresh. */
export function repeat(action: Action, times: number): Action {
  checkFinishes('repeat', action);
  if (times === Infinity) return repeatForever(action);
  return rounds('repeat', action, checkInteger('repeat: times', times, 0), () => repeat(reverse(action), times));
}

/** Plays an action until it is stopped, and loses no time between rounds. */
export function repeatForever(action: Action): Action {
  if (checkFinishes('repeatForever', action).duration < MIN_PERIOD) {
    throw new RangeError(
      `repeatForever: this ${action.name} takes no time, so a frame would never end. Add a delay, or use schedule.`,
    );
  }
  return rounds('repeatForever', action, Infinity, () => repeatForever(reverse(action)));
}

function rounds(name: string, action: Action, times: number, reversed: () => Action): Action {
  const { duration } = action;
  const seek = (playback: ActionState): void => {
    while (playback.a < times && playPart(playback, action, playback.a * duration, playback.a === times - 1));
  };
  return new Action(name, duration * times, {
    begin: rewind,
    seek,
    reverse: reversed,
    period: times === Infinity ? duration : Infinity,
  });
}

/** A sequence or repeat keeps the number of its current part in a, and whether that has begun in b. */
function rewind(playback: ActionState): void {
  playback.a = playback.b = 0;
}

/** Plays the current part, which starts at that time. Returns true if it is over and the next is due. */
function playPart(playback: ActionState, action: Action, start: number, isLast: boolean): boolean {
  if (isInterrupted(playback)) return false;
  const part = playback.part(0);
  if (playback.b === 0) part.begin(action);
  playback.b = 1;
  part.time = playback.time - start;
  if (!seekPart(playback, part, action, isLast)) return false;
  playback.a++;
  playback.b = 0;
  return true;
}

/** Plays actions side by side, for as long as the longest lasts. */
export function spawn(...actions: Action[]): Action {
  return spawnOf(actions);
}

function spawnOf(actions: readonly Action[]): Action {
  const duration = actions.reduce((longest, action) => Math.max(longest, checkAction('spawn', action).duration), 0);
  return new Action('spawn', duration, {
    period: periodOf(actions),
    begin(playback) {
      for (let index = 0; index < actions.length; index++) playback.part(index).begin(actions[index]);
    },
    seek(playback) {
      for (let index = 0; index < actions.length; index++) {
        const part = playback.part(index);
        // A finished branch is left alone.
        if (part.behavior === undefined) continue;
        if (isInterrupted(playback)) return;
        part.time = playback.time;
        if (seekPart(playback, part, actions[index], actions[index].duration === duration)) part.behavior = undefined;
      }
    },
    reverse: () =>
      spawnOf(
        actions.map((action) =>
          reverseSequence([action, delay(duration === Infinity ? 0 : duration - action.duration)]),
        ),
      ),
  });
}

/** Returns whether the part is over. One that ends with the whole stays open until then, as a curve may overshoot. */
function seekPart(whole: ActionState, part: ActionState, { duration }: Action, endsWithWhole: boolean): boolean {
  part.isEnding = whole.isEnding || duration === 0 || (part.time + TIME_EPSILON >= duration && !endsWithWhole);
  if (part.isEnding) part.time = duration;
  part.seek();
  return part.isEnding && !whole.root.cutShort;
}

/** Whether a callback has stopped or paused the action, which is then marked as having more to do. */
function isInterrupted({ root }: ActionState): boolean {
  root.cutShort ||= !root.isLive;
  return root.cutShort;
}

/** Bends an action's time with a curve: one of the built-in names, or a function of your own. */
export function ease(action: Action, curve: CurveName | Curve, param?: number): Action {
  const easing = easingOf(curve, param);
  const { duration } = checkFinishes('ease', action);
  const inner = action._easing ? retimed(action) : { begin: action._begin, seek: action._seek, isLine: action._isLine };
  return new Action('ease', duration, {
    ...inner,
    easing,
    reverse: () => ease(reverse(action), (t) => 1 - easing.at(1 - t)),
  });
}

/** Plays an action that many times as fast. */
export function speed(action: Action, factor: number): Action {
  const duration = checkAction('speed', action).duration / checkPositive('speed: the factor', factor);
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

/** Plays an action as the only part of another. */
function retimed(action: Action, factor = 1): Behavior {
  return {
    begin: (playback) => playback.part(0).begin(action),
    seek(playback) {
      const part = playback.part(0);
      part.time = playback.time * factor;
      seekPart(playback, part, action, true);
    },
  };
}

/** The action that undoes this one. One that goes to a fixed value has none, since it does not know its start. */
export function reverse(action: Action): Action {
  const reversed = checkAction('reverse', action)._reverse?.();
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
  if (checkAction(call, action).duration < Infinity) return action;
  throw new RangeError(`${call}: this ${action.name} never ends. Put ${call} inside the endless repeat instead.`);
}
