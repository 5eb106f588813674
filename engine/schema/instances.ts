// Creates, writes and reads instances by their schemas. These functions know nothing of trees or files.

import { describe } from '../checks/checks.js';
import { type Decoder, decode } from './decode.js';
import { type Encoder, encode, PLAIN_ENCODER } from './encode.js';
import { hasReference, isSameJson, type Json, type JsonObject, ownValue } from './json.js';
import type { Property } from './property-types.js';
import type { CreateContext, Schema } from './schema.js';
import { atKey } from './value-error.js';

/** Values in code, by the names of their properties. */
export type Values = Record<string, unknown>;

/** Decodes all the properties, except those that `lateKeysOf` lists. */
export function decodeValues(schema: Schema, stored: JsonObject, decoder: Decoder): Values {
  const values: Values = {};
  for (const key in schema.properties) {
    const json = ownValue(stored, key);
    if (!isLate(schema.properties[key], json))
      values[key] = atKey(key, () => decode(schema.properties[key], json, decoder));
  }
  return values;
}

/** The properties that hold references, and are therefore assigned once every instance exists. */
export function lateKeysOf(schema: Schema, stored: JsonObject): string[] {
  return Object.keys(stored).filter((key) => isLate(ownValue(schema.properties, key), stored[key]));
}

/** Calls the schema's `create`, and assigns nothing. */
export function construct(schema: Schema, values: Values, context: Partial<CreateContext<object>> = {}): object {
  const kind = schema.class as new () => object;
  const whole = { class: kind, assets: {}, children: () => [], componentsOf: () => [], ...context };
  const instance = schema.create ? schema.create(values as never, whole as never) : new kind();
  if (instance instanceof kind) return instance;
  throw new TypeError(`The create of "${schema.type}" must return a ${kind.name}, but returned ${describe(instance)}.`);
}

/** Gives an instance the values that it does not have yet. */
export function assignValues(schema: Schema, instance: object, values: Values, stored: JsonObject): void {
  for (const key in values) {
    const property = schema.properties[key];
    if (property.readOnly) continue;
    const present = readValue(schema, instance, key);
    if (present === values[key]) continue;
    if (typeof present === 'object' && !Object.hasOwn(stored, key) && isDefault(property, present)) continue;
    atKey(key, () => writeValue(schema, instance, key, values[key]));
  }
}

/** Gives a new instance those of another's values that hold no asset, node or object, and so take nothing from it. */
export function assignPlainValues(schema: Schema, instance: object, values: Values): void {
  for (const key in values) {
    const json = plainJsonOf(schema.properties[key], values[key]);
    if (json === undefined) continue;
    try {
      assignValues(schema, instance, { [key]: decode(schema.properties[key], json, {} as Decoder) }, { [key]: json });
    } catch {
      // The value may need children that the new instance lacks.
    }
  }
}

/** Throws for a stored `readOnly` value that no `create` knows of, since nothing would assign it. */
export function checkReadOnlyKeys(schema: Schema, stored: JsonObject): void {
  let creator = schema;
  while (creator.base && creator.base.create === schema.create) creator = creator.base;
  for (const key in stored)
    if (schema.properties[key]?.readOnly && !(schema.create && key in creator.properties))
      throw new Error(`"${key}" is readOnly, so the schema needs a create of its own that takes it.`);
}

/** Decodes and assigns one property. */
export function assignStored(
  schema: Schema,
  instance: object,
  key: string,
  json: Json | undefined,
  decoder: Decoder,
): void {
  atKey(key, () => writeValue(schema, instance, key, decode(schema.properties[key], json, decoder)));
}

export function readValue(schema: Schema, instance: object, key: string): unknown {
  const get = ownValue(schema.get, key);
  return get ? get(instance as never) : Reflect.get(instance, key);
}

/** The properties of an instance as a file holds them, without those that have their defaults. */
export function encodeInstance(schema: Schema, instance: object, encoder: Encoder): JsonObject {
  const stored: Record<string, Json> = {};
  for (const key in schema.properties) {
    const property = schema.properties[key];
    const json = atKey(key, () => encode(property, readValue(schema, instance, key), encoder));
    if (!isSameJson(json, property.default)) stored[key] = json;
  }
  return stored;
}

function writeValue(schema: Schema, instance: object, key: string, value: unknown): void {
  const set = ownValue(schema.set, key);
  if (set) set(instance as never, value as never);
  else (instance as Values)[key] = value;
}

function isLate(property: Property | undefined, json: Json | undefined): boolean {
  return property !== undefined && json !== undefined && !property.readOnly && hasReference(json);
}

function isDefault(property: Property, value: unknown): boolean {
  const json = plainJsonOf(property, value);
  return json !== undefined && isSameJson(json, property.default);
}

/** Undefined for a value that holds an asset, a reference or an object, which no default does. */
function plainJsonOf(property: Property, value: unknown): Json | undefined {
  try {
    return encode(property, value, PLAIN_ENCODER);
  } catch {
    return undefined;
  }
}
