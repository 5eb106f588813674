import { describe } from '../checks/checks.js';
import type { Action } from './action.js';

/** It looks for a member rather than the class, so that an app which makes no action does not bundle the class. */
export function checkAction(call: string, action: Action): Action {
  if (typeof action?._seek === 'function') return action;
  const hint = Array.isArray(action)
    ? ' Spread the list with "...".'
    : typeof action === 'function'
      ? ' Wrap a function in call().'
      : '';
  throw new TypeError(`${call}: expected an action, but got ${describe(action)}.${hint}`);
}

/** Checks an action that is to play inside another. All the parts of an action share one clock. */
export function checkPart(call: string, action: Action): Action {
  if (!checkAction(call, action)._isUnscaled) return action;
  throw new TypeError(`${call}: an unscaled action cannot be part of another. Write unscaled(${call}(...)) instead.`);
}
