import { describe } from '../checks/checks.js';

/** Far deeper than any setting, and shallow enough to catch a value that holds itself. */
const MAX_DEPTH = 64;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** A frozen copy. It throws for anything that JSON would not give back the same. */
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

/** Whether a value is of the same kind as its default, field by field. A default of null allows anything. */
export function isLike(value: unknown, model: unknown): boolean {
  if (model === null) return true;
  if (Array.isArray(model)) return Array.isArray(value);
  if (!isRecord(model)) return typeof value === typeof model;
  return (
    isRecord(value) && Object.keys(model).every((key) => !Object.hasOwn(value, key) || isLike(value[key], model[key]))
  );
}

/** Gives an object the fields that its default has gained since it was saved. */
export function completed(value: unknown, model: unknown): unknown {
  if (!isRecord(value) || !isRecord(model)) return value;
  const fields = Object.entries(model).map(([key, inner]) => [
    key,
    Object.hasOwn(value, key) ? completed(value[key], inner) : inner,
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}
