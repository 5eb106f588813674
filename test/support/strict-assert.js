import * as assert from 'uvu/assert';

export * from 'uvu/assert';

/** uvu takes a string here as the failure's message, and then passes on any error at all. */
export function throws(body, expected, message) {
  if (typeof expected === 'string') throw new TypeError('assert.throws does not match a string. Pass a RegExp.');
  assert.throws(body, expected, message);
}
