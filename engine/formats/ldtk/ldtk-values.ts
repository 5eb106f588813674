import type { Color } from '../../math/color.js';
import type { Vector2 } from '../../math/vector.js';
import type { Fields } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import type { LdtkDirection } from './ldtk-data.js';

/** The farthest that anything lies from its origin, and the greatest size, in pixels or cells. */
export const MAX_DISTANCE = 1 << 24;

/** The directions of neighbours, by how a file writes them. */
export const DIRECTIONS: Readonly<Record<string, LdtkDirection>> = {
  n: 'north',
  ne: 'north-east',
  e: 'east',
  se: 'south-east',
  s: 'south',
  sw: 'south-west',
  w: 'west',
  nw: 'north-west',
  '>': 'above',
  '<': 'below',
  o: 'overlap',
};

/** Reads one of `choices`, with no default. */
export function readChoice<Choice extends string>(fields: Fields, key: string, choices: readonly Choice[]): Choice {
  return fields.string(key, '')
    ? fields.choice(key, choices)
    : fields.throwInvalid(key, `one of ${choices.join(', ')}`);
}

/** Reads `#rrggbb`. */
export function readColor(fields: Fields, key: string, fallback?: Color): Color {
  if (fallback !== undefined && !fields.has(key)) return fallback;
  const [, digits] =
    /^#([\da-f]{6})$/i.exec(fields.string(key).trim()) ?? fields.throwInvalid(key, 'a colour like #rrggbb');
  return Number.parseInt(digits, 16);
}

/** Reads a list of exactly `count` numbers. */
export function readNumbers(fields: Fields, key: string, count: number): number[] {
  const list = fields.list(key);
  if (list.length !== count)
    fields.fail(`${quote(key)} must be a list of ${count} numbers, but has ${list.length}.`, key);
  return list.map((item) =>
    typeof item === 'number' && Math.abs(item) <= MAX_DISTANCE
      ? item
      : fields.throwInvalid(key, `a list of numbers within ±${MAX_DISTANCE}`, item),
  );
}

/** Reads `[x, y]`. */
export function readPair(fields: Fields, key: string): Vector2 {
  const [x, y] = readNumbers(fields, key, 2);
  return { x, y };
}

/** Reads a whole number of pixels or cells, which may be negative. */
export function readOffset(fields: Fields, key: string, fallback?: number): number {
  return fields.integer(key, fallback, -MAX_DISTANCE, MAX_DISTANCE);
}

/** Reads a whole number of pixels above 0. */
export function readSize(fields: Fields, key: string, fallback?: number): number {
  return fields.integer(key, fallback, 1, MAX_DISTANCE);
}

export function readOpacity(fields: Fields, key: string): number {
  return Math.min(1, fields.number(key, 1, 0));
}

/** Reads a list of records that every file has, so that a damaged key does not pass for an empty list. */
export function requireRecords(fields: Fields, key: string): Fields[] {
  return fields.has(key) ? fields.records(key) : fields.throwInvalid(key, 'a list');
}
