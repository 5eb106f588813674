import { Application } from '../core/application.js';
import { checkFinite, checkKeys, describe } from '../math/checks.js';
import { checkColor, isColor, mixColors } from '../math/color.js';
import { clamp, lerp } from '../math/scalar.js';
import type { Action } from './action.js';
import { timed } from './timed.js';

/** New values for some of an object's numeric properties. */
export type NumberProperties<Subject> = {
  [Key in keyof Subject as Subject[Key] extends number ? Key : never]?: number;
};

/** Options for `tween`. */
export interface TweenOptions<Subject> {
  /** Your own properties that hold a colour. A node's `color` and `tint`, and `app.clearColor`, need no listing. */
  colors?: readonly (keyof NumberProperties<Subject>)[];
}

type Values = Record<string, number>;

/**
 * Takes numeric properties of any object to new values. Colours blend channel by channel. The node that runs the
 * action gives only its time and lifetime.
 */
export function tween<Subject extends object>(
  seconds: number,
  subject: Subject,
  to: NoInfer<NumberProperties<Subject>>,
  options: NoInfer<TweenOptions<Subject>> = {},
): Action {
  const values = subject as Values;
  const keys = Object.keys(to);
  const ends = keys.map((key) => {
    if (typeof values?.[key] !== 'number')
      throw new TypeError(`tween: "${key}" of ${describe(subject)} is not a number, so it cannot be tweened.`);
    return checkFinite(`tween: ${key}`, (to as Values)[key]);
  });
  const ownColors = checkOwnColors(options, to as Values);
  const colors = keys.map(
    (key, index) => ownColors.includes(key) || (isBuiltInColor(subject, key) && isColor(ends[index])),
  );
  return timed('tween', seconds, {
    begin(playback) {
      for (let index = 0; index < keys.length; index++) playback.part(index).a = values[keys[index]];
    },
    seek(playback) {
      const progress = playback.progress;
      for (let index = 0; index < keys.length; index++) {
        const key = keys[index];
        const start = playback.part(index).a;
        if (colors[index]) values[key] = mixColors(start, ends[index], progress);
        else if (progress >= 0 && progress <= 1) values[key] = lerp(start, ends[index], progress);
        else overshoot(values, key, start, ends[index], progress);
      }
    },
  });
}

/** Follows a curve past one end, as far as the property allows. A setter marks its limit by throwing a `RangeError`. */
function overshoot(values: Values, key: string, start: number, end: number, progress: number): void {
  const wanted = lerp(start, end, progress);
  try {
    values[key] = wanted;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The limit lies between the end that was passed and the refused value. A property that is already there stays.
    const passed = progress > 1 ? end : start;
    values[key] = clamp(values[key], Math.min(passed, wanted), Math.max(passed, wanted));
  }
}

function isBuiltInColor(subject: object, key: string): boolean {
  if (subject instanceof Application) return key === 'clearColor';
  return (subject as { _colorKeys?: readonly string[] })._colorKeys?.includes(key) ?? false;
}

function checkOwnColors(options: { colors?: readonly PropertyKey[] }, to: Values): readonly PropertyKey[] {
  checkKeys('tween', options, ['colors']);
  const { colors = [] } = options;
  if (!Array.isArray(colors))
    throw new TypeError(`tween: colors must be a list of property names, but got ${describe(colors)}.`);
  for (const key of colors) if (key in to) checkColor(`tween: ${key}`, to[key]);
  return colors;
}
