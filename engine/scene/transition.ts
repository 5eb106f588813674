import { checkFraction, checkFunction, checkNonNegative, describe } from '../checks/checks.js';
import type { Layer } from '../core/layer.js';
import type { Vector2 } from '../math/vector.js';

/**
 * How one scene gives way to another. `fadeTransition` and `slideTransition` make one, and so does any object of this
 * shape with at least one hook. `progress` runs from 0 to 1.
 */
export interface Transition<From extends Layer = Layer, To extends Layer = Layer> {
  /** The length of the transition, in seconds. */
  readonly duration: number;
  /** The progress at which the new scene is pushed. 0.5 by default. */
  readonly enterAt?: number;
  /** The progress at which the old scene is popped, which is not before `enterAt`. 0.5 by default. */
  readonly leaveAt?: number;
  /** Runs once, before any other hook. */
  onBegin?(from: From, to: To): void;
  /** Runs at the start with 0, and then on each frame, after the scenes' updates. The last call gets 1. */
  onUpdate?(progress: number, from: From, to: To): void;
  /** How far each scene's picture is shifted, in widths and heights of the view. It has no effect on the game's state. */
  offsets?(progress: number): { readonly from: Readonly<Vector2>; readonly to: Readonly<Vector2> };
  /** Draws over both scenes, as a layer's `onRender` does. */
  onRender?(gl: WebGL2RenderingContext, progress: number): void;
  /** Runs once for each `onBegin`, even if the change is cut short. Undo here what the other hooks did to the scenes. */
  onEnd?(from: From, to: To): void;
}

export const HALF_WAY = 0.5;

const HOOKS = ['onBegin', 'onUpdate', 'offsets', 'onRender', 'onEnd'] as const;

/** An action has a duration too, so an object with no hook is refused as a likely mistake. */
export function checkTransition(call: string, transition: Transition): void {
  const hooks = HOOKS.filter((name) => transition[name] !== undefined);
  if (hooks.length === 0) {
    throw new TypeError(
      `${call}: expected a transition, but got ${describe(transition)}. Make one with fadeTransition(seconds) or slideTransition(seconds), or give it one of ${HOOKS.join(', ')}.`,
    );
  }
  for (const name of hooks) checkFunction(`${call}: the transition's ${name}`, transition[name]);
  const { duration, enterAt = HALF_WAY, leaveAt = HALF_WAY } = transition;
  checkNonNegative(`${call}: the transition's duration`, duration);
  checkFraction(`${call}: the transition's enterAt`, enterAt);
  if (checkFraction(`${call}: the transition's leaveAt`, leaveAt) < enterAt)
    throw new RangeError(
      `${call}: the transition's leaveAt, ${leaveAt}, is before its enterAt, ${enterAt}. Raise leaveAt.`,
    );
}
