import { checkFinite, checkKeys, describe } from '../checks/checks.js';
import { Application } from '../core/application.js';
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
  /** Your own properties that hold a colour. A node's `color` and `tint`, a component's `color` and `app.clearColor` need not be listed. */
  colors?: readonly (keyof NumberProperties<Subject>)[];
}

type Values = Record<string, number>;

/**
 * Animates numeric properties of any object to new values. Colours blend channel by channel. The node that runs the
 * action supplies only the clock and the lifetime.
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
  const ownColors = checkOwnColors(options, values, to as Values);
  const colors = keys.map(
    (key, index) => ownColors.includes(key) || (isBuiltInColor(subject, key) && isColor(ends[index])),
  );
  return timed('tween', seconds, {
    begin(state) {
      for (let index = 0; index < keys.length; index++) state.part(index).a = values[keys[index]];
    },
    seek(state) {
      const progress = state.progress;
      for (let index = 0; index < keys.length; index++) {
        const key = keys[index];
        const start = state.part(index).a;
        const end = ends[index];
        const value = colors[index] ? mixColors(start, end, progress) : lerp(start, end, progress);
        try {
          values[key] = value;
        } catch (error) {
          // A setter rejects a value beyond its limit by throwing a `RangeError`.
          if (!(error instanceof RangeError)) throw error;
          if (progress >= 0 && progress <= 1)
            throw new RangeError(`tween: "${key}" cannot go from ${start} to ${end}. ${error.message}`, {
              cause: error,
            });
          // The curve overshot a limit between this end and `value`. A property that is already in that range keeps its
          // value.
          const passedEnd = progress > 1 ? end : start;
          values[key] = clamp(values[key], Math.min(passedEnd, value), Math.max(passedEnd, value));
        }
      }
    },
  });
}

function isBuiltInColor(subject: object, key: string): boolean {
  if (subject instanceof Application) return key === 'clearColor';
  return (subject as { _colorKeys?: readonly string[] })._colorKeys?.includes(key) ?? false;
}

function checkOwnColors(
  options: { colors?: readonly PropertyKey[] },
  subject: Values,
  to: Values,
): readonly PropertyKey[] {
  checkKeys('tween', options, ['colors']);
  const { colors = [] } = options;
  if (!Array.isArray(colors))
    throw new TypeError(`tween: colors must be a list of property names, but got ${describe(colors)}.`);
  for (const key of colors) checkColor(`tween: ${key}`, to[key] ?? subject[key]);
  return colors;
}
