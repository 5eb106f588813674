// Pure helpers for the panels that edit stored values.

import { alternativeOf } from './decode.js';
import { isJsonObject, isSameJson, type Json, type JsonObject, ownValue } from './json.js';
import type { Properties, Property } from './property-types.js';

type Stored = Json | undefined;

/** New values by key. Undefined resets a member. */
export type MemberChanges = Readonly<Record<string, Stored>>;

/** Whether a property's own field can show a value. A number out of range still counts. */
export const hasShape = (property: Property, value: Json): boolean => alternativeOf({ property }, value) !== undefined;

/** A value to start with, or undefined if the user must choose a file or a type first. */
export function initialOf(property: Property): Stored {
  if (property.default !== undefined) return property.default;
  if (property.kind === 'converted') return initialOf(property.of);
  if (property.kind === 'oneOf') return initialOf(Object.values(property.alternatives)[0]);
  return property.kind === 'record' ? withMembers(property.properties, {}, {}, true) : undefined;
}

/**
 * A record with some members changed, in the form that saving gives it: in the schema's order, and without defaults
 * unless it `isComplete`. Unknown members stay.
 */
export function withMembers(
  properties: Properties,
  record: JsonObject,
  changes: MemberChanges,
  isComplete: boolean,
): JsonObject {
  const all: MemberChanges = { ...record, ...changes };
  const keys = Object.keys(all);
  const isHeader = (key: string): boolean => key.startsWith('$') || (isAssetKey(key) && '$asset' in record);
  const ordered = new Set([...keys.filter(isHeader), ...Object.keys(properties), ...keys]);
  const entries = [...ordered].map((key) => {
    const [own, initial] = [ownValue(all, key), ownValue(properties, key)?.default];
    const value = own === undefined ? initial : own;
    const isLeftOut = isSameJson(value, initial) && (!isComplete || initial === null);
    return [key, isLeftOut ? undefined : value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The start of another alternative. A record keeps the members that it shares with the value before, and a list starts with that value. */
export function switchedTo(alternative: Property, before: Stored): Stored {
  const initial = initialOf(alternative);
  const plain = alternative.kind === 'converted' ? alternative.of : alternative;
  if (plain.kind === 'list' && isJsonObject(before) && hasShape(plain.of, before)) return [before];
  if (plain.kind !== 'record' || !isJsonObject(before)) return initial;
  const shared = Object.entries(before).filter(([key, value]) => {
    const member = ownValue(plain.properties, key);
    return member && hasShape(member, value);
  });
  return withMembers(plain.properties, initial as JsonObject, Object.fromEntries(shared), true);
}

const isAssetKey = (key: string): boolean => key === 'address' || key === 'frame';
