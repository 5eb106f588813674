// The edits that read or write a property through its schema.

import { ownValue } from '../../schema/json.js';
import { LiveValue } from '../../schema/live-value.js';
import { nodeSchema } from '../../schema/node-schema.js';
import type { Schema, SchemaList } from '../../schema/schema.js';
import { kindTestFor } from './edit-kinds.js';
import type { ObjectStep } from './edit-types.js';

/** The schemas of a list that describe classes, followed by their bases. */
export function classSchemasOf(list: SchemaList = []): Schema[] {
  const all = new Set([...list.filter((schema) => schema.role !== 'asset'), nodeSchema]);
  for (const { base } of all) if (base) all.add(base);
  return [...all];
}

/** The present value of a property that an edit names. */
export function liveValueOf(owner: object, type: string, key: string, schemas: readonly Schema[]): LiveValue {
  const named = schemas.filter((schema) => schema.type === type);
  if (named.length === 0)
    throw new Error(
      `it needs the schema "${type}". Add that to the replay's "schemas" option, or builtInSchemas if it is built in`,
    );
  const schema = named.find((each) => owner instanceof each.class);
  if (!schema) throw new Error(`the target is no ${type}`);
  const property = ownValue(schema.properties, key);
  if (!property) throw new Error(`the schema "${type}" has no property "${key}"`);
  if (property.readOnly) throw new Error(`the property "${key}" is readOnly`);
  return new LiveValue(schema, owner, key);
}

export function findObject(owner: object, step: ObjectStep, schemas: readonly Schema[]): object {
  const found = liveValueOf(owner, step.schema, step.key, schemas).objectAt(step.path);
  if (found && kindTestFor(step, schemas)(found)) return found;
  throw new Error(`the ${step.class ?? step.type ?? 'object'} in "${[step.key, ...step.path].join('.')}" is gone`);
}
