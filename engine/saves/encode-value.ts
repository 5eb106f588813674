// A value is encoded as JSON with no objects in it, so that a tool which sorts keys cannot change it. Strings, booleans,
// null and ordinary numbers stand for themselves. Anything else is a list that starts with a tag. docs/saves.md has the table.
import { describe } from '../checks/checks.js';
import { Random } from '../math/random.js';
import { TYPED_ARRAYS, toBase64 } from './binary.js';
import { canonicalJson } from './canonical-json.js';
import { MAX_DEPTH, MAX_TAGGED_VALUES } from './limits.js';

/** Returns the value's stored text. Throws for whatever would not come back the same. `what` names the call and the value. */
export function encodeValue(what: string, value: unknown, maxBytes: number): string {
  const encoder = new ValueEncoder(what, maxBytes);
  const text = canonicalJson(encoder.encode(value));
  if (text.length > maxBytes) encoder.throwTooLarge();
  return text;
}

/** A property's name, an item's index, or a function that words a step into a map or set. */
type PathStep = string | number | (() => string);

class ValueEncoder {
  /** Each object's number, in the order that the objects were met. */
  readonly #ids = new Map<object, number>();
  readonly #ancestors = new Set<object>();
  readonly #buffers = new Set<ArrayBufferLike>();
  readonly #path: PathStep[] = [];
  /** A low estimate of the text's length, which stops a huge value before memory is spent on it. */
  #bytes = 0;
  #taggedCount = 0;

  constructor(
    private readonly what: string,
    private readonly maxBytes: number,
  ) {}

  encode(value: unknown): unknown {
    if (typeof value === 'string') this.#addBytes(value.length);
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (Number.isFinite(value) && !Object.is(value, -0)) return value;
    this.#countTagged();
    if (typeof value === 'number') return ['number', value === 0 ? '-0' : String(value)];
    if (typeof value === 'bigint') return ['bigint', String(value)];
    if (value === undefined) return ['undefined'];
    if (typeof value !== 'object') return this.#throwUnsupported(value);

    if (this.#ancestors.has(value)) this.#throwAtPath('refers to an object that contains it', 'Save an id instead.');
    if (this.#ids.has(value)) return ['ref', this.#ids.get(value)];
    if (this.#ancestors.size === MAX_DEPTH) this.#throwAtPath(`is over ${MAX_DEPTH} levels deep`, 'Save a flat list.');
    this.#ids.set(value, this.#ids.size);
    this.#ancestors.add(value);
    const encoded = this.#encodeObject(value);
    this.#ancestors.delete(value);
    return encoded;
  }

  throwTooLarge(limit = `${this.maxBytes} bytes`): never {
    throw new RangeError(`${this.what} is over the limit of ${limit}. Save less, or use several slots.`);
  }

  /** The prototype decides, because an instance of a subclass would come back without its class. */
  #encodeObject(value: object): unknown[] {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype) return this.#encodeProperties('object', value);
    if (prototype === null) return this.#encodeProperties('dictionary', value);
    if (prototype === Array.prototype) return this.#encodeArray(value as unknown[]);
    if (prototype === Map.prototype || prototype === Set.prototype || prototype === Date.prototype) {
      this.#checkNoProperties(value, 0);
      if (value instanceof Date) return ['date', Number.isNaN(value.getTime()) ? null : value.getTime()];
      if (value instanceof Map) return this.#encodeMap(value);
      return [
        'set',
        ...Array.from(value as Set<unknown>, (item, at) => this.#encodeAt(() => `.values()[${at}]`, item)),
      ];
    }
    if (prototype === ArrayBuffer.prototype) return this.#encodeBytes('ArrayBuffer', value as ArrayBuffer);
    const tag = Object.entries(TYPED_ARRAYS).find(([, type]) => type.prototype === prototype)?.[0];
    return tag ? this.#encodeBytes(tag, value as Uint8Array) : this.#throwUnsupported(value);
  }

  #encodeProperties(tag: string, object: object): unknown[] {
    const encoded: unknown[] = [tag];
    for (const key of Reflect.ownKeys(object)) {
      if (typeof key === 'symbol') this.#throwAtPath(`has the key ${String(key)}`, 'Use a string as the key.');
      const property = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      if (!('value' in property && property.enumerable)) {
        this.#path.push(key);
        this.#throwAtPath('value' in property ? 'is not enumerable' : 'is an accessor', 'Make it a plain property.');
      }
      this.#addBytes(key.length);
      encoded.push(key, this.#encodeAt(key, property.value));
    }
    return encoded;
  }

  #encodeArray(array: unknown[]): unknown[] {
    this.#addBytes(array.length * 2);
    const encoded: unknown[] = ['array'];
    let holes = 0;
    for (let index = 0; index < array.length; index++) {
      if (index in array) encoded.push(this.#encodeAt(index, array[index]));
      else {
        this.#countTagged();
        encoded.push(['hole']);
        holes++;
      }
    }
    this.#checkNoProperties(array, array.length - holes);
    return encoded;
  }

  #encodeMap(map: Map<unknown, unknown>): unknown[] {
    const encoded: unknown[] = ['map'];
    for (const [key, value] of map) {
      const at = (encoded.length - 1) / 2;
      encoded.push(
        this.#encodeAt(() => `.keys()[${at}]`, key),
        this.#encodeAt(() => (typeof key === 'object' ? `.values()[${at}]` : `.get(${describe(key)})`), value),
      );
    }
    return encoded;
  }

  #encodeBytes(tag: string, value: ArrayBuffer | Uint8Array): unknown[] {
    const isBuffer = value instanceof ArrayBuffer;
    const buffer = isBuffer ? value : value.buffer;
    if (this.#buffers.has(buffer)) this.#throwAtPath('shares its buffer with another value', 'Save a slice() of it.');
    this.#buffers.add(buffer);
    this.#addBytes((value.byteLength * 4) / 3);
    this.#checkNoProperties(value, isBuffer ? 0 : value.length);
    return [tag, toBase64(new Uint8Array(buffer, isBuffer ? 0 : value.byteOffset, value.byteLength))];
  }

  #encodeAt(step: PathStep, value: unknown): unknown {
    this.#path.push(step);
    const encoded = this.encode(value);
    this.#path.pop();
    return encoded;
  }

  /** Counting a long list's values is many times faster than listing its keys. */
  #checkNoProperties(object: object, itemCount: number): void {
    if (Object.values(object).length === itemCount && Object.getOwnPropertySymbols(object).length === 0) return;
    const key = String(Reflect.ownKeys(object).at(-1));
    this.#throwAtPath(`has a property of its own, "${key}"`, 'Put both in a plain object.');
  }

  #addBytes(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > this.maxBytes) this.throwTooLarge();
  }

  #countTagged(): void {
    if (++this.#taggedCount > MAX_TAGGED_VALUES) this.throwTooLarge(`${MAX_TAGGED_VALUES} objects`);
  }

  #throwUnsupported(value: unknown): never {
    const remedy = value instanceof Random ? 'Save saveRandom(random) instead.' : 'Save plain data instead.';
    return this.#throwAtPath(`is ${describe(value)}`, remedy);
  }

  #throwAtPath(fault: string, remedy: string): never {
    const steps = this.#path.map((step) => {
      if (typeof step === 'function') return step();
      return typeof step === 'string' && /^[a-z_$][\w$]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
    });
    throw new TypeError(`${this.what}${steps.join('')} ${fault}, which a save cannot hold. ${remedy}`);
  }
}
