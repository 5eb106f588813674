import { ValueError } from '../../../schema/value-error.js';

/** A copy without the keys that are unset, which would hide a default when the record is spread over it. */
export function withoutUnset<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
}

/** Turns a stored list into a record, by a name that each item has. */
export function recordFrom<Value>(entries: readonly (readonly [name: string, value: Value])[]): Record<string, Value> {
  const record = Object.fromEntries(entries);
  if (Object.keys(record).length === entries.length) return record;
  const [name] = entries.map(([each]) => each).filter((each, index, all) => all.indexOf(each) < index);
  throw new ValueError(`has "${name}" twice. Rename or remove one.`);
}
