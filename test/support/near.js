import * as assert from 'uvu/assert';

/** Asserts that numbers, or the numbers in arrays and objects, are within `tolerance` of those expected. */
export function near(actual, expected, tolerance = 1e-9, label = '') {
  const matches = (got, want) =>
    typeof want === 'number'
      ? typeof got === 'number' && (got === want || Math.abs(got - want) <= tolerance)
      : got?.length === want.length && Object.keys(want).every((key) => matches(got?.[key], want[key]));
  assert.ok(
    matches(actual, expected),
    `${label} expected ${JSON.stringify(expected)} ±${tolerance}, got ${JSON.stringify(actual)}`,
  );
}
