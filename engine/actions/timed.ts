import { checkNonNegative } from '../checks/checks.js';
import { Action, type Behavior } from './action.js';

/** Makes an action with a duration in seconds, after validating the duration. */
export function timed(name: string, seconds: number, behavior: Behavior): Action {
  return new Action(name, checkNonNegative(`${name}: seconds`, seconds), behavior);
}
