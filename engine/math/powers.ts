// These functions use only + - * /, like the trigonometry, because Math.exp, Math.log and ** differ between engines.

/** ln 2 in two parts. The first has 32 bits, so multiplying it by an exponent is exact. */
const LN2_HEAD = 0.6931471803691238;
const LN2_TAIL = 1.9082149292705877e-10;

/** e to the power `x`, with the same bits in every JavaScript engine. */
export function exp(x: number): number {
  if (!(Math.abs(x) < 746)) return x < 0 ? 0 : x * Infinity;
  const doublings = Math.round(x / Math.LN2);
  const remainder = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
  let sum = 1;
  for (let term = 13; term > 0; term--) sum = 1 + (remainder / term) * sum;
  // Scale in two steps, because 2^1024 overflows even when the result does not.
  return sum * integerPower(2, doublings >> 1) * integerPower(2, doublings - (doublings >> 1));
}

/** The natural logarithm, with the same bits in every JavaScript engine. */
export function ln(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : Number.NaN;
  if (x === Infinity) return x;
  let mantissa = x;
  let doublings = 0;
  for (; mantissa > Math.SQRT2; doublings++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; doublings--) mantissa *= 2;
  const z = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = 1 / odd + z * z * sum;
  return doublings * LN2_HEAD + (doublings * LN2_TAIL + 2 * z * sum);
}

/** `base` to the power `exponent`, with the same bits in every JavaScript engine. */
export function pow(base: number, exponent: number): number {
  const isInteger = Number.isInteger(exponent);
  if (isInteger && Math.abs(exponent) <= 1024) return integerPower(base, exponent);
  if (base < 0 && Number.isFinite(base) && Number.isFinite(exponent) && !isInteger) return Number.NaN;
  const size = exp(exponent * ln(Math.abs(base)));
  return base < 0 && isInteger && exponent % 2 !== 0 ? -size : size;
}

function integerPower(base: number, exponent: number): number {
  let result = 1;
  for (let bits = Math.abs(exponent), square = base; bits > 0; bits >>= 1, square *= square) {
    if (bits & 1) result *= square;
  }
  return exponent < 0 ? 1 / result : result;
}
