// These functions use only + - * / and sqrt, which IEEE 754 defines exactly. Math.sin and the like differ between
// engines.

const HALF_PI = Math.PI / 2;
/** π/2 in two parts. The first has 33 bits, so multiplying it by a count below 2^20 is exact. */
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_TAIL = 6.077100506506192e-11;
const MAX_PLAIN_ANGLE = 1e6;

/** Sine of an angle in radians, with the same bits in every JavaScript engine. */
export function sin(radians: number): number {
  return shiftedSine(radians, 0);
}

/** Cosine of an angle in radians, with the same bits in every JavaScript engine. */
export function cos(radians: number): number {
  return shiftedSine(radians, 1);
}

/** Replaces the angle in `pair[0]` by its sine, and writes its cosine to `pair[1]`. It gives the bits of `sin` and `cos` in less time. */
export function sinCos(pair: Float64Array): void {
  const angle = Math.abs(pair[0]) > MAX_PLAIN_ANGLE ? reduceLargeAngle(pair[0]) : pair[0];
  const quarters = Math.floor(angle / HALF_PI + 0.5);
  const x = angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
  // The quadrant is unpredictable, so it picks the places and the signs without a branch.
  pair[quarters & 1] = x * sineSeries(x * x);
  pair[~quarters & 1] = cosineSeries(x * x);
  pair[0] *= 1 - (quarters & 2);
  pair[1] *= 1 - ((quarters + 1) & 2);
}

/** Tangent of an angle in radians, with the same bits in every JavaScript engine. */
export function tan(radians: number): number {
  return sin(radians) / cos(radians);
}

/** The angle of (x, y), from -π to π, with the same bits in every JavaScript engine. */
export function atan2(y: number, x: number): number {
  const absX = Math.abs(x);
  const absY = Math.abs(y);
  let angle = 0;
  if (absY === absX) angle = absY === 0 ? 0 : HALF_PI / 2;
  else angle = absY < absX ? atanOfFraction(absY / absX) : HALF_PI - atanOfFraction(absX / absY);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

/** Inverse sine in radians, with the same bits in every JavaScript engine. */
export function asin(value: number): number {
  return atan2(value, Math.sqrt((1 - value) * (1 + value)));
}

/** Inverse cosine in radians, with the same bits in every JavaScript engine. */
export function acos(value: number): number {
  return atan2(Math.sqrt((1 - value) * (1 + value)), value);
}

function shiftedSine(radians: number, quarterTurns: number): number {
  const angle = Math.abs(radians) > MAX_PLAIN_ANGLE ? reduceLargeAngle(radians) : radians;
  const quarters = Math.floor(angle / HALF_PI + 0.5);
  const x = angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
  const quadrant = quarters + quarterTurns;
  const value = quadrant & 1 ? cosineSeries(x * x) : x * sineSeries(x * x);
  return quadrant & 2 ? -value : value;
}

/** The Taylor series of sin(x) / x in s = x², for |x| up to π/4. */
function sineSeries(s: number): number {
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000));
  return 1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
}

function cosineSeries(s: number): number {
  const tail = 1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s / 87178291200));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * tail)));
}

/** The arctangent of a value from 0 to 1. Halving the angle twice keeps the series short. */
function atanOfFraction(fraction: number): number {
  const half = fraction / (1 + Math.sqrt(1 + fraction * fraction));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = 1 / odd - quarter * quarter * sum;
  return 4 * quarter * sum;
}

const isNegative = (value: number): boolean => value < 0 || 1 / value < 0;

/** 2π in fixed point, with enough bits to reduce the largest double. The value is computed on first use. */
let exactTurn: bigint | undefined;
const TURN_BITS = 1200n;
const TWO_TO_THE_60 = 0x1000000000000000;

function reduceLargeAngle(radians: number): number {
  if (!Number.isFinite(radians)) return Number.NaN;
  exactTurn ??= 32n * exactAtanOfInverse(5n) - 8n * exactAtanOfInverse(239n); // Machin's formula
  const whole = Math.trunc(radians);
  const rest = (BigInt(whole) << TURN_BITS) % exactTurn;
  return Number(rest >> (TURN_BITS - 60n)) / TWO_TO_THE_60 + (radians - whole);
}

function exactAtanOfInverse(n: bigint): bigint {
  let sum = 0n;
  for (let power = (1n << TURN_BITS) / n, odd = 1n; power !== 0n; power /= -n * n, odd += 2n) sum += power / odd;
  return sum;
}
