import * as assert from 'uvu/assert';

/** Asserts that numbers, or the numbers in arrays and objects, are within `tolerance` of those expected. */
export function near(actual, expected, tolerance = 1e-9, label = 'the value') {
  if (typeof expected === 'number') {
    const isNear = typeof actual === 'number' && (actual === expected || Math.abs(actual - expected) <= tolerance);
    return assert.ok(isNear, `${label} should be ${expected} ±${tolerance}, but is ${actual}`);
  }
  assert.is(actual?.length, expected.length, `${label} has the wrong length`);
  for (const key of Object.keys(expected)) near(actual?.[key], expected[key], tolerance, `${label}.${key}`);
}
