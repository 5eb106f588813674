/** Two times that differ by no more than this many seconds count as equal. */
export const TIME_EPSILON = 1e-9;

/** The shortest period of anything that repeats, in seconds. A shorter period could keep a frame from ending. */
export const MIN_PERIOD = 1e-6;

/** Limits `value` to the range from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Blends from `from` (at 0) to `to` (at 1), and extrapolates beyond. Both ends are exact. */
export function lerp(from: number, to: number, amount: number): number {
  return amount === 1 ? to : from + (to - from) * amount;
}

/** Returns the angle between -π and π that points the same way as `radians`. */
export function wrapAngle(radians: number): number {
  const turn = 2 * Math.PI;
  const rest = radians % turn;
  return rest > Math.PI ? rest - turn : rest < -Math.PI ? rest + turn : rest;
}

/** Wraps a large angle so that a 32-bit float holds it precisely. Small angles pass through, which is cheaper. */
export function narrowAngle(radians: number): number {
  return radians > 64 || radians < -64 ? wrapAngle(radians) : radians;
}

/** Clamps a step to a range. A value that is already past a limit stays there, or comes back towards the range. */
export const stepWithin = (from: number, to: number, min: number, max: number): number =>
  clamp(to, Math.min(min, from), Math.max(max, from));
