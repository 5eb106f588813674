import { checkNonNegative } from '../checks/checks.js';
import { Action, type Behavior } from './action.js';

/** An action that takes that many seconds. */
export function timed(name: string, seconds: number, behavior: Behavior): Action {
  return new Action(name, checkNonNegative(`${name}: seconds`, seconds), behavior);
}
