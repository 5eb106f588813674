import { checkFraction, checkKeys, describe } from '../../checks/checks.js';
import { type Color, checkColor } from '../../math/color.js';
import { lerp } from '../../math/scalar.js';

/** A colour at one place along a gradient. */
export interface GradientStop {
  /** From 0 at the gradient's start to 1 at its end. Stops without one are spread evenly between their neighbours. */
  offset?: number;
  /** The colour, as 0xrrggbb. */
  color: Color;
  /** The opacity, from 0 to 1. 1 by default. */
  opacity?: number;
}

/** Each pixel reads every stop. */
const MAX_STOPS = 64;

/** Checks the stops, and returns frozen copies with every value filled in. */
export function resolveStops(
  call: string,
  given: readonly (Color | Readonly<GradientStop>)[],
): readonly Readonly<Required<GradientStop>>[] {
  if (!Array.isArray(given))
    throw new TypeError(`${call}: stops must be an array of colours or stops, but got ${describe(given)}.`);
  if (given.length < 2 || given.length > MAX_STOPS)
    throw new RangeError(`${call}: got ${given.length} stops. Give from 2 to ${MAX_STOPS}.`);
  const stops = Array.from(given, (stop, index) => checkStop(`${call}: stops[${index}]`, stop));
  const offsets = stops.map(({ offset }) => offset);
  let known = 0;
  let from = (offsets[0] ??= 0);
  offsets[offsets.length - 1] ??= 1;
  for (let index = 1; index < offsets.length; index++) {
    const to = offsets[index];
    if (to === undefined) continue;
    if (to < from)
      throw new RangeError(`${call}: stops[${index}] has the offset ${to}, after ${from}. List the stops in order.`);
    for (let between = known + 1; between < index; between++)
      offsets[between] = lerp(from, to, (between - known) / (index - known));
    known = index;
    from = to;
  }
  return Object.freeze(
    stops.map(({ color, opacity = 1 }, index) => Object.freeze({ offset: offsets[index] as number, color, opacity })),
  );
}

function checkStop(what: string, stop: Color | Readonly<GradientStop>): Readonly<GradientStop> {
  if (typeof stop !== 'object') return { color: checkColor(what, stop) };
  checkKeys(what, stop, ['offset', 'color', 'opacity']);
  checkColor(`${what}.color`, stop.color);
  if (stop.offset !== undefined) checkFraction(`${what}.offset`, stop.offset);
  if (stop.opacity !== undefined) checkFraction(`${what}.opacity`, stop.opacity);
  return stop;
}
