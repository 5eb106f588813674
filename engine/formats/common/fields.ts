import { FormatError, quote } from './format-error.js';

export type Value = string | number | boolean | null | Fields | Value[];

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** NaN unless the text is a decimal number. */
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
 * font. Each reader checks the type, and fails with the line when the value is wrong, or absent with no fallback.
 */
export class Fields {
  readonly values = new Map<string, Value>();
  /** Of the values that are not on the record's first line. */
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

  refuse(key: string, expected: string, value = this.get(key)): never {
    if (!this.values.has(key)) this.fail(`${quote(key)} is missing. It must be ${expected}.`);
    this.fail(`${quote(key)} must be ${expected}, but is ${describeValue(value)}.`, key);
  }

  number(key: string, fallback?: number, least = -Infinity): number {
    // JSON.stringify writes NaN as null, so here a null is a mistake.
    const value = this.values.has(key) ? this.get(key) : fallback;
    const number = typeof value === 'string' ? parseNumber(value) : value;
    if (typeof number !== 'number' || !Number.isFinite(number)) this.refuse(key, 'a number');
    return number >= least ? number + 0 : this.refuse(key, `${least} or more`);
  }

  integer(key: string, fallback?: number, least = 0, most = 0x7fffffff): number {
    const number = this.number(key, fallback);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    return this.refuse(key, `a whole number from ${least} to ${most}`);
  }

  boolean(key: string, fallback = false): boolean {
    const value = this.get(key) ?? fallback;
    const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
    if (word === 'true' || word === '1' || word === 'yes') return true;
    return word === 'false' || word === '0' || word === 'no' ? false : this.refuse(key, 'true or false');
  }

  string(key: string, fallback?: string): string {
    const value = this.get(key) ?? fallback;
    return value === undefined || typeof value === 'object' ? this.refuse(key, 'text') : String(value);
  }

  /** Text that code will look up. macOS writes accents apart from their letters, and keyboards do not. */
  name(key: string, fallback?: string): string {
    return this.string(key, fallback).normalize();
  }

  /** The first choice is the default. */
  choice<const Choice extends string>(key: string, choices: readonly Choice[]): Choice {
    const value = this.string(key, '') || choices[0];
    return choices.find((choice) => choice === value) ?? this.refuse(key, `one of ${choices.join(', ')}`);
  }

  record(key: string): Fields {
    const value = this.get(key);
    return value instanceof Fields ? value : this.refuse(key, 'a record');
  }

  /** An empty one stands in when it is absent. */
  optionalRecord(key: string): Fields {
    return this.has(key) ? this.record(key) : new Fields(this.address, this.line);
  }

  /** Empty when it is absent. */
  list(key: string): Value[] {
    const value = this.get(key) ?? [];
    return Array.isArray(value) ? value : this.refuse(key, 'a list');
  }

  records(key: string): Fields[] {
    return this.list(key).map((item) => (item instanceof Fields ? item : this.refuse(key, 'a list of records', item)));
  }

  strings(key: string): string[] {
    return this.list(key).map((item) => (typeof item === 'string' ? item : this.refuse(key, 'a list of names', item)));
  }

  /** Its values, which must all be records, with their keys. */
  entries(): [key: string, record: Fields][] {
    return [...this.values.keys()].map((key) => [key, this.record(key)]);
  }
}
