import type { NodeRecord } from '../../scene-files/scene-data.js';
import {
  hasReference,
  isJsonList,
  isJsonObject,
  isReference,
  type Json,
  type JsonObject,
  mapValues,
} from '../../schema/json.js';
import type { PatchBuilder } from './patch-builder.js';
import { subtreeRecords } from './record-store.js';

/** Gives the id that a reference should have instead, or undefined if its target is gone. */
export type Retarget = (id: string) => string | undefined;

/** A record with its references changed. It is the same object if it has none. */
export function retargetRecord(record: NodeRecord, retarget: Retarget): NodeRecord {
  const { properties, components, overrides } = record;
  if (![properties, overrides ?? {}, ...components.map((item) => item.properties)].some(hasReference)) return record;
  return {
    ...record,
    properties: retargetValue(properties, retarget),
    components: components.map((item) => ({ ...item, properties: retargetValue(item.properties, retarget) })),
    overrides: overrides && retargetValue(overrides, retarget),
  };
}

/** Changes the references in the whole file. */
export function retargetAll(patch: PatchBuilder, rootId: string, retarget: Retarget): void {
  let isChanged = false;
  const watched: Retarget = (id) => {
    const target = retarget(id);
    isChanged ||= target !== id;
    return target;
  };
  const settings = retargetValue(patch.settings, watched);
  if (isChanged) patch.settings = settings;
  for (const record of subtreeRecords(patch, rootId)) {
    isChanged = false;
    const changed = retargetRecord(record, watched);
    if (isChanged) patch.put(changed);
  }
}

/** A reference whose target is gone becomes null, or in a list is left out. */
export function retargetValue<Value extends Json>(json: Value, retarget: Retarget): Value {
  const visit = (value: Json): Json => {
    if (isReference(value)) {
      const id = retarget(value.$ref);
      return id === undefined ? null : { $ref: id };
    }
    if (isJsonList(value)) return value.map(visit).filter((item, index) => item !== null || value[index] === null);
    return isJsonObject(value) ? mapValues(value as JsonObject, visit) : value;
  };
  return visit(json) as Value;
}

/** The ids that a value refers to. */
export function referencesIn(json: Json): string[] {
  if (typeof json !== 'object' || json === null) return [];
  return isReference(json) ? [json.$ref] : Object.values(json).flatMap(referencesIn);
}
