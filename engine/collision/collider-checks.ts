import { checkFunction, describe, throwInvalidNumber } from '../checks/checks.js';

/** The keys of `ColliderSettings`. */
export const SETTING_KEYS = ['group', 'mask', 'solid', 'swept', 'onBegan', 'onEnded'];

export function checkBits(what: string, bits: number): number {
  return bits === (bits | 0) || bits === bits >>> 0
    ? bits
    : throwInvalidNumber(what, 'a whole number of up to 32 bits', bits);
}

/** Throws unless `value` is an object with the required method, and its optional methods are functions too. */
export function checkMethods(what: string, value: object, required: string, ...optional: string[]): void {
  if (typeof value !== 'object' || value === null)
    throw new TypeError(`${what}: expected an object with a ${required} method, but got ${describe(value)}.`);
  checkFunction(`${what}: ${required}`, Reflect.get(value, required));
  for (const name of optional)
    if (Reflect.get(value, name)) checkFunction(`${what}: ${name}`, Reflect.get(value, name));
}
