import { isRecord } from '../checks/is-record.js';
import { fitsPlainProperty, throwMismatch } from './check-value.js';
import type { PropertyOfKind } from './decode.js';
import { type AssetLink, type Json, type JsonObject, mapValues } from './json.js';
import type { Properties, Property } from './property-types.js';
import { atKey, ValueError } from './value-error.js';

/** Stored data is nested no deeper than this, which also stops at a value that contains itself. */
const MAX_DEPTH = 64;

/** Names the values that JSON cannot hold. Each method throws a `ValueError` for a value that it cannot name. */
export interface Encoder {
  asset(value: unknown, property: PropertyOfKind<'asset'>): AssetLink;
  /** Returns the id of a node or a component. */
  reference(target: object): string;
  /** Whether a node or a component is among those that are being saved. */
  isSaved?(target: object): boolean;
  /** Returns the `$type` and the properties of an object that has a schema of its own. */
  object(value: object): JsonObject;
}

const refuse = (): never => {
  throw new ValueError('cannot be an asset, a node or an object here.');
};

/** For defaults and the options of assets, which hold plain values only. */
export const PLAIN_ENCODER: Encoder = { asset: refuse, reference: refuse, object: refuse };

/** Converts a value in code to the stored value. Throws a `ValueError`. */
export function encode(property: Property, value: unknown, encoder: Encoder): Json {
  const check = (isValid: boolean): boolean => isValid || throwMismatch(property, value);
  switch (property.kind) {
    case 'number':
      check(fitsPlainProperty(property, value));
      // Adding 0 turns -0 into 0, as JSON does.
      return Number.isFinite(value) ? (value as number) + 0 : String(value);
    case 'color':
      check(typeof value === 'number' && (value & 0xffffff) === value);
      return `#${(value as number).toString(16).padStart(6, '0')}`;
    case 'json':
      return copyJson(property, value, 0);
    case 'optional':
      return value === undefined || value === null ? null : encode(property.of, value, encoder);
    case 'converted':
      return encode(property.of, property.converter.toStored(value), encoder);
    case 'list': {
      check(Array.isArray(value));
      const all = value as object[];
      const items = property.skipsUnsaved ? all.filter((item) => encoder.isSaved?.(item) ?? true) : all;
      return Array.from(items, (item, index) => atKey(index, () => encode(property.of, item, encoder)));
    }
    case 'record':
      check(typeof value === 'object' && value !== null && !Array.isArray(value));
      return encodeRecord(property.properties, value as object, encoder);
    case 'oneOf':
      return encodeOneOf(property, value, encoder);
    case 'reference':
      if (value === undefined || value === null) return null;
      check(value instanceof property.class);
      return { $ref: encoder.reference(value as object) };
    case 'asset':
      check(value !== undefined);
      return encoder.asset(value, property);
    case 'object':
    case 'filter':
      check(value instanceof (property.kind === 'object' ? property.class : Object));
      return encoder.object(value as object);
    default:
      check(fitsPlainProperty(property, value));
      return value as Json;
  }
}

/** A record holds all its keys, except those that are unset by default and unset now. */
export function encodeRecord(properties: Properties, record: object, encoder: Encoder): JsonObject {
  const all = mapValues(properties, (property, key) =>
    atKey(key, () => encode(property, Reflect.get(record, key), encoder)),
  );
  return Object.fromEntries(
    Object.entries(all).filter(([key, json]) => json !== null || properties[key].default !== null),
  );
}

function encodeOneOf(property: PropertyOfKind<'oneOf'>, value: unknown, encoder: Encoder): Json {
  let cause: ValueError | undefined;
  for (const alternative of Object.values(property.alternatives)) {
    try {
      return encode(alternative, value, encoder);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      // An alternative that fails inside, or on an asset, has most likely been meant.
      const isMeant = alternative.kind === 'asset' || (error.path.length > 0 && error.path[0] !== 'type');
      if (isMeant && typeof value === 'object') cause ??= error;
    }
  }
  if (cause) throw cause;
  return throwMismatch(property, value);
}

function copyJson(property: Property, value: unknown, depth: number): Json {
  if (depth > MAX_DEPTH) throw new ValueError(`is nested deeper than ${MAX_DEPTH} levels, or contains itself.`);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  if (Array.isArray(value)) return Array.from(value, (item) => copyJson(property, item, depth + 1));
  if (!isRecord(value)) throwMismatch(property, value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  if (entries.some(([key]) => key === '$ref' || key === '$asset'))
    throw new ValueError('has the key "$ref" or "$asset", which scene files reserve.');
  return Object.fromEntries(entries.map(([key, item]) => [key, copyJson(property, item, depth + 1)]));
}
