/** Seconds by which two times may differ and still count as equal. */
export const TIME_EPSILON = 1e-9;

/** Seconds. Anything that repeats faster than this would keep a frame from ever ending. */
export const MIN_PERIOD = 1e-6;

/** `value`, held between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Blends from `from` (at 0) to `to` (at 1), and extrapolates beyond. Both ends are exact. */
export function lerp(from: number, to: number, amount: number): number {
  return amount === 1 ? to : from + (to - from) * amount;
}

/** The same direction as `radians`, between -π and π. */
export function wrapAngle(radians: number): number {
  const turn = 2 * Math.PI;
  const rest = radians % turn;
  return rest > Math.PI ? rest - turn : rest < -Math.PI ? rest + turn : rest;
}

/** An angle that a 32-bit float can hold well. Small ones pass through, which costs less than wrapping. */
export function narrowAngle(radians: number): number {
  return radians > 64 || radians < -64 ? wrapAngle(radians) : radians;
}
