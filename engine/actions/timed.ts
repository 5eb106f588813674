import { checkNonNegative } from '../math/checks.js';
import { Action, type Behavior, type Playback } from './action.js';

/** An action that takes that many seconds. */
export function timed(name: string, seconds: number, behavior: Behavior): Action {
  return new Action(name, checkNonNegative(`${name}: seconds`, seconds), behavior);
}

/** From 0 to 1, unless a curve takes it beyond. An action that takes no time is always at its end. */
export function progressOf(playback: Playback, seconds: number): number {
  return seconds > 0 ? playback.time / seconds : 1;
}
