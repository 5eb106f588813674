import { checkFunction, describe, throwInvalidNumber, warnOnce } from '../checks/checks.js';

/** The keys of `ColliderSettings`. */
export const SETTING_KEYS = ['group', 'mask', 'solid', 'swept', 'onBegan', 'onEnded'];

export function checkBits(what: string, bits: number): number {
  return bits === (bits | 0) || bits === bits >>> 0
    ? bits
    : throwInvalidNumber(what, 'a whole number of up to 32 bits', bits);
}

/** Returns `solid`. It only warns, because a release accepted any value. */
export function warnOfUnknownSolid<Solid>(solid: Solid): Solid {
  if (solid && solid !== true && solid !== 'one-way')
    warnOnce(`collider.solid: ${describe(solid)} counts as 'one-way'. Use true, false or 'one-way'.`);
  return solid;
}

/** Throws unless `value` is an object with a method of the first name. The other names are of optional methods. */
export function checkMethods(what: string, value: object, names: readonly string[]): void {
  if (typeof value !== 'object' || value === null)
    throw new TypeError(`${what}: expected an object with a ${names[0]} method, but got ${describe(value)}.`);
  for (const name of names) {
    const method = (value as Record<string, unknown>)[name];
    if (typeof method !== 'function' && (method || name === names[0])) checkFunction(`${what}: ${name}`, method);
  }
}
