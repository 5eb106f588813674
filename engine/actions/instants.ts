import { checkFunction } from '../checks/checks.js';
import { Action, type Actor } from './action.js';
import type { ActionState } from './action-state.js';
import { timed } from './timed.js';
import { WAIT } from './track.js';

/** Waits for the given number of seconds. */
export function delay(seconds: number): Action {
  return timed('delay', seconds, { seek: () => undefined, track: WAIT, reverse: () => delay(seconds) });
}

/**
 * Calls a function with the node, taking no time. If the function throws, the error is reported and the action goes on.
 */
export function call(callback: (node: Actor) => unknown): Action {
  checkFunction('call: the callback', callback);
  return instant(
    'call',
    ({ target }) => callback(target.node),
    () => call(callback),
  );
}

/** Makes the node visible. */
export function show(): Action {
  return instant('show', ({ target }) => (target.visible = true), hide);
}

/** Makes the node invisible. */
export function hide(): Action {
  return instant('hide', ({ target }) => (target.visible = false), show);
}

/** Removes the node permanently, which ends its actions. */
export function removeSelf(): Action {
  return instant('removeSelf', ({ target }) => target.node.removeFromParent());
}

function instant(name: string, act: (state: ActionState) => unknown, reverse?: () => Action): Action {
  const seek = (state: ActionState): void => {
    try {
      act(state);
    } catch (error) {
      state.root.fail(error);
    }
  };
  return new Action(name, 0, { seek, reverse });
}
