import { describe } from '../checks/checks.js';

/** The name of an on-screen button, or of one direction of an on-screen stick, as in `'Screen:move.left'`. */
export type ScreenControl = `Screen:${string}`;

export const isScreenControl = (name: unknown): name is ScreenControl =>
  typeof name === 'string' && /^Screen:./.test(name);

export function checkScreenControl(call: string, control: ScreenControl): ScreenControl {
  if (isScreenControl(control)) return control;
  throw new TypeError(`${call}: expected a name such as "Screen:jump", but got ${describe(control)}.`);
}
