import { checkFinite, checkInteger } from '../checks/checks.js';
import { type Color, checkColor, mixColors } from '../math/color.js';
import { lerp, wrapAngle } from '../math/scalar.js';
import type { Action } from './action.js';
import type { ActionState } from './action-state.js';
import { timed } from './timed.js';
import { FADE, ROTATE, SCALE } from './track.js';

/** Rotates to an angle in radians, the shorter way round. */
export function rotateTo(seconds: number, radians: number): Action {
  checkFinite('rotateTo: the angle', radians);
  const begin = (state: ActionState): void => {
    state.a = state.target.rotation;
    state.b = wrapAngle(radians - state.a);
    state.c = radians;
  };
  return timed('rotateTo', seconds, { begin, seek: seekRotation, track: ROTATE });
}

/** Rotates counter-clockwise by an angle in radians, which may be many turns. */
export function rotateBy(seconds: number, radians: number): Action {
  checkFinite('rotateBy: the angle', radians);
  const begin = (state: ActionState): void => {
    state.a = state.target.rotation;
    state.b = radians;
    state.c = state.a + radians;
  };
  const reverse = (): Action => rotateBy(seconds, -radians);
  return timed('rotateBy', seconds, { begin, seek: seekRotation, track: ROTATE, reverse });
}

function seekRotation({ target, a, b, c, progress }: ActionState): void {
  target.rotation = progress === 1 ? c : a + b * progress;
}

/** Scales to a value, which applies to both axes unless `y` is given. */
export function scaleTo(seconds: number, x: number, y = x): Action {
  return scale('scaleTo', seconds, x, y);
}

/** Multiplies the scale by a factor. */
export function scaleBy(seconds: number, x: number, y = x): Action {
  return scale('scaleBy', seconds, x, y);
}

function scale(name: 'scaleTo' | 'scaleBy', seconds: number, x: number, y: number): Action {
  checkFinite(`${name}: x`, x);
  checkFinite(`${name}: y`, y);
  const isRelative = name === 'scaleBy';
  return timed(name, seconds, {
    begin(state) {
      state.a = state.target.scaleX;
      state.b = state.target.scaleY;
      state.c = isRelative ? state.a * x : x;
      state.d = isRelative ? state.b * y : y;
    },
    seek: seekScale,
    track: SCALE,
    reverse: isRelative && x * y !== 0 ? () => scaleBy(seconds, 1 / x, 1 / y) : undefined,
  });
}

function seekScale({ target, a, b, c, d, progress }: ActionState): void {
  target.scaleX = lerp(a, c, progress);
  target.scaleY = lerp(b, d, progress);
}

/** Fades to an opacity, from 0 to 1. */
export function fadeTo(seconds: number, opacity: number): Action {
  return fade('fadeTo', seconds, checkFinite('fadeTo: opacity', opacity));
}

/** Fades from the current opacity to 1. */
export function fadeIn(seconds: number): Action {
  return fade('fadeIn', seconds, 1, () => fadeOut(seconds));
}

/** Fades from the current opacity to 0. */
export function fadeOut(seconds: number): Action {
  return fade('fadeOut', seconds, 0, () => fadeIn(seconds));
}

function fade(name: string, seconds: number, opacity: number, reverse?: () => Action): Action {
  return timed(name, seconds, {
    begin(state) {
      state.a = state.target.opacity;
      state.c = opacity;
    },
    seek: seekOpacity,
    track: FADE,
    reverse,
  });
}

function seekOpacity({ target, a, c, progress }: ActionState): void {
  target.opacity = lerp(a, c, progress);
}

/** Changes the tint to a colour, given as 0xrrggbb, channel by channel. */
export function tintTo(seconds: number, tint: Color): Action {
  checkColor('tintTo: the tint', tint);
  return timed('tintTo', seconds, {
    begin(state) {
      state.a = state.target.tint;
    },
    seek(state) {
      state.target.tint = mixColors(state.a, tint, state.progress);
    },
  });
}

/** Hides and shows the node `times` times. The node is left visible, even if the action is stopped. */
export function blink(seconds: number, times: number): Action {
  checkInteger('blink: times', times, 1);
  const seek = (state: ActionState): void => {
    state.target.visible = state.isEnding || (state.progress * times) % 1 >= 0.5;
    if (state.isEnding) state.root.cleanups?.delete(state);
    else (state.root.cleanups ??= new Map()).set(state, makeVisible);
  };
  return timed('blink', seconds, { seek, reverse: () => blink(seconds, times) });
}

function makeVisible({ target }: ActionState): void {
  target.visible = true;
}
