import { type JsonObject, ownValue } from '../../../../schema/json.js';
import { wordsOf } from '../../../../schema/node-sections.js';
import type { Properties } from '../../../../schema/property-types.js';
import { hasShape } from '../../../../schema/stored-values.js';

/** Two members that share a row. */
export interface Pair {
  readonly label: string;
  readonly keys: readonly string[];
  /** What the row shows before each control. */
  readonly letters: readonly string[];
  /** What a screen reader and the undo menu call each member. */
  readonly names: readonly string[];
}

/** Some keys in their order, with those that belong together as pairs. A value of the wrong shape needs a whole row. */
export function pairsOf(members: {
  properties: Properties;
  keys: readonly string[];
  records: readonly JsonObject[];
}): (string | Pair)[] {
  const { properties, keys, records } = members;
  const fits = (key: string): boolean =>
    records.every((record) => !Object.hasOwn(record, key) || hasShape(properties[key], record[key]));
  const kindOf = (key: string): string | undefined => {
    const property = keys.includes(key) ? ownValue(properties, key) : undefined;
    const plain = property?.kind === 'optional' ? property.of : property;
    const isSmall = property?.kind === 'boolean' || (plain?.kind === 'number' && !plain.slider);
    return isSmall && fits(key) ? plain?.kind : undefined;
  };
  const pairs = keys.flatMap((key) => {
    const pair = pairFrom(key);
    return pair && kindOf(key) && kindOf(key) === kindOf(pair.keys[1]) ? pair : [];
  });
  return keys.flatMap((key): (string | Pair)[] => {
    const pair = pairs.find((each) => each.keys.includes(key));
    return !pair ? [key] : pair.keys[0] === key ? [pair] : [];
  });
}

function pairFrom(key: string): Pair | undefined {
  const pair = (label: string, other: string, letters: string): Pair => ({
    label,
    keys: [key, other],
    letters: letters.split(''),
    names: [key, other].map(wordsOf),
  });
  if (key === 'x') return pair('Position', 'y', 'XY');
  if (key === 'width') return pair('Size', 'height', 'WH');
  return /[a-z]X$/.test(key) ? pair(wordsOf(key.slice(0, -1)), `${key.slice(0, -1)}Y`, 'XY') : undefined;
}
