/** A value as JSON holds it. */
export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

/** Names a file. Its other keys are the options of its asset schema. */
export interface AssetLink extends JsonObject {
  /** The `type` of the asset schema. */
  readonly $asset: string;
  /** A URL, relative to the scene file. */
  readonly address: string;
}

/** Names a node or a component by its id. */
export interface Reference extends JsonObject {
  readonly $ref: string;
}

export const isJsonList = (json: Json | undefined): json is readonly Json[] => Array.isArray(json);

export const isJsonObject = (json: Json | undefined): json is JsonObject =>
  typeof json === 'object' && json !== null && !isJsonList(json);

export const isAssetLink = (json: Json | undefined): json is AssetLink =>
  isJsonObject(json) && typeof json.$asset === 'string' && typeof json.address === 'string';

export const isReference = (json: Json | undefined): json is Reference =>
  isJsonObject(json) && typeof json.$ref === 'string';

/** Reads a key that came from a file, and may therefore be "constructor" or "__proto__". */
export function ownValue<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A copy of a record in which each value is replaced. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  replace: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, replace(value, key)]));
}

/** Compares by value. The order of keys does not count. */
export function isSameJson(first: Json | undefined, second: Json | undefined): boolean {
  if (first === second) return true;
  if (isJsonList(first) && isJsonList(second))
    return first.length === second.length && first.every((item, index) => isSameJson(item, second[index]));
  if (!isJsonObject(first) || !isJsonObject(second)) return false;
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length && keys.every((key) => isSameJson(first[key], ownValue(second, key)))
  );
}

/**
 * Replaces each asset link and each reference, at any depth. It needs no schema, so it also works on unknown kinds.
 * Parts in which nothing changes are shared with the original.
 */
export function mapLinks<Value extends Json>(json: Value, replace: (link: AssetLink | Reference) => Json): Value {
  if (typeof json !== 'object' || json === null) return json;
  if (isAssetLink(json) || isReference(json)) return replace(json) as Value;
  const entries = Object.entries(json) as [string, Json][];
  const values = entries.map(([, value]) => mapLinks(value, replace));
  if (values.every((value, index) => value === entries[index][1])) return json;
  const copy: Json = isJsonList(json) ? values : Object.fromEntries(entries.map(([key], at) => [key, values[at]]));
  return copy as Value;
}

export function hasReference(json: Json): boolean {
  return typeof json === 'object' && json !== null && (isReference(json) || Object.values(json).some(hasReference));
}
