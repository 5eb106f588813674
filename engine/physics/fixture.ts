import { checkBoolean, checkKeys, throwInvalidNumber } from '../checks/checks.js';
import { type BodyShape, checkBodyShape } from './body-shape.js';
import { checkRange } from './limits.js';

/** What a shape is made of, and what it meets. */
export interface FixtureSettings {
  /** Kilograms for each square metre. 1 by default. */
  density?: number;
  /** 0 slides freely, and 1 grips on slopes of up to 45 degrees. 0.5 by default. A pair uses the product's square root. */
  friction?: number;
  /** The share of its speed that a body keeps in a rebound, from 0 (the default) to 1. A pair uses the larger. */
  bounce?: number;
  /** A sensor reports contacts, and stops nothing. */
  sensor?: boolean;
  /** The category bits, of which there are 16. 1 by default. */
  group?: number;
  /** The groups that it meets, all by default. Each of a pair needs a bit of the other's group in its mask. */
  mask?: number;
}

/** A part of a body. A setting that it leaves out is the body's. */
export interface Fixture extends Readonly<FixtureSettings> {
  /** A shape in the node's own space, or several that act as one, such as those from `convexShapes`. */
  readonly shape: BodyShape | readonly BodyShape[];
}

/** Checks a value, and returns it. `what` names the call and the setting. */
export type Checks<Settings> = { [Key in keyof Settings]-?: (what: string, value: never) => Settings[Key] };

export const FIXTURE_CHECKS: Checks<FixtureSettings> = {
  density: (what, value) => checkRange(what, value, 1e-6, 1e6),
  friction: (what, value) => checkRange(what, value, 0, 1e3),
  bounce: (what, value) => checkRange(what, value, 0, 1),
  sensor: checkBoolean,
  group: (what, bits: number) =>
    bits === (bits & 0xffff) ? bits : throwInvalidNumber(what, 'a whole number of up to 16 bits', bits),
  mask: checkMask,
};

export const FIXTURE_DEFAULTS: Required<FixtureSettings> = {
  density: 1,
  friction: 0.5,
  bounce: 0,
  sensor: false,
  group: 1,
  mask: -1,
};

export function checkMask(what: string, bits: number): number {
  return bits === (bits | 0) || bits === bits >>> 0 ? bits : throwInvalidNumber(what, 'a whole number', bits);
}

/** The settings that `given` defines, each checked. */
export function checkSettings<Settings extends object>(
  call: string,
  given: Settings,
  checks: Checks<Settings>,
): Settings {
  const keys = (Object.keys(checks) as (keyof Settings & string)[]).filter((key) => given[key] !== undefined);
  return Object.fromEntries(keys.map((key) => [key, checks[key](`${call}: ${key}`, given[key] as never)])) as Settings;
}

export const shapesOf = ({ shape }: Fixture): readonly BodyShape[] => [shape].flat();

/** Returns a frozen copy. */
export function checkFixture(call: string, fixture: Fixture): Fixture {
  checkKeys(call, fixture, ['shape', ...Object.keys(FIXTURE_CHECKS)]);
  const shapes = shapesOf(fixture).map((shape) => checkBodyShape(`${call}: the shape`, shape));
  if (shapes.length === 0) throw new RangeError(`${call}: the list of shapes is empty. Give at least one.`);
  const shape = Array.isArray(fixture.shape) ? shapes : shapes[0];
  return Object.freeze({ ...checkSettings<FixtureSettings>(call, fixture, FIXTURE_CHECKS), shape });
}
