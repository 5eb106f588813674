import { describe } from '../checks/checks.js';
import { isRecord } from '../checks/is-record.js';

/** A nesting limit far deeper than any setting needs, which also catches a value that contains itself. */
const MAX_DEPTH = 64;

/** Returns a deeply frozen copy. Throws for any value that would not survive a round trip through JSON. */
export function frozenCopy(what: string, value: unknown, depth = 0): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (depth === MAX_DEPTH)
    throw new RangeError(`${what} nests over ${MAX_DEPTH} deep, or holds itself. Store something flatter.`);
  const copy = (inner: unknown): unknown => frozenCopy(what, inner, depth + 1);
  if (Array.isArray(value)) return Object.freeze(Array.from(value, copy));
  if (!isRecord(value)) {
    throw new TypeError(
      `${what} holds ${describe(value)}, which cannot be stored. Use finite numbers, strings, booleans, null, arrays and plain objects.`,
    );
  }
  const present = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.freeze(Object.fromEntries(present.map(([key, inner]) => [key, copy(inner)])));
}

/** Whether a value has the same type as its default, field by field. A default of null allows anything. */
export function matchesDefault(value: unknown, defaultValue: unknown): boolean {
  if (defaultValue === null) return true;
  if (Array.isArray(defaultValue)) return Array.isArray(value);
  if (!isRecord(defaultValue)) return typeof value === typeof defaultValue;
  return (
    isRecord(value) &&
    Object.keys(defaultValue).every(
      (key) => !Object.hasOwn(value, key) || matchesDefault(value[key], defaultValue[key]),
    )
  );
}

/** Returns a copy of a saved object, with any fields that its default has gained since the save. */
export function withDefaults(value: unknown, defaultValue: unknown): unknown {
  if (!isRecord(value) || !isRecord(defaultValue)) return value;
  const fields = Object.entries(defaultValue).map(([key, inner]) => [
    key,
    Object.hasOwn(value, key) ? withDefaults(value[key], inner) : inner,
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}
