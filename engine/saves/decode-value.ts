import { fromBase64 } from '../formats/common/base64.js';
import { TYPED_ARRAYS } from './binary.js';
import { MAX_DEPTH } from './limits.js';
import { throwDamaged } from './save-error.js';

const SPECIAL_NUMBERS = ['-0', 'NaN', 'Infinity', '-Infinity'];

/** Builds a new value from the text that `encodeValue` made. Any other text is reported as damage. */
export function decodeValue(text: string): unknown {
  try {
    return decode(JSON.parse(text), [], 0);
  } catch {
    return throwDamaged('its data is not in the form of a save');
  }
}

/** `objects` holds the objects so far, by number. An unfinished one is undefined there, so no cycle can form. */
function decode(encoded: unknown, objects: unknown[], depth: number): unknown {
  if (typeof encoded !== 'object' || encoded === null) return encoded;
  expect(Array.isArray(encoded));
  const [tag, first] = encoded as unknown[];
  if (tag === 'undefined') return undefined;
  if (tag === 'number') {
    expect(SPECIAL_NUMBERS.includes(first as string));
    return Number(first);
  }
  if (tag === 'bigint') {
    expect(typeof first === 'string' && /^-?\d+$/.test(first));
    return BigInt(first);
  }
  if (tag === 'ref') {
    expect(typeof first === 'number' && objects[first] !== undefined);
    return objects[first];
  }
  expect(depth < MAX_DEPTH && typeof tag === 'string');
  const id = objects.push(undefined) - 1;
  objects[id] = decodeObject(tag, encoded.slice(1), (item) => decode(item, objects, depth + 1));
  return objects[id];
}

function decodeObject(tag: string, items: unknown[], decodeItem: (item: unknown) => unknown): object {
  if (tag === 'array') {
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (Array.isArray(item) && item[0] === 'hole') Reflect.deleteProperty(items, index);
      else items[index] = decodeItem(item);
    }
    return items;
  }
  if (tag === 'set') return new Set(items.map(decodeItem));
  if (tag === 'map') return new Map(pairsOf(items.map(decodeItem)));
  if (tag === 'object' || tag === 'dictionary') {
    const pairs = pairsOf(items.map(decodeItem));
    expect(pairs.every(([key]) => typeof key === 'string'));
    // Unlike an assignment, `fromEntries` makes `__proto__` an ordinary property.
    const object: object = Object.fromEntries(pairs);
    return tag === 'object' ? object : Object.setPrototypeOf(object, null);
  }
  const [first] = items;
  if (tag === 'date') {
    expect(first === null || typeof first === 'number');
    return new Date(first ?? Number.NaN);
  }
  expect(typeof first === 'string');
  if (tag === 'ArrayBuffer') return fromBase64(first).buffer;
  expect(Object.hasOwn(TYPED_ARRAYS, tag));
  return new TYPED_ARRAYS[tag as keyof typeof TYPED_ARRAYS](fromBase64(first).buffer);
}

function pairsOf(items: readonly unknown[]): [unknown, unknown][] {
  expect(items.length % 2 === 0);
  const pairs: [unknown, unknown][] = [];
  for (let at = 0; at < items.length; at += 2) pairs.push([items[at], items[at + 1]]);
  return pairs;
}

function expect(condition: boolean): asserts condition {
  if (!condition) throw new TypeError('Unexpected item.');
}
