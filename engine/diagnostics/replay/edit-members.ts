// Edits that are a plain assignment to a public member. They need no schema.

import { describe } from '../../checks/checks.js';
import { isRecord } from '../../checks/is-record.js';
import type { Json } from '../../schema/json.js';
import type { RecordedEdit } from './edit-types.js';

type StoredValue = Pick<RecordedEdit, 'value' | 'infinity'>;

/** The character that starts the name of each internal member of the engine. */
export const RESERVED_PREFIX = 0x275;

/** False for the names of prototypes, of the members of `Object`, and of the engine's internal members. */
export const isPublicKey = (key: string): boolean =>
  key.charCodeAt(0) !== RESERVED_PREFIX && key !== 'prototype' && !(key in Object.prototype);

export function storeValue(value: unknown): StoredValue {
  if (value === Infinity || value === -Infinity) return { infinity: value > 0 ? 1 : -1 };
  return { value: value as Json | undefined };
}

/** A copy, so that the game cannot change the recording through the value. */
export const restoreValue = ({ value, infinity }: StoredValue): unknown =>
  infinity ? infinity * Infinity : structuredClone(value);

/** Whether `storeValue` keeps all of a value. */
export function isStorable(value: unknown): boolean {
  return value === undefined || typeof value === 'number' || isJsonData(value);
}

function isJsonData(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isJsonData);
  if (isRecord(value)) return Object.values(value).every((each) => each === undefined || isJsonData(each));
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** Why a value cannot go into a member without a schema's word for it, or undefined if it can. */
export function assignmentFaultOf(owner: object, key: string, value: unknown): string | undefined {
  if (!isPublicKey(key) || !(key in owner)) return `has no public member "${key}"`;
  const present: unknown = Reflect.get(owner, key);
  const isPlain = Object(present) !== present || isRecord(present) || (Array.isArray(present) && isJsonData(present));
  const formOf = (each: unknown): string => (Array.isArray(each) ? 'list' : typeof each);
  const isUnset = [present, value].some((each) => each === undefined || each === null);
  if (isPlain && (isUnset || formOf(present) === formOf(value))) return undefined;
  return `holds ${describe(present)} in "${key}", which ${describe(value)} cannot replace`;
}

export function assignPlain(owner: object, key: string, value: unknown): void {
  const fault = assignmentFaultOf(owner, key, value);
  if (fault) throw new Error(`the target ${fault}`);
  assign(owner, key, value);
}

export function assign(owner: object, key: string, value: unknown): void {
  if (!Reflect.set(owner, key, value)) throw new TypeError(`"${key}" is read-only.`);
}
