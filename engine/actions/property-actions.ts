import { checkFinite, checkInteger } from '../checks/checks.js';
import { type Color, checkColor, mixColors } from '../math/color.js';
import { lerp, wrapAngle } from '../math/scalar.js';
import type { Action, ActionState, ActionTarget } from './action.js';
import { timed } from './timed.js';

function noteRotation(playback: ActionState): void {
  playback.a = playback.target.rotation;
}

/** Turns to an angle in radians, the shorter way round. */
export function rotateTo(seconds: number, radians: number): Action {
  checkFinite('rotateTo: the angle', radians);
  const seek = (playback: ActionState): void => {
    const progress = playback.progress;
    playback.target.rotation = progress === 1 ? radians : playback.a + wrapAngle(radians - playback.a) * progress;
  };
  return timed('rotateTo', seconds, { begin: noteRotation, seek });
}

/** Turns counter-clockwise by an angle in radians, which may be many turns. */
export function rotateBy(seconds: number, radians: number): Action {
  checkFinite('rotateBy: the angle', radians);
  const seek = (playback: ActionState): void => {
    playback.target.rotation = playback.a + radians * playback.progress;
  };
  return timed('rotateBy', seconds, { begin: noteRotation, seek, reverse: () => rotateBy(seconds, -radians) });
}

/** Scales to a value, the same on both axes unless `y` is given. */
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
    begin(playback) {
      playback.a = playback.target.scaleX;
      playback.b = playback.target.scaleY;
    },
    seek(playback) {
      const { target, a, b } = playback;
      const progress = playback.progress;
      target.scaleX = lerp(a, isRelative ? a * x : x, progress);
      target.scaleY = lerp(b, isRelative ? b * y : y, progress);
    },
    reverse: isRelative && x * y !== 0 ? () => scaleBy(seconds, 1 / x, 1 / y) : undefined,
  });
}

/** Fades to an opacity, from 0 to 1. */
export function fadeTo(seconds: number, opacity: number): Action {
  return fade('fadeTo', seconds, checkFinite('fadeTo: opacity', opacity));
}

/** Fades from the present opacity to 1. */
export function fadeIn(seconds: number): Action {
  return fade('fadeIn', seconds, 1, () => fadeOut(seconds));
}

/** Fades from the present opacity to 0. */
export function fadeOut(seconds: number): Action {
  return fade('fadeOut', seconds, 0, () => fadeIn(seconds));
}

function fade(name: string, seconds: number, opacity: number, reverse?: () => Action): Action {
  return timed(name, seconds, {
    begin(playback) {
      playback.a = playback.target.opacity;
    },
    seek(playback) {
      playback.target.opacity = lerp(playback.a, opacity, playback.progress);
    },
    reverse,
  });
}

/** Changes the tint, channel by channel. */
export function tintTo(seconds: number, tint: Color): Action {
  checkColor('tintTo: the tint', tint);
  return timed('tintTo', seconds, {
    begin(playback) {
      playback.a = playback.target.tint;
    },
    seek(playback) {
      playback.target.tint = mixColors(playback.a, tint, playback.progress);
    },
  });
}

/** Hides and shows the node that many times. It is left visible, even if the action is stopped. */
export function blink(seconds: number, times: number): Action {
  checkInteger('blink: times', times, 1);
  const seek = (playback: ActionState): void => {
    playback.target.visible = playback.isEnding || (playback.progress * times) % 1 >= 0.5;
    playback.root.onStop = playback.isEnding ? undefined : reveal;
  };
  return timed('blink', seconds, { seek, reverse: () => blink(seconds, times) });
}

function reveal(target: ActionTarget): void {
  target.visible = true;
}
