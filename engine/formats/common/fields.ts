import { FormatError, quote } from './format-error.js';

export type Value = string | number | boolean | null | Fields | Value[];

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Parses a decimal number. Returns NaN for any other text. */
export function parseNumber(text: string): number {
  return DECIMAL.test(text.trim()) ? Number(text) : Number.NaN;
}

export function describeValue(value: Value): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'a record';
}

/**
 * Named values from a file, in file order: a JSON object, a plist dictionary, an element's attributes or a line of a
 * font. Each reading method checks the type, and throws with the line if the value is wrong, or is absent with no
 * fallback.
 */
export class Fields {
  readonly values = new Map<string, Value>();
  /** The line of each value that is not on the record's first line. */
  #lines: Map<string, number> | undefined;

  constructor(
    readonly address: string,
    readonly line: number | undefined,
  ) {}

  set(key: string, value: Value, line = this.line): this {
    this.values.set(key, value);
    if (line !== undefined && line !== this.line) {
      this.#lines ??= new Map();
      this.#lines.set(key, line);
    }
    return this;
  }

  get(key: string): Value {
    return this.values.get(key) ?? null;
  }

  has(key: string): boolean {
    return this.get(key) !== null;
  }

  fail(reason: string, key = ''): never {
    throw new FormatError(this.address, reason, this.#lines?.get(key) ?? this.line);
  }

  throwInvalid(key: string, expected: string, value = this.get(key)): never {
    if (!this.values.has(key)) this.fail(`${quote(key)} is missing. It must be ${expected}.`);
    this.fail(`${quote(key)} must be ${expected}, but is ${describeValue(value)}.`, key);
  }

  number(key: string, fallback?: number, min = -Infinity): number {
    // JSON.stringify writes NaN as null, so a null here is an error and not an absent value.
    const value = this.values.has(key) ? this.get(key) : fallback;
    const number = typeof value === 'string' ? parseNumber(value) : value;
    if (typeof number !== 'number' || !Number.isFinite(number)) this.throwInvalid(key, 'a number');
    return number >= min ? number + 0 : this.throwInvalid(key, `${min} or more`);
  }

  integer(key: string, fallback?: number, min = 0, max = 0x7fffffff): number {
    const number = this.number(key, fallback);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    return this.throwInvalid(key, `a whole number from ${min} to ${max}`);
  }

  boolean(key: string, fallback = false): boolean {
    const value = this.get(key) ?? fallback;
    const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
    if (word === 'true' || word === '1' || word === 'yes') return true;
    return word === 'false' || word === '0' || word === 'no' ? false : this.throwInvalid(key, 'true or false');
  }

  string(key: string, fallback?: string): string {
    const value = this.get(key) ?? fallback;
    return value === undefined || typeof value === 'object' ? this.throwInvalid(key, 'text') : String(value);
  }

  /**
   * Reads text that code will look up, normalised to NFC. macOS writes accents as separate marks, and keyboards do not.
   */
  name(key: string, fallback?: string): string {
    return this.string(key, fallback).normalize();
  }

  /** Reads one of `choices`. The first choice is the default. */
  choice<const Choice extends string>(key: string, choices: readonly Choice[]): Choice {
    const value = this.string(key, '') || choices[0];
    return choices.find((choice) => choice === value) ?? this.throwInvalid(key, `one of ${choices.join(', ')}`);
  }

  record(key: string): Fields {
    const value = this.get(key);
    return value instanceof Fields ? value : this.throwInvalid(key, 'a record');
  }

  /** Reads a record, or returns an empty record if the key is absent. */
  optionalRecord(key: string): Fields {
    return this.has(key) ? this.record(key) : new Fields(this.address, this.line);
  }

  /** Reads a list, or returns an empty list if the key is absent. */
  list(key: string): Value[] {
    const value = this.get(key) ?? [];
    return Array.isArray(value) ? value : this.throwInvalid(key, 'a list');
  }

  records(key: string): Fields[] {
    return this.list(key).map((item) =>
      item instanceof Fields ? item : this.throwInvalid(key, 'a list of records', item),
    );
  }

  strings(key: string): string[] {
    return this.list(key).map((item) =>
      typeof item === 'string' ? item : this.throwInvalid(key, 'a list of names', item),
    );
  }

  /** Returns every key with its value. All values must be records. */
  entries(): [key: string, record: Fields][] {
    return [...this.values.keys()].map((key) => [key, this.record(key)]);
  }
}
