import { Action, type ActionTarget } from './action.js';
import { checkPart } from './check-action.js';
import { ActionTask, type Tag } from './running-action.js';
import { Clock } from './task.js';

class UnscaledTask extends ActionTask {
  readonly #clock = new Clock(0);

  override advance({ unscaledDt }: Clock): void {
    this.#clock.dt = unscaledDt;
    super.advance(this.#clock);
    this.requestNextFrame();
  }
}

/** It has no track, because packed actions all advance by the scaled time. */
class UnscaledAction extends Action {
  override readonly _isUnscaled = true;

  constructor(action: Action) {
    super('unscaled', action.duration, { begin: action._begin, seek: action._seek, easing: action._easing });
  }

  override _createTask(target: ActionTarget, tag: Tag | undefined): ActionTask {
    return new UnscaledTask(target, this, tag);
  }
}

/** Plays an action in the app's own time, whatever the scene's `timeScale`. It must be the outermost action. */
export function unscaled(action: Action): Action {
  return action instanceof UnscaledAction ? action : new UnscaledAction(checkPart('unscaled', action));
}
