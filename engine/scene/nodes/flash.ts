import type { Action } from '../../actions/action.js';
import type { ActionState } from '../../actions/action-state.js';
import { timed } from '../../actions/timed.js';
import { checkFraction } from '../../checks/checks.js';
import { type Color, checkColor } from '../../math/color.js';
import { checkFillable, removeFill, setFill } from './fill-stack.js';

/**
 * An action that fills a sprite, or another node that draws, with a colour that fades from `amount` to nothing. Flashes
 * may overlap, and one that is stopped leaves no colour behind.
 * @param color As 0xrrggbb. White by default.
 * @param amount From 0 to 1. 1 by default.
 */
export function flash(seconds: number, color: Color = 0xffffff, amount = 1): Action {
  checkColor('flash: the colour', color);
  checkFraction('flash: the amount', amount);
  return timed('flash', seconds, {
    begin(state) {
      checkFillable('flash', state.target.node._data);
      (state.root.cleanups ??= new Map()).set(state, endFlash);
    },
    seek(state) {
      if (state.isEnding) endFlash(state);
      else setFill(state.target.node._data, state, true, color, amount * (1 - state.progress));
    },
  });
}

function endFlash(state: ActionState): void {
  state.root.cleanups?.delete(state);
  removeFill(state.target.node._data, state);
}
